package tutor

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// taskKind is the kind of problem that one line states, and whose working is a derivation.
type taskKind struct {
	exercise *Exercise
	task     problem.Task
	opening  *derive.Opening
}

func newTaskKind(e *Exercise, t problem.Task) (kind, error) {
	opening := derive.Open(t.Task)
	if why := opening.Misfit(); why != nil {
		return nil, e.Fault(t.Source.Line.Pos, why)
	}
	return &taskKind{e, t, opening}, nil
}

func (k *taskKind) show(v *View) {
	v.Statement, v.Working = message.Lines{v.Statement, taskStatement{k.task.Shown}}, true
	opening := k.task.Shown.Subject
	if k.task.Verb == task.Show {
		opening, _ = opening.Sides()
	}
	if k.task.Verb == task.Find {
		opening = k.task.Shown.Goals[0].Of
	}
	v.Tasks = []TaskView{{Opening: opening.String(), Solves: k.task.Verb == task.Solve, Finds: k.task.Verb == task.Find}}
	k.showNotation(&v.Tasks[0])
	if k.task.Verb == task.Determine { // its working has no one line to start from, and names of its own
		v.Tasks[0].Opening, v.Tasks[0].Finds = "", true
		return
	}
	v.ListsNames = len(k.task.Givens) > 0
	declared := k.exercise.declaredNames()
	for _, letter := range append(slices.Sorted(maps.Keys(k.task.Givens)), term.Letters(k.task.Subject)...) {
		name := Notation{Name: letter, LaTeX: term.Letter(letter).LaTeX(), About: message.Message{}}
		if i := slices.IndexFunc(declared, func(n Notation) bool { return n.Name == letter }); i >= 0 {
			name.About = declared[i].About
		}
		name.Sought = slices.Contains(k.task.Unknowns, letter)
		v.Names = append(v.Names, name)
	}
}

// A taskStatement is typeset only when it is read, which the answer to a step never does.
type taskStatement struct{ task *task.Task }

func (s taskStatement) In(lang message.Language) string { return s.task.Statement().In(lang) }

func (s taskStatement) Typeset(lang message.Language) string {
	return message.Typeset(s.task.Statement(), lang)
}

func (k *taskKind) showNotation(v *TaskView) {
	t := k.task
	v.Calculus, v.Reduces = t.Variable != "" && !t.Property.IsElementary(), t.Verb == task.Reduce
	v.Equations, v.Unknowns = len(t.Subject.Conditions()), len(t.Unknowns)
	v.Matrices = t.Subject.Has(term.Matrix) && t.Axes == 0 || v.Unknowns > 2
	letters := []string{"i", "j", "k"}[:t.Axes]
	if t.Complex {
		letters = append(letters, "i")
	}
	if v.Calculus {
		letters = append(letters, t.Variable)
	}
	if t.SeeksEigenvalues() { // a phone has no key for it
		letters = append(letters, "lambda")
	}
	for _, letter := range letters {
		v.Letters = append(v.Letters, Notation{Name: letter, LaTeX: term.Letter(letter).LaTeX()})
	}
}

// start ignores the method, as a task has no formulas to trace.
func (k *taskKind) start(string) (work, error) { return &deriving{k, k.opening.Begin()}, nil }

func (k *taskKind) reader() lineReader {
	return eachAlone(func(text string) (*notation.Line, error) { return notation.Read(text, k.task.Vocabulary()) })
}

func (k *taskKind) manner() manner { return byWorking }

func (k *taskKind) uses() []int32 { return k.task.Uses }

func (k *taskKind) traced() bool { return false }

func (k *taskKind) flaws(ctx context.Context) []review.Flaw {
	return review.Task(ctx, k.exercise.Variant, k.task)
}

func (k *taskKind) solutions(ctx context.Context, limit int) Listing {
	lines, ok := k.opening.Solution(ctx)
	if !ok {
		return Listing{Count: new(big.Int)}
	}
	var moves []string
	for _, line := range lines {
		moves = append(moves, line.Rule.ID)
	}
	return Listing{Outlines: []string{strings.Join(slices.Compact(moves), " → ")}[:min(limit, 1)], Count: big.NewInt(1), Exact: true}
}

func (k *taskKind) solution(ctx context.Context, index int) (Solution, bool) {
	lines, ok := k.opening.Solution(ctx)
	if !ok || index > 0 || len(lines) == 0 {
		return Solution{}, false
	}
	var s Solution
	for _, line := range lines {
		read, _ := notation.Read(line.Text, k.task.Vocabulary()) // the tutor wrote it
		s.Steps = append(s.Steps, []WorkedLine{{Text: message.Verbatim(line.Text), Line: read, Name: line.Rule.Name(), Move: Move{Rule: line.Rule.ID}}})
		if line.Answer {
			s.Answers = append(s.Answers, WorkedLine{Text: k.task.Vocabulary().Formula(line.Text), Line: read})
		}
	}
	if s.Answers != nil {
		return s, true
	}
	answer := lines[len(lines)-1].Line
	if k.task.Verb == task.Show {
		answer = k.task.Subject
	}
	if k.task.Verb == task.Find {
		answer = derive.Findings(ctx, k.task.Task)
	}
	s.Answers = []WorkedLine{{Text: answer.Formula(), Line: answer.Line()}}
	return s, true
}

// deriving is the work on a [taskKind].
type deriving struct {
	kind       *taskKind
	derivation *derive.Derivation
}

func (w *deriving) step(ctx context.Context, text string, m mode) (Reply, error) {
	judge := w.derivation.Judge
	if m == allowed {
		judge = w.derivation.Allow
	}
	out, err := judge(ctx, text)
	if err != nil {
		return Reply{}, err
	}
	if m == allowed && out.Verdict < verdict.Correct {
		out = derive.Outcome{Verdict: verdict.Correct, Code: Allowed, Rules: []string{}, Message: message.New("step.allowed"), Line: out.Line}
	}
	reply := Reply{Verdict: out.Verdict, Code: out.Code, Formulas: []string{}, Rules: out.Rules, Message: out.Message, Span: out.Span, Line: out.Line}
	if t := w.kind.task; w.kind.exercise.Results != nil {
		isAside := func(s statement) bool { return t.Verb == task.Solve && !slices.Contains(t.Unknowns, s.name) }
		reply.states = slices.DeleteFunc(statementsIn(out.Line, nil), isAside)
	}
	return reply, nil
}

func (w *deriving) read(text string) (*notation.Line, error) {
	return notation.Read(text, w.kind.task.Vocabulary())
}

func (w *deriving) progress() float64 { return w.derivation.Progress() }

func (w *deriving) solved() bool { return w.derivation.Solved() }

func (w *deriving) shown() []int { return nil }

// openingHints returns the author's own on a task, as long as the student has yet to begin.
func (e *Exercise) openingHints(t problem.Task, progress float64) (hints []message.Phrase) {
	if progress > 0 {
		return nil
	}
	for _, hint := range t.Source.Hints {
		hints = append(hints, e.Fill(hint))
	}
	return hints
}

func (w *deriving) nextHints(ctx context.Context) ladder {
	next, ok := w.derivation.Next(ctx)
	if !ok {
		return ladder{}
	}
	l := ladder{topic: next.Topic, rule: next.Rule, rungs: w.kind.exercise.openingHints(w.kind.task, w.progress())}
	if l.rungs = append(l.rungs, next.Rungs...); next.Reveal != "" {
		l.reveal = func() revelation {
			return revelation{message.New("deriving.reveal").WithPhrase("step", w.kind.task.Vocabulary().Formula(next.Reveal)), next.Reveal, giveaway{Rewrites: []string{next.Reveal}}}
		}
	}
	return l
}

func (w *deriving) plan(ctx context.Context) message.Phrase {
	var moves message.List
	for _, move := range w.derivation.Remaining(ctx) {
		moves = append(moves, move.Name())
	}
	switch {
	case w.progress() == 1:
		return nil
	case moves == nil:
		return message.New("derive.no-plan")
	}
	return message.New("deriving.plan").WithPhrase("moves", moves)
}

func (w *deriving) score(scoring marking, given *giveaway) Score {
	return scoreOfTask(scoring, w.derivation.Earned(union(slices.Clone(given.Rewrites), given.lines)))
}

func scoreOfTask(scoring marking, earned derive.Earned) Score {
	answered := 0.0
	switch {
	case earned.Answered && earned.AnswerRevealed:
		answered = scoring.Revealed
	case earned.Answered:
		answered = 1
	}
	e := earn(scoring, earned.Working-(1-scoring.Revealed)*earned.Revealed, scoring.FollowThrough*earned.FollowThrough, answered)
	return Score{Value: e.total(), Explanation: e.reasons(scoring, circumstances{earned.Revealed > 0, earned.Answered, earned.AnswerRevealed})}
}

// explain sets the answer, and the tutor's own next line, beside a line that was not credited.
func (w *deriving) explain(reply Reply) message.Phrase {
	if reply.Verdict == verdict.Correct || reply.Verdict == verdict.Invalid {
		return nil
	}
	ctx := context.Background() // the work on a task is bounded
	var said message.Sentences
	if s, ok := w.kind.solution(ctx, 0); ok && reply.Verdict < verdict.Unsupported {
		said = append(said, message.New("deriving.explain-answer").WithPhrase("answer", s.Answers[0].Text))
	}
	if next, ok := w.derivation.Next(ctx); ok && next.Reveal != "" {
		said = append(said, message.New("deriving.explain-next").WithPhrase("step", w.kind.task.Vocabulary().Formula(next.Reveal)).WithPhrase("rule", rule.ByID(next.Rule).Name()))
	}
	if said == nil {
		return nil
	}
	return said
}
