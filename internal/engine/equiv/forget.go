package equiv

import (
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Forget frees all that the comparer has solved. The calculator stays, since a term may name a number that it has defined.
func (c *Comparer) Forget() {
	c.calc.Budget, c.solver = nil, sets.NewSolver(c.calc)
	c.seeds, c.systems, c.worked = map[string][]exact.Point{}, map[systemKey]*sets.System{}, map[term.Key]*term.Term{}
}
