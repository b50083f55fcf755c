package skill

import (
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// ofFormula returns the skill that one of a problem's formulas shows, or "". It is the standard
// law that the equation is, or the law or move that its description names, or else that description.
func ofFormula(p *problem.Problem, index int) ID {
	f := &p.Formulas[index]
	if o := p.OperationOf(index); o != nil {
		return ofOperation(o)
	}
	if !f.Named() {
		return ""
	}
	if sides := f.Line.Chains[0].Sides; len(sides) == 2 {
		if match := law.Recognise(sides[0], sides[1]); match != nil && !match.Garbled {
			return ID(lawPrefix + match.Law.ID)
		}
	}
	for _, lang := range message.Languages() {
		if id := described(words(f.About.In(lang))); id != "" {
			return id
		}
	}
	if about := words(f.About.In(message.English)); len(about) > 0 {
		return ID(formulaPrefix + strings.Join(about, " "))
	}
	return ""
}

func ofOperation(o *problem.Operation) ID {
	switch {
	case !o.IsCalculus:
		return ""
	case o.Term.Op == term.Integral:
		return ofMove("table-integral")
	case o.Term.Op == term.Derivative, o.Term.Op == term.Applied:
		return ofMove("differentiate")
	}
	return ""
}

// described returns the skill whose name a description is, or starts with: "Newton's second law
// for the cart". A shorter name must be all of it, since "the power of a lens" is not "power".
func described(about []string) ID {
	const shortestStart = 3 // words
	for n := len(about); n > 0 && (n == len(about) || n >= shortestStart); n-- {
		if id, ok := byName()[strings.Join(about[:n], " ")]; ok {
			return id
		}
	}
	return ""
}

func words(text string) []string {
	return strings.Fields(strings.ToLower(strings.ReplaceAll(text, "’", "'")))
}

var byName = sync.OnceValue(func() map[string]ID {
	ids := map[string]ID{}
	for _, lang := range message.Languages() {
		for _, r := range rule.All() {
			ids[strings.Join(words(r.Name().In(lang)), " ")] = ofMove(r.ID)
		}
		for _, l := range law.All() {
			ids[strings.Join(words(l.In(lang)), " ")] = ID(lawPrefix + l.ID)
		}
	}
	return ids
})
