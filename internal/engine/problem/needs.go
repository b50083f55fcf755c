package problem

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// needsOf returns the derivatives and the functions that a term waits for. It may itself be one.
func (c *compiler) needsOf(t *term.Term, itself bool, pos spec.Position) (needs []int32) {
	k := &c.Calculus
	for part := range t.Parts() {
		f, ok := k.Functions[part.Name]
		if !ok || part.Op != term.Applied {
			continue
		}
		primes := part.Primes
		if part == t && k.Functions.IsWhole(t) && !itself {
			if primes == 0 {
				continue
			}
			primes--
		}
		if primes > 0 || !k.given[part.Name] {
			needs = append(needs, c.operation(term.ValueOf(part.Name, primes, term.Letter(f.Variable)), pos).Slots()[0])
		}
	}
	return needs
}

func (c *compiler) unknownsIn(t *term.Term) (slots []int32) {
	for _, letter := range term.Letters(t) {
		if s := c.Named(letter); s != nil && !c.IsStem(letter) && c.RoleOf(s) == Unknown {
			slots = append(slots, s.Slots()[0])
		}
	}
	return slots
}

// IsFree reports whether a quantity is a function that the statement gives, of a variable that stays a letter.
func (p *Problem) IsFree(slot int32) bool {
	name := p.Name(slot)
	return p.Calculus.given[name] && p.RoleOf(p.Named(p.Calculus.Functions[name].Variable)) == Letter
}

// withNeeds amends the slopes of the formulas for the graph. A function that is free is as good as given.
// What a formula needs counts though no slope shows it: f'(a) needs f'(x), and a maximum needs its place.
func (v *Variant) withNeeds(formulas []graph.Formula) []graph.Formula {
	if len(v.Calculus.Operations) == 0 {
		return formulas
	}
	for i, f := range formulas {
		for r, row := range f.Rows {
			for _, slot := range v.Formulas[i].needs {
				if !slices.ContainsFunc(row, func(e graph.Entry) bool { return e.Unknown == int(slot) }) {
					row = append(row, graph.Entry{Unknown: int(slot), Slope: math.Sqrt(float64(2+i+r) + math.Pi*float64(slot))}) // a generic slope
				}
			}
			f.Rows[r] = slices.DeleteFunc(row, func(e graph.Entry) bool { return v.IsFree(int32(e.Unknown)) })
		}
	}
	return formulas
}
