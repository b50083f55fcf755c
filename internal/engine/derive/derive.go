// Package derive judges a derivation: the working of a task, line by line.
//
// Each line is asked three questions, in this order:
//
//  1. Is it true? It is compared with the task, never with the line before, so any route will do.
//     It may be the whole task again, one case of it, or an aside. Package equiv decides.
//  2. Is it work? Package move looks for the moves that lead to it from the page.
//  3. How far has it come? Package rule counts the moves that remain.
//
// The lines that are true of one premise make a track. The task has one, and so has each
// false line: what is true on that track is follow-through. On "solve 3(x - 2) = 5x + 4":
//
//	3x - 2 = 5x + 4   false; package slip names the error, and a track opens
//	-2x = 6           false of the task, true on that track: follow-through
//	3x - 6 = 5x + 4   true, and one move from the task
//	x + 99 = 94       true, but no move gives it: a leap
//
// That is the common judge. A subject, such as calculus or matrices, reads a line before it does: it writes
// out its own names and shorthand, rules on what only it understands, and hands on the rest. The table
// is in subject.go, and a subject's files start with its name: calculus, limit, complex, matrix, rows, find, recipe.
// To follow a line through the code, start at [judging.judge] in read.go.
package derive

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The reasons for a verdict, besides those of package verdict and the IDs of wrong rules.
const (
	Move       verdict.Code = "move"        // it is explained, and useful
	NoNearer   verdict.Code = "no-nearer"   // it is explained, and gets nowhere
	Aside      verdict.Code = "aside"       // it is true, and not the task again
	GainsRoots verdict.Code = "gains-roots" // it has more solutions, by a move that is taught to gain them
	Leap       verdict.Code = "leap"        // it is true, and not explained
	ExtraRoot  verdict.Code = "extra-root"
	LostRoot   verdict.Code = "lost-root"
	RunOn      verdict.Code = "run-on" // arithmetic is chained as on a calculator
	Letter     verdict.Code = "letter" // it has a letter that means nothing
)

// Operations is the budget of one line, or of one hint.
const Operations = 2_000_000

// A Derivation is one student's working of a task. It serves one goroutine at a time.
type Derivation struct {
	task  *task.Task
	sheet sheet
}

// A sheet is all that the lines so far have left. A copy can be written on without harm to the original.
type sheet struct {
	main  []track // the task's; an identity has them in pairs, one from each side
	lane  int     // the one of main that the latest line was on
	sides []track // of equations that are solved on the side, such as an inequality's boundary
	slips []track // of the latest false lines
	lets  []rule.Let
	noted []*term.Term // the discriminants that have been worked out
	heads []*term.Term // the derivatives, limits and values of functions that have been
	end   ending
	names []name // of matrices
	rows  rowWork
	parts *realParts // the real system of a complex equation, once it is parted
	find  findWork

	recipe recipeWork

	calculus calculusNotes

	// staged is set by a subject that lays the working out in stages, so that there is no one line which it rewrites.
	staged bool
	// remembers is set once a line has been dear: see forget.go.
	remembers bool

	slack    float64 // the relative error that rounded lines have brought in
	offTrack bool    // the latest line that could be read was false, or a leap
	answered bool    // the answer that was stated last is right
	waiting  bool    // a false root stands alone on the page, and has not been checked
	granted  float64 // progress that a teacher gave for lines that earn none
	credits  []credit
}

// An ending is how a line ended, for the next to go on from with "=".
type ending struct {
	first, last *term.Term
	aside       bool
}

func (s *sheet) clone() sheet {
	c := *s
	c.main, c.sides, c.slips = slices.Clone(s.main), slices.Clone(s.sides), slices.Clone(s.slips)
	c.rows, c.find = s.rows.clone(), s.find.clone()
	return c
}

// appended is append for a slice that copies of a sheet share.
func appended[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// lastOf returns the last n of a list, or all of a shorter one.
func lastOf[T any](list []T, n int) []T { return list[max(len(list)-n, 0):] }

func withSubject(t *task.Task, subject *term.Term) *task.Task {
	other := *t
	other.Subject = subject
	return &other
}

// An Outcome is what is said of one line.
type Outcome struct {
	Verdict verdict.Verdict
	Code    verdict.Code
	Rules   []string // the IDs of its moves; never nil
	Message message.Phrase
	Span    notation.Span  // where it is at fault; empty if nowhere in particular
	Line    *notation.Line // as it was read; nil if it could not be
}

// A judging is the work on one line: a draft of the sheet, which is kept only if the work ends.
type judging struct {
	sheet
	task    *task.Task
	budget  *budget.Budget
	line    *notation.Line
	reduces bool // the line has a row reduction
	// allowed is set if a teacher vouches for the line, so that it is explained if it is true.
	allowed bool
	// narrower is set if the line is undefined on a stretch where the task is not: 2 ln x for ln x².
	narrower bool
	// movesOnly is set if nobody will read the lines of a plan.
	movesOnly bool
	// skipSlips is set while slips are not sought, and lacksSlip once one would have been: see [bestFrom].
	skipSlips, lacksSlip bool
}

func (d *Derivation) draft(ctx context.Context) *judging {
	return &judging{sheet: d.sheet.clone(), task: d.task, budget: budget.New(ctx, Operations)}
}

// Judge judges one line. It fails only if the context is cancelled, and nothing has then changed.
func (d *Derivation) Judge(ctx context.Context, text string) (Outcome, error) {
	return d.take(ctx, d.draft(ctx), text)
}

// Allow is Judge for a line that counts whatever the engine thinks of it.
// One that is not found true is paid as one move. What follows from a false one is still follow-through.
func (d *Derivation) Allow(ctx context.Context, text string) (Outcome, error) {
	j := d.draft(ctx)
	j.allowed = true
	return d.take(ctx, j, text)
}

func (d *Derivation) take(ctx context.Context, j *judging, text string) (Outcome, error) {
	return d.keep(ctx, j, j.judge(text), keyOf(d.task, text))
}

// keep makes a draft the sheet, once a line has been ruled on in it.
func (d *Derivation) keep(ctx context.Context, j *judging, r ruling, line func() term.Key) (Outcome, error) {
	if j.budget.Spent() && r.verdict != verdict.Correct { // a search that was cut short proves nothing
		j.sheet, r = d.sheet.clone(), undecided()
	}
	if j.allowed && r.verdict < verdict.Correct {
		if j.answered = d.sheet.answered; r.verdict != verdict.Incorrect {
			j.sheet = d.sheet.clone()
		}
		j.granted += 1 / max(j.main[0].length(j.budget), 1)
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	if r.verdict != verdict.Invalid && r.code != verdict.Remark {
		j.offTrack = r.verdict != verdict.Correct
	}
	if gain := j.progress() - d.sheet.progress(); gain > 0 {
		j.credits = appended(j.credits, credit{line, gain})
	}
	out := Outcome{Verdict: r.verdict, Code: r.code, Rules: []string{}, Message: j.wording(r, &d.sheet), Span: r.span, Line: j.line}
	for _, named := range r.rules {
		out.Rules = append(out.Rules, named.ID)
	}
	j.unburden()
	d.sheet = j.sheet
	return out, nil
}
