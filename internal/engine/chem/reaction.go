package chem

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A Reaction is a chemical equation, balanced or not. Its reactants come first.
type Reaction struct {
	Terms      []Term
	Reversible bool
}

// A Term is a species on one side of a reaction.
type Term struct {
	Species
	Coefficient *big.Rat // it is never changed
	Product     bool     // it is on the right
	State       string   // "(aq)", or empty
}

// MaxTerms bounds the species in a reaction.
const MaxTerms = 16

var (
	coefficient = lazyregexp.New(`^ *(?:\((\d{1,4}/\d{1,3})\)|(\d{1,4}(?:/\d{1,3}|[.,]\d{1,3})?))? *·? *`)
	state       = lazyregexp.New(`^ *(\((?:aq|[slg])\))`)
	joint       = lazyregexp.New(`^ *([-+→⇌]|\.? *$)`)
)

// ParseReaction reads a chemical equation. The error is a [message.Message].
func ParseReaction(text string) (Reaction, error) {
	var r Reaction
	p := parser{rest: plain(text)}
	for product, taken := false, false; ; {
		from := p.rest
		t, ok := p.term()
		next := p.match(joint)
		switch {
		case !ok || next == nil || taken && !t.IsElectron():
			return r, unreadable(from)
		case len(r.Terms) == MaxTerms:
			return r, message.New("chem.too-many").With("limit", strconv.Itoa(MaxTerms))
		}
		t.Product = product != taken // Fe - 2e → Fe²⁺ gives its electrons off
		r.Terms = append(r.Terms, t)
		switch sign := next[1]; {
		case sign == "+" || sign == "-":
			taken = sign == "-"
		case (sign == yields || sign == equilibrium) == product:
			return r, message.New("chem.one-arrow")
		case product:
			return r.sorted(), nil
		default:
			product, taken, r.Reversible = true, false, sign == equilibrium
		}
	}
}

func (p *parser) term() (t Term, ok bool) {
	t.Coefficient = big.NewRat(1, 1)
	if m := p.match(coefficient); m[1]+m[2] != "" {
		number := strings.TrimLeft(strings.Replace(m[1]+m[2], ",", ".", 1), "0") // a leading 0 would mean octal
		if _, ok := t.Coefficient.SetString(number); !ok || t.Coefficient.Sign() == 0 {
			return t, false
		}
	}
	t.Species, ok = p.species()
	if m := p.match(state); m != nil {
		t.State = m[1]
	}
	return t, ok
}

// unreadable blames the term that starts a text.
func unreadable(text string) error {
	if end := strings.IndexAny(text, "+"+yields+equilibrium); end >= 0 {
		text = text[:end]
	}
	if text = strings.TrimSpace(text); text == "" {
		return message.New("chem.missing-formula")
	}
	return message.New("chem.bad-formula").With("text", text)
}

// sorted returns the reaction with its reactants first.
func (r Reaction) sorted() Reaction {
	r.Terms = slices.Concat(r.Side(false), r.Side(true))
	return r
}

// Side returns the products, or else the reactants.
func (r Reaction) Side(products bool) []Term {
	return slices.DeleteFunc(slices.Clone(r.Terms), func(t Term) bool { return t.Product != products })
}

// With returns the reaction with other coefficients. A term whose coefficient is 0 is left out.
func (r Reaction) With(coefficients []*big.Rat) Reaction {
	r.Terms = slices.Clone(r.Terms)
	for i := range r.Terms {
		r.Terms[i].Coefficient = coefficients[i]
	}
	r.Terms = slices.DeleteFunc(r.Terms, func(t Term) bool { return t.Coefficient.Sign() == 0 })
	return r
}

// String returns the reaction as it is typed: 2H2 + O2 -> 2H2O.
func (r Reaction) String() string {
	return r.print(" -> ", " <=> ", func(t Term) string {
		switch number := t.Coefficient.RatString(); {
		case number == "1":
			return t.String() + t.State
		case t.Coefficient.IsInt():
			return number + t.String() + t.State
		default:
			return number + " " + t.String() + t.State
		}
	})
}

// LaTeX returns the reaction for typesetting.
func (r Reaction) LaTeX() string {
	return r.print(` \to `, ` \rightleftharpoons `, func(t Term) string {
		text := t.LaTeX()
		if t.State != "" {
			text += `\mathrm{` + t.State + `}`
		}
		switch number := t.Coefficient.RatString(); {
		case number == "1":
			return text
		case t.Coefficient.IsInt():
			return number + `\,` + text
		default:
			return `\tfrac{` + strings.Replace(number, "/", "}{", 1) + `}\,` + text
		}
	})
}

// Formula returns the reaction for a message.
func (r Reaction) Formula() message.Formula {
	return message.Formula{Text: r.String(), LaTeX: func(message.Language) string { return r.LaTeX() }}
}

// Formula returns the species for a message.
func (s Species) Formula() message.Formula {
	return message.Formula{Text: s.String(), LaTeX: func(message.Language) string { return s.LaTeX() }}
}

func (r Reaction) print(arrow, bothWays string, term func(Term) string) string {
	side := func(products bool) string {
		var terms []string
		for _, t := range r.Side(products) {
			terms = append(terms, term(t))
		}
		return strings.Join(terms, " + ")
	}
	if r.Reversible {
		arrow = bothWays
	}
	return side(false) + arrow + side(true)
}
