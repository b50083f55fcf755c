package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A track is the lines that are true of one premise, and how far they have come.
type track struct {
	*setting
	lines   []entry   // the latest true ones, oldest first
	current move.Line // the whole premise, as the latest useful lines have left it
	answers []answer
	// domain is the inequalities that the student has noted on their own lines, and may leave out of later ones.
	domain []*term.Term
	// heading is the sign that the student has supposed for a denominator, which holds for the lines under it.
	heading *term.Term

	stages   float64 // of a task that says "find", which has no one line to rewrite
	prepared bool    // an aside that the method needs has been written
	hidden   bool    // the premise is that of a stage, which the student must set up
	routine  bool    // once it is set up, any true line is explained
	shortest float64 // the least distance of a current line; 0 until a line has been useful
	extra    float64 // the part of a move that useful lines have earned since then
	progress float64
	solved   bool
	foreseen bool // the premise is not written, but is what a false aside leads to
	unpaid   bool // the premise is false, and no slip explains it
}

// A setting is what never changes in a track. Its tools remember their work.
type setting struct {
	task       *task.Task
	premise    move.Line
	probe      *move.Probe
	solver     *rule.Solver
	recogniser *move.Recogniser
	comparer   *equiv.Comparer                // under the task's conditions
	compared   map[[2]term.Key]equiv.Relation // since every line asks the same about the premise and the page

	// An answer must show the conditions on the unknowns itself. So it is compared with target,
	// the premise with those conditions, by a comparer that assumes only the others.
	target  *term.Term
	literal *equiv.Comparer
}

// An entry is a true line.
type entry struct {
	move.Line
	explained bool
}

// newTrack starts a track of one student's own.
func newTrack(t *task.Task, premise move.Line, probe *move.Probe) track {
	comparer := rule.ComparerOf(t)
	return trackWith(t, premise, probe, comparer, rule.NewSolver(t, comparer))
}

// openTrack starts a track that every student has.
func openTrack(o *move.Opening, probe *move.Probe) track {
	comparer := rule.ComparerOf(o.Task)
	t := trackWith(o.Task, o.Premise, probe, comparer, o.NewSolver(comparer))
	t.recogniser.Opening = o
	return t
}

func trackWith(t *task.Task, premise move.Line, probe *move.Probe, comparer *equiv.Comparer, solver *rule.Solver) track {
	s := &setting{
		task: t, premise: premise, probe: probe, solver: solver, comparer: comparer, compared: map[[2]term.Key]equiv.Relation{},
		recogniser: move.NewRecogniser(t, solver, comparer, probe), target: premise.Meaning, literal: comparer,
	}
	if t.Where.Mentions(t.Unknowns...) {
		var assumed []*term.Term
		for _, condition := range t.Where.Conditions() {
			if condition.Mentions(t.Unknowns...) {
				s.target = term.All(s.target, condition)
			} else {
				assumed = append(assumed, condition)
			}
		}
		s.literal = equiv.NewComparer(equiv.Assumptions{Where: term.All(assumed...), Unknowns: t.Unknowns, Complex: t.Complex})
	}
	return track{setting: s, current: premise}
}

func (t *track) compare(b *budget.Budget, from, to *term.Term) equiv.Relation {
	if term.Same(from, to) {
		return equiv.Same
	}
	pair := [2]term.Key{from.Key(), to.Key()}
	relation, known := t.compared[pair]
	if !known {
		if relation = t.comparer.Compare(b, from, to).Relation; !b.Spent() {
			t.compared[pair] = relation
		}
	}
	return relation
}

// implies reports whether every solution of one statement is known to satisfy another.
func (t *track) implies(b *budget.Budget, from, to *term.Term) bool {
	r := t.compare(b, from, to)
	return r == equiv.Same || r == equiv.Gains
}

// holds reports whether a statement is true wherever it makes sense, and whether that is known.
func (t *track) holds(b *budget.Budget, statement *term.Term) (holds, known bool) {
	var r equiv.Relation
	switch {
	case statement.Op == term.And:
		for _, condition := range statement.Args {
			if holds, known = t.holds(b, condition); !holds {
				return false, known
			}
		}
		return true, true
	case statement.Op == term.Equal:
		r = t.compare(b, statement.Args[0], statement.Args[1])
	case statement.IsConstant():
		r = t.compare(b, term.True, statement)
	default:
		r = t.compare(b, equiv.Domain(statement), statement)
	}
	return r == equiv.Same, r != equiv.Unknown
}

// The most lines that a track remembers, and that a new line may come from.
const (
	maxLines   = 24
	maxOrigins = 8
)

// remember adds a true line to the latest ones.
func (t *track) remember(line move.Line, explained bool) {
	t.lines = appended(lastOf(t.lines, maxLines), entry{line, explained})
}

// origins returns the explained lines that a new one may come from: the latest first, and the premise last.
func (t *track) origins() []move.Line {
	var lines []move.Line
	add := func(line move.Line) {
		if !slices.ContainsFunc(lines, func(other move.Line) bool { return term.Same(line.Written, other.Written) }) {
			line.Advanced = line.Advanced || t.prepared
			lines = append(lines, line)
		}
	}
	for _, e := range slices.Backward(t.lines) {
		if e.explained && len(lines) < maxOrigins {
			add(e.Line)
		}
	}
	add(t.current)
	add(t.premise)
	return lines
}

// page returns the premise and the true lines, the latest first.
func (t *track) page() []move.Line {
	var lines []move.Line
	for _, e := range slices.Backward(t.lines) {
		lines = append(lines, e.Line)
	}
	return append(lines, t.premise)
}

// distance measures what is left to do from a line, in moves. Arithmetic is part of one.
func (t *track) distance(b *budget.Budget, line move.Line) float64 {
	const free = 0.25
	steps, ok := t.solver.Plan(b, line.Written, line.Lets)
	moves := rule.Cost(steps)
	d := float64(moves) + free*float64(len(steps)-moves)
	if asksRounding(t.task) {
		d += free
	}
	if !ok { // with no plan, the length of what is left must do
		last := line.Written
		if len(steps) > 0 {
			last = steps[len(steps)-1].Line
		}
		d += 1 + float64(last.Size())/8
	}
	return d
}

// length is the distance of the premise.
func (t *track) length(b *budget.Budget) float64 {
	if t.stages > 0 {
		return t.stages
	}
	return t.distance(b, t.premise)
}

// record writes a true claim down, with the path to it if there is one, and rules on its work.
func (t *track) record(b *budget.Budget, c claim, path move.Path, explained bool) ruling {
	r := ruling{verdict: verdict.Unsupported, code: Leap}
	if explained {
		if t.hidden && t.progress == 0 { // to set it up is work
			t.prepared, path.Taught = true, true
		}
		r = ruling{verdict: verdict.Correct, code: NoNearer, rules: path.Rules}
		c.Advanced = path.From.Advanced
		if whole := t.merged(b, c.Line); t.isUseful(b, c.Line, whole, path) {
			r.code, c.Advanced = Move, true
			t.advance(b, whole)
		}
	}
	t.remember(c.Line, explained)
	if t.noteAnswer(b, c, explained) && r.code == NoNearer {
		r.code = Move
	}
	return r
}

// isUseful reports whether a line is work towards the answer, even if by a longer way than the plan's.
func (t *track) isUseful(b *budget.Budget, line, whole move.Line, path move.Path) bool {
	if path.Taught {
		return true
	}
	from := path.From
	switch {
	case line.Partial && !from.Partial:
		line, from = whole, t.current
	case from.Partial && !line.Partial:
		return t.distance(b, line) < t.distance(b, t.current)
	}
	before, after := t.distance(b, from), t.distance(b, line)
	return after < before || path.Rewrites && after < before+1
}

// unfinished is the most that progress can be until an explained line finishes the task.
const unfinished = 0.95

// advance makes a line the current one, and pays for it.
func (t *track) advance(b *budget.Budget, whole move.Line) {
	t.current = whole
	t.current.Advanced = true
	length := t.length(b)
	if t.progress == 0 {
		t.shortest = length
	}
	if d := t.distance(b, whole); d < t.shortest {
		t.shortest, t.extra = d, 0
	} else {
		t.extra += (min(t.shortest, 1)/2 - t.extra) / 2 // lines that come no nearer earn half a move between them
	}
	if length > 0 {
		t.progress = max(t.progress, min((length-t.shortest+t.extra)/length, unfinished))
	}
}

// prepare pays for an aside that the method needs, if it is about one of the track's lines.
func (t *track) prepare(b *budget.Budget, about move.Line) {
	if slices.ContainsFunc(t.origins(), func(line move.Line) bool { return term.Same(line.Written, about.Written) }) {
		t.prepared = true
		t.advance(b, t.current)
	}
}

// merged returns the whole premise as a line leaves it. A partial line takes the place of the case or the equation that it stands for.
func (t *track) merged(b *budget.Budget, line move.Line) move.Line {
	if !line.Partial {
		return line
	}
	if whole := move.NewLine(t.within(line.Written), line.Lets); t.domain != nil && t.compare(b, t.premise.Meaning, whole.Meaning) == equiv.Same {
		return whole
	}
	parts := []*term.Term{line.Written}
	if t.isSystem() {
		parts = line.Written.Conditions()
	}
	whole := t.current
	if !t.isSystem() && whole.Written.IsRelation() {
		whole = t.splitFor(b, line)
	}
	for _, part := range parts {
		before, nearest := whole, 0.0
		for i := range before.Written.Args {
			if before.Written.IsRelation() {
				break
			}
			args := slices.Clone(before.Written.Args)
			args[i] = part
			other := move.NewLine(distributed(before.Written.WithArgs(args...)), line.Lets)
			if t.compare(b, before.Meaning, other.Meaning) != equiv.Same {
				continue
			}
			if d := t.distance(b, other); whole.Written == before.Written || d < nearest {
				whole, nearest = other, d
			}
		}
	}
	return whole
}

// splitFor returns the current line as the plan splits it into cases, if a line is one of those, and else as it is.
func (t *track) splitFor(b *budget.Budget, line move.Line) move.Line {
	plan, _ := t.solver.Plan(b, t.current.Written, t.current.Lets)
	if i := slices.IndexFunc(plan, func(step rule.Step) bool { return step.Line.Op == term.Or }); i >= 0 {
		split := move.NewLine(plan[i].Line, plan[i].Lets)
		isLine := func(one *term.Term) bool { return t.compare(b, one, line.Meaning) == equiv.Same }
		if len(split.Lets) == len(line.Lets) && slices.ContainsFunc(split.Meaning.Cases(), isLine) {
			return split
		}
	}
	return t.current
}

// distributed writes (a or b) and c as (a and c) or (b and c).
func distributed(statement *term.Term) *term.Term {
	i := slices.IndexFunc(statement.Args, func(arg *term.Term) bool { return arg.Op == term.Or })
	if statement.Op != term.And || i < 0 {
		return statement
	}
	var cases []*term.Term
	for _, one := range statement.Args[i].Args {
		args := slices.Clone(statement.Args)
		args[i] = one
		cases = append(cases, term.All(args...))
	}
	return term.Any(cases...)
}

func (t *track) isSystem() bool { return len(t.task.Unknowns) > 1 }

// isEquation reports whether the premise has an equation, and is not inequalities alone.
func (t *track) isEquation() bool { return t.premise.Meaning.Has(term.Equal) }
