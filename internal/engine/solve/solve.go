// Package solve finds the point at which a system of scalar equations holds.
//
// In go equations, givens and the conditions that pick among roots. Out comes the one
// accepted point, at which every equation holds, or a typed error that says why there
// is none or more than one. [Solution.Nearby] then gives other points of the same branch.
//
// Equations with one unknown left are solved one after another, and what remains is
// solved in blocks by Newton's method. The search backtracks over roots. Its starts are
// seeded and its budget is counted in operations, so a system always gets the same answer.
// With the givens a = 1 and b = 4:
//
//	s = a + b            one unknown: s = 5
//	x + y = s, xy = 6    a block, with the roots (2, 3) and (3, 2)
//	y > x                the condition that picks (2, 3). Without it, the error lists both values of x
package solve

import (
	"context"
	"fmt"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
)

// A System is equations over the quantities in slots 0 to Slots-1. It must not change once solved.
type System struct {
	Slots      int
	Equations  []expr.Expr // each a difference of two sides; some may be redundant
	Givens     []Given
	Conditions []Condition
	// Points that differ by permuting an Interchangeable group are one solution. The one
	// taken has the most distinct members, in descending order if it can.
	Interchangeable [][]int32
	Sought          []int32
	// Effort, if it is set, is charged with the work afterwards. It adds up the draws of a problem, and cuts none short.
	Effort *budget.Budget
}

// Operations is the budget of one search: a second or two.
const Operations = 200_000_000

// A Given is a quantity whose value is known from the start.
type Given struct {
	Slot  int32
	Value float64
}

// A Condition picks among roots. It is tested as soon as all its slots are known.
type Condition struct {
	Slots []int32
	Holds func(x []float64) bool
}

// A Solution is the accepted point of a system. It may be shared between goroutines.
type Solution struct {
	Point []float64
	// Open are the unknowns that nothing determines and nothing sought depends on, such as a
	// mass that cancels. They have arbitrary non-zero values.
	Open []int32
	// Floating are the other unknowns whose values depend on the open ones.
	Floating []int32
	// Order has every equation in the order of use, the redundant ones last.
	Order    []int
	Rejected []Rejected
	// Sensitive is set if another trigonometric branch in (0, π) would have been accepted too.
	Sensitive bool

	model   *model
	plan    []step
	typical func() []float64 // a non-zero magnitude for every slot
	slack   float64          // how closely the equations must hold at a nearby point
}

// Rejected is a root that a condition turned down. It is carried on through the later
// equations, and is NaN where they have no root.
type Rejected struct {
	Point     []float64
	Condition int
}

// Solve returns the accepted point of a system. It fails with a [*Contradiction], [*NoRoot],
// [*Excluded], [*Undetermined], [*Ambiguous] or [*TooHard], or with the error of ctx.
func Solve(ctx context.Context, s System) (*Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	m := newModel(s)
	search := run(ctx, m, 1)
	if search.found == nil && search.sampled && !search.budget.Spent() {
		// Starts can miss a root, so look much harder before blaming the system.
		if again := run(ctx, m, 10); again.found != nil {
			search = again
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return search.conclude()
}

// A Contradiction is a redundant equation that fails. A side is NaN if it is undefined.
type Contradiction struct {
	Equation    int
	Left, Right float64
	With        []int // the equations that fixed its quantities
}

func (e *Contradiction) Error() string {
	return fmt.Sprintf("equation %d says %.10g = %.10g after equations %v", e.Equation, e.Left, e.Right, e.With)
}

// NoRoot is equations that no real values of their unknowns satisfy.
type NoRoot struct {
	Equations []int
	Slots     []int32
}

func (e *NoRoot) Error() string {
	return fmt.Sprintf("equations %v have no root in slots %v", e.Equations, e.Slots)
}

// Excluded is a condition that every root fails, or that the givens do.
type Excluded struct {
	Condition int
	Values    []float64 // of its first slot that is not given, or else of its first slot
}

func (e *Excluded) Error() string {
	return fmt.Sprintf("condition %d excludes %.10g", e.Condition, e.Values)
}

// Undetermined is a sought quantity that the equations leave open.
type Undetermined struct{ Slot int32 }

func (e *Undetermined) Error() string { return fmt.Sprintf("slot %d is undetermined", e.Slot) }

// Ambiguous is the first unknown that has several accepted roots.
type Ambiguous struct {
	Slot   int32
	Values []float64 // in ascending order
}

func (e *Ambiguous) Error() string { return fmt.Sprintf("slot %d may be %.10g", e.Slot, e.Values) }

// TooHard says that the budget of operations ran out.
type TooHard struct{}

func (*TooHard) Error() string { return "the system is too hard" }
