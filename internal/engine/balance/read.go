package balance

import (
	"errors"
	"math/big"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A line is an equation, or else a remark.
type line struct {
	reaction *chem.Reaction
	isAnswer bool
	remark   string
}

var (
	// lead is a bullet, a number or words before an equation, and trail a note or a multiplier after it.
	lead   = lazyregexp.New(`^\s*(?:[-•]\s+|\d+[.)]\s+|[^:=>→]*:\s*|(?:\p{Lu}?\p{Ll}{2,},?|so|So)\s+)+`)
	trail  = lazyregexp.New(`\s*(?:[|✓✔].*|\s[×x*]\s?\d+|\s\((?:[^()]*\pL{3}|[×x*]\s?\d)[^()]*\)|,\s.*)\s*$`)
	answer = lazyregexp.New(`(?i)answer|final|ответ`)
	list   = lazyregexp.New(`^\d{1,4}(?:\s*[,;:]\s*\d{1,4})+\.?$`)
	// equation is how a line looks that is meant for one, and note how one looks that has counts, or letters for coefficients.
	equation = lazyregexp.New(`\pL.*\+.*(?:->|→|=|⇌|\\to|arrow).*\pL|\pL.*(?:->|→|⇌|\\to|arrow).*\pL`)
	note     = lazyregexp.New(`(?:^|[\s+>=→])\d*[a-z](?:\s*[A-Z]|\s*[-+=,]|\s*$)|[A-Z][a-z]?\s*(?:\^?\{?\(?[-+]\d|\^\{?0|0|⁰)|\pL{4}\s`)
)

// read finds the equation in a line. Its coefficients alone, in their order, stand for it too.
func (w *Working) read(text string) (line, *notation.Error) {
	whole := notation.Span{End: utf8.RuneCountInString(text)}
	if whole.End > notation.MaxRunes {
		_, err := notation.Read(text, notation.OpenVocabulary()) // which says that it is too long
		tooLong, _ := errors.AsType[*notation.Error](err)
		return line{}, tooLong
	}
	bare, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	words := lead.FindString(bare)
	if list.MatchString(bare) {
		words = ""
	}
	l := line{isAnswer: answer.MatchString(words), remark: strings.TrimSpace(text)}
	if bare = strings.TrimSpace(bare[len(words):]); list.MatchString(bare) {
		l.reaction, l.isAnswer = w.listed(bare), true
		return l, nil
	}
	r, err := chem.ParseReaction(trail.ReplaceAllString(bare, ""))
	if why, failed := errors.AsType[message.Message](err); !failed {
		l.reaction = &r
	} else if equation.MatchString(bare) && !note.MatchString(bare) {
		return line{}, &notation.Error{Span: whole, Message: why}
	}
	return l, nil
}

// listed returns the equation that has some coefficients, or nil unless there is one for each of its terms.
func (w *Working) listed(text string) *chem.Reaction {
	var coefficients []*big.Rat
	for _, digits := range strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		if c, ok := new(big.Rat).SetString(strings.TrimLeft(digits, "0")); ok {
			coefficients = append(coefficients, c)
		}
	}
	if len(coefficients) != len(w.reaction.Written.Terms) {
		return nil
	}
	return new(w.reaction.Written.With(coefficients))
}

// Read returns a line as it is understood, and judges nothing. The error is a [*notation.Error].
func (w *Working) Read(text string) (*notation.Line, error) {
	l, err := w.read(text)
	if err != nil {
		return nil, err
	}
	return l.shown(), nil
}

func (l line) shown() *notation.Line {
	switch {
	case l.reaction != nil:
		return Line(*l.reaction)
	case l.remark == "":
		return nil
	}
	return &notation.Line{Remark: l.remark}
}

// Line returns an equation as a line, for printing.
func Line(r chem.Reaction) *notation.Line {
	whole := &notation.Node{Op: notation.Symbol, Name: &notation.Name{ID: -1, Text: r.String(), LaTeX: r.LaTeX()}}
	return &notation.Line{Chains: []notation.Chain{{Sides: []*notation.Node{whole}}}}
}
