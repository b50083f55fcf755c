package question

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// An author's answer may be a derivative, an integral or a limit, and the student must then work it out.

func hasOperator(trees ...*notation.Node) bool {
	return find((*notation.Node).IsOperator, trees...) != nil
}

// isAntiderivative reports whether a tree is known only up to a constant.
func isAntiderivative(n *notation.Node) bool {
	if !hasOperator(n) {
		return false
	}
	t, err := term.FromNode(n)
	return err == nil && calculus.HasIndefinite(t)
}

// takesConstant reports whether the answer is an antiderivative, to which any letter may be added.
func (a *answer) takesConstant() bool {
	n, single := a.single()
	return single && isAntiderivative(n)
}

// settleOperators gives an answer with operators a model without them. Any other answer to an integral in "from" is compared with that integral.
func (a *answer) settleOperators(ctx context.Context) {
	n, single := a.single()
	switch asked := sides(a.from); {
	case !single:
	case hasOperator(n):
		if t, err := term.FromNode(n); err == nil {
			worked := calculus.Neat(equiv.WorkOut(budget.New(ctx, equiv.MaxWork), t, term.True))
			if a.takesConstant() {
				worked = term.Sum(worked, term.Letter("C"))
			}
			a.model = worked.String()
		}
	case len(asked) == 1 && isAntiderivative(asked[0]):
		a.values[0].Node = asked[0]
	}
}
