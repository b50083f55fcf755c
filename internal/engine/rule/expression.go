package rule

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var collectRule = define(Rule{ID: "collect", task: "simplify 2x + 3x", gives: "5x"})

func (s *Solver) planExpression(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	return s.expressionMoves(b, line, lets), true
}

func (s *Solver) expressionMoves(_ *budget.Budget, line *term.Term, lets []Let) []Step {
	if term.IsTidy(line) {
		return nil
	}
	return []Step{{Rule: collectRule, Line: term.Tidy(line), Free: true, Lets: lets}}
}

func (s *Solver) expressionFinished(line *term.Term) bool { return term.IsTidy(line) }
