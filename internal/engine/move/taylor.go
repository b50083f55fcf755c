package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// taylor explains a line of a task that asks for a Taylor polynomial.
func (s *search) taylor(line Line) (Path, bool) {
	from := s.origins[0]
	plan, _ := s.solver.Plan(s.budget, from.Written, from.Lets)
	p := start(from).path
	if len(plan) > 0 {
		p = p.then(along(plan[0]))
	}
	switch {
	case slices.ContainsFunc(s.origins, func(origin Line) bool { return s.Alike(origin.Meaning, line.Meaning) && hasLimiting(line.Meaning) }):
		return start(from).path, true
	case from.Advanced:
		return p, true
	case s.solver.Finished(line.Written) && !line.Written.Contains(isFactorial):
		return s.finishedExpression(line)
	}
	shown := line.Meaning
	if shown.Op == term.Taylor {
		shown = shown.Body()
	}
	return p, s.showsSeries(shown) || len(plan) > 0 && !s.solver.Finished(shown) && len(shown.Terms()) == len(plan[0].Line.Terms()) &&
		s.probe.page(plan[0].Line).hasNumbersOf(shown)
}

func isFactorial(t *term.Term) bool { return t.Calls(notation.Factorial) }

// showsSeries reports whether an expression shows where its terms come from: by a general term, by factorials, by the powers
// of an argument, by the series of a part of the function, or by being that function in another form.
func (s *search) showsSeries(t *term.Term) bool {
	f, x, centre := s.task.Subject.Body(), s.task.Subject.Variable(), s.task.Subject.Args[2]
	near := s.solver.Near(s.budget, term.LimitOf(f, x, centre, 0))
	if t.Contains(isFactorial) || t.Has(term.Series) || near.Sample(t).Equals(near.Sample(f)) && !limit.IsPolynomial(t, x) {
		return true
	}
	offset := near.Sample(term.Difference(term.Letter(x), centre))
	var shown []limit.Sample
	for part := range t.Parts() {
		if part.Op == term.Pow && !part.Args[0].IsConstant() && !near.Sample(part.Args[0]).Equals(offset) && near.TendsTo(part.Args[0], 0) {
			return true
		}
		if part != t && part.Op == term.Add && !near.Sample(part).Equals(offset) {
			shown = append(shown, near.Sample(part))
		}
	}
	return shown != nil && f.Contains(func(part *term.Term) bool {
		return part != f && !limit.IsPolynomial(part, x) && slices.ContainsFunc(near.Approximations(part), func(rough *term.Term) bool {
			return slices.ContainsFunc(shown, near.Sample(rough).Equals)
		})
	})
}
