package derive

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A task that says "find" has answers that are known by their properties, and no one line that the working rewrites.
// So its method is laid out in stages, and each line is offered to them all. For the eigenvectors of A:
//
//	(2 - λ)² - 1 = 0, λ = 3 or λ = 1     an equation, which is a derivation of its own
//	A - 3I = [-1, 1; 1, -1] ~ …          a system, reduced by rows or worked as equations
//	v = [1; 1]                           a result: any vector that passes its test
//
// A result is explained if a stage that it comes after is ready, or if the line shows the formula for it.

// A stage is one part of a method. It has an equation, a system or a result, and never changes.
type stage struct {
	equation *task.Task
	system   *system
	result   *result

	goals  []int // those of the task that it serves
	after  []int // the stages of which any one leads to it
	answer bool
	spare  bool // it is another way than the hints take, and has no share of the progress
}

// weight returns a stage's part of the progress. Solving an equation is as much work as several other stages.
func (s stage) weight() float64 {
	switch {
	case s.spare:
		return 0
	case s.equation != nil:
		return 3
	}
	return 1
}

// A system is a matrix to reduce. Unless it is augmented, its right sides are 0.
type system struct {
	reduction int      // its place among the open ones
	stems     []string // what its unknowns may be called: x for x₁, x₂…
	// setUp is the line that forms it, if that is work. If direct is set, nothing is left to reduce then.
	setUp  *term.Term
	direct bool
	steps  []matrix.Matrix // if set, the only way that will do, as for LU
}

// A result is a number, a matrix or some vectors, which a test knows.
type result struct {
	rule   string
	stems  []string        // the letters that claim to name it
	model  []matrix.Matrix // the tutor's own, with as many members as are wanted
	lines  []*term.Term    // that give them
	source int             // the stage of the system that it is read from, or -1
	// test returns the ID of a message on why a value is no member, or "". From is the source's matrix, or a false one.
	test func(k *matrix.Field, from, value matrix.Matrix, earlier []matrix.Vector) string

	needs   []int    // the stages of the results that it is put together from
	pairing *pairing // nil unless its order is tied to another's

	inverse   matrix.Matrix // of its system's coefficients, if a product with that gives it
	byFormula bool          // a formula in what is known explains it
	first     bool          // it is the first of a series, so that v₂ is no claim to be it
	ordered   bool          // it is an orthogonal basis, whose members are built in turn, and may be scaled at will
}

// A member is a true value of a result.
type member struct {
	name      string
	value     matrix.Matrix
	explained bool
	assumed   bool // it has not been written, but a later one has
}

// A stageWork is what the lines have done at one stage. Its lists are shared, and so never changed in place.
type stageWork struct {
	sheet   *sheet // of an equation
	members []member
	formula []matrix.Matrix // the values of formulas that have been written for a result
	carried bool            // a result has followed rightly from a false line

	formed                  bool            // the system has been written down
	equations, wrong, picks []matrix.Vector // its explained and false equations, and the values chosen for free unknowns
	values                  []*matrix.Number
}

// A findWork is the working of a task that says "find".
type findWork struct {
	stages []stage
	work   []stageWork
	usual  map[string]*term.Term // the matrices that letters stand for unless they are defined

	factors    []matrix.Vector // of the scalar products that have been worked out
	mistaken   []task.Name     // the false values that have been stated, some with names
	letter     string          // that the latest chain named
	spanned    bool            // the current line speaks of the span of its vectors, which need not be a basis
	inEquation bool            // the latest chain was work on an equation
	variable   string          // the student's own letter for λ
	heading    heading

	parameter *parameter   // nil unless the task asks for its values
	supposed  *term.Term   // the latest statement about it
	said      matrix.Count // how many solutions the current line says that there are
	typed     string       // that line, with its words for them
}

func (q findWork) clone() findWork {
	q.work = slices.Clone(q.work)
	return q
}

// findings is the subject of tasks that say "find".
func findings() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Verb == task.Find },
		begin: (*judging).layOut,
		readText: func(j *judging, text string) (string, ruling) {
			j.find.spanned = spanWord.MatchString(text)
			if j.find.parameter != nil {
				text = j.hearCount(text)
			}
			return withoutAnnouncements(text), ruling{}
		},
		read: func(j *judging, t *term.Term) (*term.Term, ruling) { return nil, j.findStretch(t) },
		plan: (*judging).findingPlan,
	}
}

// isReady reports whether a stage has come so far that what comes after it is within a line's moves.
func (j *judging) isReady(i int) bool {
	s, w := &j.find.stages[i], &j.find.work[i]
	switch {
	case s.equation != nil:
		return w.sheet.progress() == 1
	case s.result != nil:
		return j.share(i) == 1
	case slices.ContainsFunc(s.after, j.isReady):
		return true
	}
	k, r := matrix.NewField(j.budget), &j.rows.open[s.system.reduction]
	clearings := 0
	for _, step := range k.Eliminate(r.reached(k), false) {
		if step.Kind == matrix.Clear {
			clearings++
		}
	}
	leads := map[int]bool{}
	for _, row := range w.equations {
		leads[row.Lead()] = true
	}
	begun := r.progress > 0 || s.system.setUp != nil && w.formed
	return clearings == 0 && s.system.setUp == nil || begun && (clearings <= 1 || s.system.direct) ||
		len(leads) > 0 && len(leads) >= k.Rank(r.start(k).Rows()...)-1
}

// share returns how much of a stage the explained lines have done.
func (j *judging) share(i int) float64 {
	const begun = 0.25
	s, w := &j.find.stages[i], &j.find.work[i]
	switch {
	case s.equation != nil && w.formed:
		return max(w.sheet.progress(), begun/2)
	case s.equation != nil:
		return w.sheet.progress()
	case s.system != nil && (w.equations != nil || w.formed && s.system.setUp != nil):
		return begun + (1-begun)*j.rows.open[s.system.reduction].progress
	case s.system != nil:
		return j.rows.open[s.system.reduction].progress
	}
	explained := 0.0
	for _, m := range w.members {
		if m.explained {
			explained++
		}
	}
	wanted := float64(len(s.result.model))
	if explained < wanted && float64(len(w.formula)) > explained {
		explained += begun
	}
	return explained / wanted
}

// isStated reports whether true lines have given all of an equation or a result, explained or not.
func (j *judging) isStated(i int) bool {
	if s := j.find.stages[i]; s.result != nil {
		return len(j.find.work[i].members) == len(s.result.model)
	}
	return j.find.work[i].sheet.solved()
}

// isNeeded reports whether a stage still counts. Once the answers that it serves are explained, any way to them will do.
func (j *judging) isNeeded(i int) bool {
	s := &j.find.stages[i]
	if s.answer || s.equation != nil {
		return true
	}
	for k, other := range j.find.stages {
		if other.answer && k > i && j.share(k) < 1 && slices.ContainsFunc(other.goals, func(g int) bool { return slices.Contains(s.goals, g) }) {
			return true
		}
	}
	return false
}

// takeStock brings the task's own track up to date with the stages.
func (j *judging) takeStock() {
	main := &j.main[0]
	done, solved := 0.0, true
	for i, s := range j.find.stages {
		switch solved = solved && (!s.answer || j.isStated(i)); {
		case s.spare:
			if i > 0 && j.find.stages[i-1].system != nil && j.isNeeded(i-1) {
				done += max(j.share(i)-j.share(i-1), 0)
			}
		case j.isNeeded(i):
			done += s.weight() * j.share(i)
		default:
			done += s.weight()
		}
	}
	if done < main.stages {
		done = min(done, unfinished*main.stages)
	}
	j.answered = j.answered || solved && !main.solved
	main.progress, main.solved = max(main.progress, done/main.stages), main.solved || solved
}

// carriedShare returns how much of the working has followed rightly from false lines.
func (j *judging) carriedShare() (share float64) {
	for i, w := range j.find.work {
		switch s := j.find.stages[i]; {
		case s.equation != nil:
			share += s.weight() * (&Derivation{s.equation, *w.sheet}).EarnedAfter(nil).FollowThrough
		case w.carried && j.isNeeded(i):
			share += 1 - j.share(i)
		}
	}
	return share / max(j.main[0].stages, 1)
}

// within returns the work on the current line in a stage's equation.
func (j *judging) within(i int) *judging {
	return &judging{sheet: j.find.work[i].sheet.clone(), task: j.find.stages[i].equation, budget: j.budget, line: j.line, allowed: j.allowed}
}

// mostOfOneSlip bounds the moves that the track of a false line is paid for: in a method of stages, it is one stage.
func (j *judging) mostOfOneSlip() float64 {
	if j.task.Verb == task.Find {
		return 1
	}
	return math.Inf(1)
}
