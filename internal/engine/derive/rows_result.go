package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// This file says what a reduction does for the task that it serves.

// reduced records a true matrix, and what it does for the task.
func (j *judging) reduced(k *matrix.Field, at int, c claim, path move.Path, explained bool) ruling {
	own := &j.rows.open[at]
	r := own.record(j.budget, c, path, explained)
	m := j.valueOrZero(c.Meaning)
	switch {
	case j.task.Verb == task.Reduce:
		j.main[0] = own.track
		j.noteStated(&j.main[0], c, r)
	case !explained && !own.serves:
		r = correct(Aside, "derive.aside")
	case own.serves && j.task.Verb == task.Solve:
		j.systemReduced(m, r)
	case own.serves && r.code == Move && !j.staged:
		if line := withReduced(k, j.main[0].current.Meaning, own, m); line != nil {
			j.workedOut(&j.main[0], line)
		}
		j.main[0].progress = max(j.main[0].progress, min(own.progress, unfinished)*(1-1/(own.length(j.budget)+1))*shareOf(j))
	}
	if r.code == NoNearer && (j.task.Verb != task.Reduce || k.Same(m, own.start(k))) {
		r.code, r.why = Aside, message.New("derive.aside")
	}
	return r
}

// shareOf returns how much of the task a reduction is: all of it, or else one of its operations.
func shareOf(j *judging) float64 {
	subject := j.task.Subject
	if len(subject.Args) > 0 && matrix.IsLiteral(subject.Args[0]) && subject.Op != term.Mul && subject.Op != term.Add {
		return 1
	}
	return 1 / float64(len(j.rows.open)+1)
}

// withReduced returns a line with what a reduction shows put in, or nil: an inverse, a rank, or a simpler determinant.
func withReduced(k *matrix.Field, line *term.Term, r *reduction, m matrix.Matrix) *term.Term {
	start := r.start(k)
	changed := line.Rewrite(func(part *term.Term) *term.Term {
		if of, ok := k.InverseOf(part); ok && start.Bar > 0 && k.Same(of, start.Block(0, start.Bar)) && m.IsReduced() {
			return m.Block(start.Bar, m.Width()).Term()
		}
		if of, ok := k.DeterminantOf(part); ok && k.RowEquivalent(of, start) && matrix.SameShape(m, of) {
			if k.Det(m).IsZero() {
				return matrix.Determinant(m)
			}
			return matrix.Multiple(k.Quo(k.Det(of), k.Det(m)), matrix.Determinant(m))
		}
		if part.Calls(notation.Rank) {
			if of, ok := k.Of(part.Args[0]); ok && k.RowEquivalent(of, start) {
				return part.WithArgs(m.Term())
			}
		}
		return nil
	})
	if changed == line {
		return nil
	}
	return changed
}

// followStray lets the common judge know what a false matrix comes to, so that what follows from it is follow-through.
func (j *judging) followStray(k *matrix.Field, s *reduction, m matrix.Matrix) {
	if !s.serves || j.task.Verb == task.Reduce || j.staged {
		return
	}
	var line *term.Term
	start := j.rows.open[s.of].start(k)
	switch {
	case j.task.Verb == task.Solve:
		if line = matrix.Equations(m, j.task.Unknowns); len(line.Conditions()) < start.Height() { // or the task's own would fill it up
			line = term.All(append(line.Conditions(), slices.Repeat([]*term.Term{term.New(term.Equal, term.Int(0), term.Int(0))}, start.Height()-len(line.Conditions()))...)...)
		}
	case start.Bar > 0 && m.Block(0, start.Bar).IsReduced():
		line = replacePart(j.task.Subject, term.Power(start.Block(0, start.Bar).Term(), term.Int(-1)), m.Block(start.Bar, m.Width()).Term())
	case start.Bar == 0 && matrix.SameShape(m, start) && m.IsEchelon():
		line = replacePart(j.task.Subject, start.Term(), m.Term())
	}
	if line != nil {
		j.foresee(move.NewLine(line, nil), !s.unpaid)
	}
}

// plan returns the lines that are left of a reduction, with its first matrix if that has not been written.
func (r *reduction) plan(j *judging) (lines []Worked) {
	steps, _ := r.solver.Plan(j.budget, r.current.Written, nil)
	if len(r.lines) == 0 {
		lines = []Worked{j.worked("", r.premise.Written, rule.ByID("write-matrix"))}
	}
	for _, step := range steps {
		lines = append(lines, j.worked("~ ", step.Line, step.Rule))
	}
	return lines
}

// rowPlan returns the lines that are left if the student has taken up row reduction, and otherwise nil.
// A large inverse is found so in any case.
func (j *judging) rowPlan() []Worked {
	k, main := matrix.NewField(j.budget), &j.main[0]
	m, isInverse := k.InverseOf(main.current.Meaning)
	if j.staged {
		return nil
	}
	if j.task.Verb == task.Reduce {
		lines := (&reduction{track: *main}).plan(j)
		if lines = slices.DeleteFunc(lines, func(w Worked) bool { return w.Line == main.premise.Written }); len(lines) == 0 {
			return []Worked{j.worked("~ ", main.current.Written, rule.ByID("arithmetic"))}
		}
		return lines
	}
	if j.rows.latest.Height() == 0 && (!isInverse || m.Height() < 4) && !j.task.ByRows {
		return nil
	}
	if j.openReductions(); j.rows.open == nil {
		return nil
	}
	r := &j.rows.open[j.rows.atHand]
	lines := r.plan(j)
	last := k.Reduce(r.start(k))
	switch {
	case !r.serves || lines == nil:
		return nil
	case isInverse:
		inverse := last.Block(m.Width(), last.Width()).Term()
		return append(lines, j.worked("= ", inverse, rule.ByID("arithmetic")))
	case j.task.Verb != task.Solve, main.progress > 0 && !term.Same(main.current.Meaning, matrix.Equations(r.reached(k), j.task.Unknowns)):
		return nil // they have gone on in equations
	}
	steps, _ := main.solver.Plan(j.budget, matrix.Equations(last.Matrix, j.task.Unknowns), j.lets)
	for _, step := range steps {
		lines = append(lines, j.worked("", step.Line, step.Rule))
	}
	return lines
}
