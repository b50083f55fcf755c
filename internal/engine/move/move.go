// Package move says how a student got from the lines on the page to a true new one.
//
// A true line need not be work: x + 700 = 705 has the same root as 7x - 4 = 3x + 16, and
// anyone who knows the answer can write it. A line is explained only if a few moves
// lead to it, with what is on the page. The search has two halves:
//
//  1. From each earlier line, package rule gives the states that a textbook would reach.
//     From 7x - 4 = 3x + 16 they are 4x = 20 and then x = 5.
//  2. The gap from a state to the student's line is closed by value, not by tree. For
//     -20 = -4x, left minus right is that of 4x = 20, and the sides are its sides swapped
//     and negated. For x + 700 = 705 it is that of x = 5, but no 700 is on the page.
//
// Values are floats at a few seeded points. They only name work; package equiv decides truth.
//
// Every integral or limit on the way to an answer has that answer's value, so their values show no work.
// The subjects in subject.go compare what stands under the operators instead.
package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// The most moves that one line may make.
const (
	maxMoves          = 3
	maxToAnswer       = 2 // from a line that made progress
	maxToAnswerAtOnce = 1 // from the task
)

// A Line is a statement or an expression on the page.
type Line struct {
	Written *term.Term // in the student's letters
	Meaning *term.Term // with those letters written out
	Lets    []rule.Let
	// Advanced is set once work has gone into the line, so that an answer may stand further from it.
	Advanced bool
	// Partial is set for one case, or one consequence, of the task.
	Partial bool
}

// NewLine returns a line that may be written in the letters of some definitions.
func NewLine(written *term.Term, lets []rule.Let) Line {
	meaning := written
	for _, let := range lets {
		meaning = meaning.Substitute(let.Letter, let.Value)
	}
	return Line{Written: written, Meaning: meaning, Lets: lets}
}

// A Path is the moves from one line to another.
type Path struct {
	From  Line
	Moves int
	Rules []*rule.Rule
	// Taught is set if a move is one that a textbook would make there.
	Taught bool
	// Rewrites is set if a part changed its form, and not only its place.
	Rewrites bool

	foreign bool // the new line is made of things that are not on the page
}

// then returns the path followed by another.
func (p Path) then(q Path) Path {
	moves := p.Moves + q.Moves
	p = p.beside(q)
	p.Moves = moves
	return p
}

// beside returns the path with another made in the same line, in another place.
func (p Path) beside(q Path) Path {
	p.Moves, p.Rules = max(p.Moves, q.Moves), slices.Clip(p.Rules)
	for _, r := range q.Rules {
		if !slices.Contains(p.Rules, r) {
			p.Rules = append(p.Rules, r)
		}
	}
	p.Taught, p.Rewrites, p.foreign = p.Taught || q.Taught, p.Rewrites || q.Rewrites, p.foreign || q.foreign
	return p
}

// Gains reports whether a move on the path is taught to gain roots.
func (p Path) Gains() bool {
	return slices.ContainsFunc(p.Rules, func(r *rule.Rule) bool { return r.Gains })
}

// by returns a path of so many moves by the named rule.
func by(id string, moves int) Path { return Path{Moves: moves, Rules: []*rule.Rule{rule.ByID(id)}} }

// taught returns a path of one move that a textbook would make.
func taught(id string) Path {
	p := by(id, 1)
	p.Taught = true
	return p
}

// along returns the path through some steps of a plan.
func along(steps ...rule.Step) Path {
	var p Path
	for _, step := range steps {
		q := Path{Rules: []*rule.Rule{step.Rule}}
		if !step.Free {
			q.Moves, q.Taught = 1, true
		}
		p = p.then(q)
	}
	return p
}

// A Recogniser explains the lines of one task. It serves one goroutine.
type Recogniser struct {
	// Opening, if it is set, is that of the task.
	Opening *Opening

	task     *task.Task
	solver   *rule.Solver
	comparer *equiv.Comparer
	probe    *Probe
	numeric  bool // the task is of numbers alone, so that arithmetic is work
	tidied   map[term.Key]term.Key
}

// NewRecogniser returns a recogniser that shares a solver, a comparer and a probe with its caller.
func NewRecogniser(t *task.Task, solver *rule.Solver, comparer *equiv.Comparer, probe *Probe) *Recogniser {
	return &Recogniser{task: t, solver: solver, comparer: comparer, probe: probe, numeric: rule.IsArithmetic(t.Subject), tidied: map[term.Key]term.Key{}}
}

// A search is the work on one line.
type search struct {
	*Recogniser
	budget  *budget.Budget
	origins []Line
	reached map[reachKey][]state
	wide    int // the lines that it has left the plan from
	spent   int // the moves to the state that is being rewritten
}

// Explain finds the moves to a true line from some explained ones, the likeliest first.
func (r *Recogniser) Explain(b *budget.Budget, origins []Line, line Line) (Path, bool) {
	s := &search{Recogniser: r, budget: b, origins: origins, reached: map[reachKey][]state{}}
	explain := s.expression
	if line.Meaning.IsStatement() {
		explain = s.statement
	}
	if own := subjectOf(r.task); own != nil {
		explain = func(line Line) (Path, bool) { return own.explain(s, line) }
	}
	p, ok := explain(line)
	if ok {
		p = withChangeOfLetters(p, line)
		if moves := slices.DeleteFunc(slices.Clone(p.Rules), isTidying); len(moves) > 0 && !r.numeric {
			p.Rules = moves
		}
	}
	return p, ok
}

// isTidying reports whether a rule goes without saying beside any other.
func isTidying(r *rule.Rule) bool {
	return r.ID == "collect" || r.ID == "arithmetic" || r.ID == "reorder"
}

// withChangeOfLetters names the student's use of a letter of their own, which the meanings do not show.
func withChangeOfLetters(p Path, line Line) Path {
	p.Rules = slices.DeleteFunc(slices.Clone(p.Rules), func(r *rule.Rule) bool {
		return r.ID == "substitute" || r.ID == "substitute-back" || r.ID == "restore-letter"
	})
	before, after := p.From.Written != p.From.Meaning, line.Written != line.Meaning
	if before == after || slices.Contains(p.Rules, rule.ByID("substitution")) {
		return p
	}
	change := by("substitute-back", 0)
	change.Taught = p.From.Advanced
	if after {
		change = by("substitute", 0)
		change.Taught = line.Written.Size() < p.From.Written.Size() // to call x by another name is no work
	}
	change.From = p.From
	return change.then(p)
}

// Alike reports whether two terms differ only in what costs no move.
func (r *Recogniser) Alike(a, b *term.Term) bool {
	return term.Same(a, b) || !r.numeric && r.tidyKey(a) == r.tidyKey(b)
}

func (r *Recogniser) tidyKey(t *term.Term) term.Key {
	key, ok := r.tidied[t.Key()]
	if !ok {
		key = term.Tidy(t).Key()
		r.tidied[t.Key()] = key
	}
	return key
}

// answerLimit returns the most moves from a line to a finished answer.
func answerLimit(from Line) int {
	if from.Advanced && from.Written != from.Meaning && !slices.ContainsFunc(from.Written.Relations(), func(r *term.Term) bool {
		return r.Args[0].Op != term.Symbol || !r.Args[1].IsConstant()
	}) && from.Written.IsStatement() {
		return maxToAnswer + 1 // once one's own letters have values, going back to the unknowns is done in the head
	}
	if from.Advanced {
		return maxToAnswer
	}
	return maxToAnswerAtOnce
}
