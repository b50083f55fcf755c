package follow

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Plan returns the tutor's own lines for an operation, from the student's last useful one, as they are typed in the problem.
func (w *Work) Plan(ctx context.Context, notes *judge.Notebook, o *problem.Operation) (lines []derive.Worked) {
	j := &judging{Work: *w, ctx: ctx, notes: notes}
	j.threads = slices.Clone(w.threads)
	if o.IsSearch {
		return j.searchPlan(o)
	}
	for _, where := range j.stretches(o) {
		count := len(j.threads)
		on := j.threadOf(o, where)
		if on < 0 {
			continue
		}
		t := j.threads[on]
		planned := t.derivation.Plan(ctx)
		if on == count && t.source != o.Term && len(planned) > 0 {
			planned = slices.Insert(planned, 0, derive.Worked{Line: t.subject, Rule: rule.ByID("split-interval")})
		}
		for _, line := range planned {
			for _, part := range line.Line.Conditions() { // as u = x² + 1 and du = 2x dx
				lines = append(lines, t.typed(derive.Worked{Text: part.String(), Line: part, Rule: line.Rule}))
			}
		}
	}
	return lines
}

// typed returns a line of the thread as one of the problem. A new letter comes with "let".
func (t *thread) typed(line derive.Worked) derive.Worked {
	switch {
	case !line.Line.IsStatement() && term.Same(t.where, term.True):
		line.Text = t.start.Text() + " = " + line.Line.String()
	case !line.Line.IsStatement():
		line.Text = t.start.Text() + " = " + line.Line.String() + " for " + t.where.String()
	case line.Line.Op == term.Equal && line.Line.Args[0].Op == term.Symbol:
		line.Text = "let " + line.Text
	}
	return line
}

// threadOf returns the thread that has come farthest with an operation over a part of the range, or a new one, or -1.
func (j *judging) threadOf(o *problem.Operation, where *term.Term) int {
	best := -1
	for i, t := range j.threads {
		covers := !slices.ContainsFunc(j.samplesIn(where), func(x float64) bool { return !t.where.Holds(j.at(x)) })
		isPiece := !term.Same(t.where, term.True)
		if t.whole && !t.offTrack && slices.Contains(t.pays, o) && covers && isPiece != term.Same(where, term.True) &&
			(best < 0 || t.derivation.Progress() >= j.threads[best].derivation.Progress()) {
			best = i
		}
	}
	c := chain{start: j.model.Tree(o.Slot), head: o.Term, where: where, on: best}
	switch {
	case best >= 0:
	case term.Same(where, term.True):
		j.open(&c, o.Term)
	default:
		for _, slot := range j.namesOf(o) {
			c.start, c.head = j.model.Tree(slot), j.notes.Functions().Applied(term.Letter(j.model.Name(slot)))
		}
		j.open(&c, j.pieceOf(o, where))
	}
	return c.on
}

// stretches cuts the variable's range where the value of an operation changes its formula. Most have one stretch, which is true.
func (j *judging) stretches(o *problem.Operation) []*term.Term {
	x, subject := term.Letter(j.variable()), j.working(o.Term)
	if subject == nil || !subject.IsOperator() || !j.isAboutEveryPoint(subject) || len(j.samples) == 0 {
		return []*term.Term{term.True}
	}
	body := subject.Body().Substitute(subject.Variable(), x)
	cuts := j.worker().Cuts(term.IntegralOf(body, x.Name, number(slices.Min(j.samples)), number(slices.Max(j.samples))))
	if cuts = cuts[1 : len(cuts)-1]; len(cuts) == 0 || function.Edges(body, x.Name) == nil {
		return []*term.Term{term.True}
	}
	stretches := []*term.Term{term.New(term.Less, x, cuts[0])}
	for i := range cuts[1:] {
		stretches = append(stretches, term.Chain(term.New(term.Less, cuts[i], x), term.New(term.Less, x, cuts[i+1])))
	}
	return append(stretches, term.New(term.Greater, x, cuts[len(cuts)-1]))
}

// pieceOf returns an operation as it is on one stretch. An integral up to the variable is cut where its integrand changes.
func (j *judging) pieceOf(o *problem.Operation, where *term.Term) *term.Term {
	subject := j.working(o.Term)
	if subject.Op != term.Integral || !subject.Binds() {
		return o.Term
	}
	inside := number(j.pointIn(where)(j.variable()))
	pieces := j.worker().Pieces(subject.Substitute(j.variable(), inside))
	return term.Sum(pieces...).Replace(inside, term.Letter(j.variable()))
}

func (j *judging) worker() calculus.Worker {
	return j.model.Worker(budget.New(j.ctx, derive.Operations))
}

func number(x float64) *term.Term { return problem.Rounded(x, 9) }
