package move

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// value explains a line in which no limit or sum is left.
func (s *search) value(line *term.Term) (Path, bool) {
	p, ok := s.finishedExpression(NewLine(line, nil))
	if ok && !isBareSum(p, line) {
		return p, true
	}
	if s.solver.Finished(line) {
		return Path{}, false
	}
	disguised := line.IsConstant() || s.isAnswer(NewLine(line, nil))
	for _, b := range []breadth{onPlan, offPlan} {
		for _, st := range s.statesFrom(b) {
			if hasLimiting(st.line.Meaning) || st.path.Moves > 0 && s.solver.Finished(st.line.Written) && !term.Same(st.line.Meaning, line) {
				continue
			}
			if disguised {
				if s.worksOut(st, line) {
					return st.path, true
				}
				continue
			}
			s.spent = st.path.Moves
			if p := st.path.then(s.rewrite(st.line.Meaning, line)); !p.foreign && p.Moves <= maxMoves+1 {
				return p, true
			}
		}
	}
	return Path{}, false
}

// isBareSum reports whether a number is given for a sum with no formula shown. As in any task of numbers alone, the arithmetic is work.
func isBareSum(p Path, line *term.Term) bool {
	uses := func(id string) bool { return slices.Contains(p.Rules, rule.ByID(id)) }
	return !p.From.Advanced && p.From.Meaning.Has(term.Series) && limit.IsFinite(line) && (line.IsConstant() && !uses("known-sum") || uses("arithmetic-series"))
}

// worksOut reports whether a line that has only arithmetic left is made of the numbers of a state, and not of the answer.
func (s *search) worksOut(st state, line *term.Term) bool {
	const short = 7
	if term.Same(st.line.Meaning, line) {
		return true
	}
	holdsAnswer := func(t *term.Term) bool {
		return t.Contains(func(part *term.Term) bool {
			return part != t && t.Op != term.Neg && (part.Rat() != nil || s.solver.Finished(part)) && s.probe.Equal(part, line)
		})
	}
	if line.Size() <= short && (holdsAnswer(line) && !holdsAnswer(st.line.Meaning) || (line.Op == term.Add) != (st.line.Meaning.Op == term.Add)) {
		return false
	}
	pg := s.probe.page(slices.Concat(st.line.Meaning.Args, s.numbersOf(st.path.From.Meaning))...)
	return pg.hasNumbersOf(line) && (line.IsConstant() || !holdsAnswer(line))
}

// numbersOf returns what the formulas for the sums and the limits of a line are filled in with.
func (s *search) numbersOf(line *term.Term) []*term.Term {
	const first = 3
	one := term.Int(1)
	numbers := []*term.Term{term.Int(0), one, term.Int(2)}
	for part := range line.Parts() {
		if part.IsLimiting() {
			numbers = append(numbers, part.Args...)
		}
		if part.Op != term.Series {
			continue
		}
		count := term.Sum(part.Args[3], term.Negated(part.Args[2]), one)
		numbers = append(numbers, term.Sum(part.Args[3], one), term.Difference(count, one), term.New(term.Div, count, term.Int(2)))
		for place := range first {
			numbers = append(numbers, term.Tidy(limit.Term(part, place)), limit.Term(part, place-1))
		}
	}
	return numbers
}

// sums explains a line that has sums Σ and no limit: each must be a sum of a state, or a part of one, perhaps with its index moved.
func (s *search) sums(line Line) (Path, bool) {
	states := s.statesFrom(onPlan)
	if i := slices.IndexFunc(states, func(st state) bool { return s.Alike(st.line.Meaning, line.Meaning) }); i >= 0 {
		return states[i].path, true
	}
	rest := line.Meaning.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Series {
			return term.Int(1)
		}
		return nil
	})
	var numbers []*term.Term
	for _, st := range states {
		if numbers = append(numbers, s.numbersOf(st.line.Meaning)...); !s.solver.Finished(st.line.Written) {
			numbers = append(numbers, st.line.Meaning.Args...)
		}
	}
	onPage := s.probe.page(numbers...).hasNumbersOf(rest)
	whole := func(sum *term.Term) []*term.Term { return []*term.Term{sum.Body()} }
	for i, pieces := range []func(*term.Term) []*term.Term{whole, s.piecesOf} {
		// A factor may come out of a whole summand, but no other number may come from nowhere.
		if !onPage && (i > 0 || line.Meaning.Op == term.Add) {
			break
		}
		for _, st := range states {
			if !line.Meaning.Contains(func(sum *term.Term) bool {
				return sum.Op == term.Series && !st.line.Meaning.Contains(func(model *term.Term) bool {
					return model.Op == term.Series && s.isAmong(sum, model, pieces(model))
				})
			}) {
				return st.path.then(s.nameSums(st, line, i > 0)), true
			}
		}
	}
	return Path{}, false
}

func (s *search) nameSums(st state, line Line, split bool) Path {
	switch {
	case split:
		return taught("split-sum")
	case st.path.Moves > 0:
		return Path{}
	}
	before, _ := s.solver.Plan(s.budget, st.line.Written, st.line.Lets)
	after, _ := s.solver.Plan(s.budget, line.Written, line.Lets)
	if len(after) > 0 && slices.IndexFunc(before, func(step rule.Step) bool { return step.Rule == after[0].Rule && !step.Free }) > 0 {
		return along(before[0])
	}
	return by("rewrite", 1)
}

// piecesOf returns the terms that a summand may be split into, with any one left out too.
func (s *search) piecesOf(sum *term.Term) []*term.Term {
	differences, _ := limit.Telescope(s.budget, sum)
	pieces := slices.Concat(differences, sum.Body().Terms())
	for i := range sum.Body().Terms() {
		pieces = append(pieces, term.Sum(slices.Delete(slices.Clone(sum.Body().Terms()), i, i+1)...))
	}
	return append(pieces, sum.Body())
}

// isAmong reports whether the summand of a sum is a multiple of one of the pieces of a model, or of one with its index moved.
func (s *search) isAmong(sum, model *term.Term, pieces []*term.Term) bool {
	k := model.Args[1]
	near := s.solver.Near(s.budget, term.LimitOf(k, k.Name, limit.Infinity, 0))
	shifts := []*term.Term{term.Int(0), term.Difference(sum.Args[2], model.Args[2])}
	return slices.ContainsFunc(shifts, func(shift *term.Term) bool {
		sample := near.Sample(sum.Body().Substitute(sum.Variable(), term.Sum(k, shift)))
		return slices.ContainsFunc(pieces, func(piece *term.Term) bool {
			// Any sum is that of some constant, so a constant must be the model's own.
			ratio := math.Abs(sample.Ratio(near.Sample(piece)))
			return ratio > 0 && (!sample.IsConstant() || term.Near(ratio, 1) || sum.Body().Is(1))
		})
	})
}
