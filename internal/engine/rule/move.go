package rule

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A law rewrites one part of a line, and returns nil where it does not apply.
// It is given a product or a quotient whole, with its sign, and never piece by piece.
type law struct {
	rule    *Rule // nil if the law hands its work to the laws of another move, which then name it
	rewrite func(*rewriter, *term.Term) *term.Term
	deep    bool // it applies also to a part whose own parts have just been rewritten
	joins   bool // a product that it rewrites a factor of is written with one number and one line
}

// A move applies some laws in every place of a line at once.
type move struct {
	rule *Rule // names the step when laws of different rules took part
	laws []law
	free bool
	// outermost keeps the laws to the factors of a line and of its fractions: out of
	// functions and exponents, and out of the brackets inside a sum.
	outermost bool
	whole     bool // its laws are given the whole line, even a bare number, and nothing else
}

// shallow is a move that takes one level of a line, the innermost.
func shallow(r *Rule, rewrite func(*rewriter, *term.Term) *term.Term) *move {
	return &move{rule: r, laws: []law{{rule: r, rewrite: rewrite}}}
}

// deep is a move that takes every level of a line.
func deep(r *Rule, rewrite func(*rewriter, *term.Term) *term.Term) *move {
	return &move{rule: r, laws: []law{{rule: r, rewrite: rewrite, deep: true}}}
}

// together is a move with the laws of several. In each place the first that applies is taken.
func together(r *Rule, moves ...*move) *move {
	all := &move{rule: r}
	for _, m := range moves {
		all.laws = append(all.laws, m.laws...)
	}
	return all
}

// withLaws is the same move with each law changed.
func (m *move) withLaws(change func(*law)) *move {
	other := *m
	other.laws = slices.Clone(m.laws)
	for i := range other.laws {
		change(&other.laws[i])
	}
	return &other
}

// joining is the same move, made to write 2·2√3 as 4√3 and 6·(1/a) as 6/a.
func joining(m *move) *move { return m.withLaws(func(l *law) { l.joins = true }) }

// shallowly is the same move on the innermost level alone.
func shallowly(m *move) *move { return m.withLaws(func(l *law) { l.deep = false }) }

// onFactors is the same move, made [move.outermost].
func onFactors(m *move) *move {
	other := *m
	other.outermost = true
	return &other
}

// delegating is a move whose law hands its work to the laws of others.
func delegating(r *Rule, rewrite func(*rewriter, *term.Term) *term.Term) *move {
	return &move{rule: r, laws: []law{{rewrite: rewrite}}}
}

// free is the same move at no cost.
func free(m *move) *move {
	other := *m
	other.free = true
	return &other
}

// A rewriter makes one move on one line.
type rewriter struct {
	solver *Solver
	budget *budget.Budget
	line   *term.Term
	used   []*Rule // the rules that have applied so far
	joins  bool    // of the last law that applied
}

// apply makes a move on an expression or on every side of a statement. If the move
// does not apply, the step's Line is t itself.
func (s *Solver) apply(b *budget.Budget, m *move, t *term.Term) (Step, bool) {
	// A law may look over the whole line from each place in it.
	if size := t.Size(); !b.Spend(size * size / 128) {
		return Step{Line: t}, false
	}
	w := &rewriter{solver: s, budget: b, line: t}
	step := Step{Rule: m.rule, Line: w.everywhere(m, t), Free: m.free}
	if term.Same(step.Line, t) || b.Spent() {
		return Step{Line: t}, false
	}
	if len(w.used) == 1 {
		step.Rule = w.used[0]
	}
	return step, true
}

func (w *rewriter) everywhere(m *move, t *term.Term) *term.Term {
	if m.whole {
		return cmp.Or(w.at(m, t), t)
	}
	if len(t.Args) == 0 || !w.budget.Spend(len(m.laws)) {
		return t
	}
	if m.outermost {
		if other := w.at(m, t); other != nil {
			return other
		}
		if t.Op == term.Call || t.Op == term.Abs || isBrokenPower(t) || t.Op == term.Add && !slices.ContainsFunc(t.Args, isFraction) {
			return t
		}
		return w.inside(m, t)
	}
	inner := w.inside(m, t)
	if inner != t && w.joins && inner.IsProduct() && !isOfNumbers(inner) {
		inner = spelledLikeNumber(inner, inner.Factors().Term())
	}
	if other := w.firstLaw(m, inner, inner != t); other != nil {
		return other
	}
	return inner
}

func (w *rewriter) inside(m *move, t *term.Term) *term.Term {
	return t.Map(func(arg *term.Term) *term.Term {
		if t.IsProduct() && arg.IsProduct() {
			return w.inside(m, arg)
		}
		return w.everywhere(m, arg)
	})
}

// at makes a move on t and not inside it. It returns nil if the move does not apply.
func (w *rewriter) at(m *move, t *term.Term) *term.Term { return w.firstLaw(m, t, false) }

func (w *rewriter) firstLaw(m *move, t *term.Term, deepOnly bool) *term.Term {
	if t.IsStatement() || w.budget.Spent() {
		return nil
	}
	for _, l := range m.laws {
		if deepOnly && !l.deep {
			continue
		}
		if other := l.rewrite(w, t); other != nil && !term.Same(other, t) {
			if l.rule != nil && !slices.Contains(w.used, l.rule) {
				w.used = append(w.used, l.rule)
			}
			w.joins = l.joins
			w.budget.Spend(max(other.Size()-t.Size(), 0)) // a law that repeats a part doubles the line at each level
			return other
		}
	}
	return nil
}

// A strategy lists moves, the most urgent first.
type strategy []*move

// maxSteps bounds a plan for an expression. School tasks need a third of it.
const maxSteps = 40

// next returns the first move of a strategy that applies.
func (s *Solver) next(b *budget.Budget, moves strategy, line *term.Term) (Step, bool) {
	for _, m := range moves {
		if step, ok := s.apply(b, m, line); ok {
			return step, true
		}
	}
	return Step{}, false
}

// follow makes the first move that applies until none does. It reports false if it had to give up first.
func (s *Solver) follow(b *budget.Budget, moves strategy, line *term.Term) ([]Step, bool) {
	var steps []Step
	for current := line; len(steps) < maxSteps; {
		step, ok := s.next(b, moves, current)
		if !ok {
			return steps, !b.Spent()
		}
		current = step.Line
		if term.Same(current, line) || slices.ContainsFunc(steps, func(old Step) bool { return term.Same(current, old.Line) }) {
			break
		}
		steps = append(steps, step)
	}
	return steps, false
}

// settled returns the line at which a strategy ends.
func (s *Solver) settled(b *budget.Budget, moves strategy, line *term.Term) *term.Term {
	steps, _ := s.follow(b, moves, line)
	return endOf(line, steps)
}

// endOf returns the line that some steps lead to from a start.
func endOf(start *term.Term, steps []Step) *term.Term {
	if len(steps) == 0 {
		return start
	}
	return steps[len(steps)-1].Line
}
