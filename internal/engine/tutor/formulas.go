package tutor

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/follow"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/engine/worked"
	"github.com/steptrace/steptrace/internal/message"
)

// formulaKind is the kind of problem that finds quantities, line by line, by the file's formulas.
type formulaKind struct {
	exercise   *Exercise
	tracer     *trace.Tracer
	diagnoser  *diagnose.Diagnoser
	baselines  baselines
	stated     *stated.Equations // nil if they make no task
	needs      *stated.Needs
	plans      graph.Memo[[]graph.Stage]
	neededRows graph.Memo[[]int]
	unread     func() lineReader // the reader that has had no lines
}

func newFormulaKind(e *Exercise) *formulaKind {
	tracer := trace.New(e.Model)
	k := &formulaKind{
		exercise: e, tracer: tracer, diagnoser: diagnose.New(tracer), baselines: newBaselines(e.Model),
		stated: stated.Pose(tracer), needs: stated.NewNeeds(tracer),
	}
	k.unread = sync.OnceValue(k.firstReader)
	return k
}

func (k *formulaKind) show(v *View) {
	v.Names, v.ListsNames, v.Working = k.exercise.declaredNames(), true, true
	v.Demands = k.exercise.formDemands(k.exercise.Sought)
}

func (k *formulaKind) start(name string) (work, error) {
	method, err := k.method(name)
	if err != nil {
		return nil, err
	}
	return k.begin(method), nil
}

// begin starts the work by a method. The baselines have no algebra, as their definitions have none.
func (k *formulaKind) begin(method judge.Method) *working {
	isOurs := method == k.tracer
	if isOurs && k.exercise.Calculus.Operations != nil {
		method = follow.Method(method)
	}
	w := &working{exercise: k.exercise, tracer: k.tracer, diagnoser: k.diagnoser, plans: &k.plans, neededRows: &k.neededRows, notes: judge.NewNotebook(k.exercise.Model, method)}
	w.notes.Slips = k.diagnoser.SlipPoints
	if !isOurs {
		return w
	}
	switch w.calculus = follow.Start(w.notes); {
	case k.stated != nil:
		w.algebra = k.stated.Start()
	case len(k.exercise.Stated) > 0:
		w.notes.AssumeStated()
	default:
		w.solving = k.needs.Start()
	}
	return w
}

func (k *formulaKind) reader() lineReader { return k.unread() }

func (k *formulaKind) firstReader() lineReader {
	notes := judge.NewNotebook(k.exercise.Model, k.tracer)
	notes.NumberAllRoots()
	return k.readerWith(notes)
}

func (k *formulaKind) readerWith(before *judge.Notebook) lineReader {
	return func(text string) (_ *notation.Line, next lineReader, _ error) {
		notes := before.Clone()
		line, err := k.exercise.readWithLegend(notes, text)
		if err == nil && notes.Skim(line) {
			next = k.readerWith(notes)
		}
		return line, next, err
	}
}

func (k *formulaKind) manner() manner { return byWorking }

func (k *formulaKind) uses() []int32 { return k.exercise.Told() }

func (k *formulaKind) traced() bool { return true }

// flaws also types each formula as a student's first step, which must earn it.
func (k *formulaKind) flaws(ctx context.Context) []review.Flaw {
	e := k.exercise
	flaws := review.Formulas(ctx, e.Variant, k.diagnoser.Slips())
	for i, f := range e.Formulas {
		if !f.Named() || f.Quoted || !e.Graph.Used(i) || e.OperationOf(i) != nil || f.OnlyDesignates() {
			continue
		}
		reply, err := k.begin(k.tracer).step(ctx, f.Equation.Text, ordinary)
		flaw := review.Flaw{Severity: review.Warning, Check: review.Uncredited, Pos: f.Equation.Pos}
		switch {
		case err != nil:
			return flaws
		case reply.Verdict != verdict.Correct:
			flaw.Severity = review.Fault
			flaw.Message = message.New("lint.refused").With("verdict", reply.Verdict.String()).WithPhrase("reply", reply.Message)
		case len(reply.Formulas) == 0:
			flaw.Message = message.New("lint.shows-nothing")
		case !slices.Contains(reply.Formulas, f.ID.Text):
			flaw.Message = message.New("lint.shows-others").With("others", strings.Join(reply.Formulas, ", "))
		default:
			continue
		}
		flaws = append(flaws, flaw)
	}
	return flaws
}

func (k *formulaKind) solutions(_ context.Context, limit int) Listing {
	e := k.exercise
	var l Listing
	l.Count, l.Exact = e.Graph.Count()
	for _, solution := range worked.List(e.Variant, limit) {
		var stages []string
		for _, stage := range e.Graph.Plan(solution) {
			var names []string
			for _, f := range stage.Formulas {
				names = append(names, cmp.Or(e.Formulas[f].ID.Text, e.Formulas[f].Equation.Text))
			}
			stages = append(stages, strings.Join(names, " & "))
		}
		l.Outlines = append(l.Outlines, strings.Join(stages, " → "))
	}
	return l
}

func (k *formulaKind) solution(ctx context.Context, index int) (Solution, bool) {
	listed := worked.List(k.exercise.Variant, index+1)
	if index >= len(listed) {
		return Solution{}, false
	}
	written := worked.Solve(k.exercise.Variant, listed[index])
	var s Solution
	for _, given := range written.Givens {
		s.Givens = append(s.Givens, k.value(given))
	}
	for _, answer := range written.Answers {
		s.Answers = append(s.Answers, k.answer(answer))
	}
	algebra := k.workedAlgebra(ctx, listed[index])
	var known []int32
	for i, step := range written.Steps {
		var lines []WorkedLine
		for _, f := range step.Formulas {
			if done := k.workedOperation(ctx, f.Formula, known); done != nil {
				lines = append(lines, done...)
				step.Finds = slices.DeleteFunc(slices.Clone(step.Finds), func(v worked.Value) bool { return v.Symbol.Implied })
				continue
			}
			line := k.line(f.Line)
			if line.Name = message.Verbatim(f.ID.Text); !f.Named() {
				line.Name = message.New("graph.stated")
			}
			if lines = append(lines, line); f.WithNumbers != nil {
				lines = append(lines, k.line(f.WithNumbers))
			}
		}
		if slices.ContainsFunc(step.Formulas, func(f worked.Formula) bool { return !f.Named() }) {
			lines, algebra = append(lines, algebra...), nil
		}
		for _, found := range step.Finds {
			if i < len(written.Steps)-1 { // later steps use more digits than an answer may have
				lines = appendNew(lines, k.value(found))
			}
			lines = appendNew(lines, k.answer(found))
			known = append(known, found.Symbol.Slots()...)
		}
		s.Steps = append(s.Steps, lines)
	}
	return s, true
}

// appendNew adds a line unless it repeats the last.
func appendNew(lines []WorkedLine, line WorkedLine) []WorkedLine {
	if line.Text.In(message.English) == lines[len(lines)-1].Text.In(message.English) {
		return lines
	}
	return append(lines, line)
}

func (k *formulaKind) value(v worked.Value) WorkedLine {
	if v.Amount == nil {
		return WorkedLine{Text: message.New("solutions.in-letters").With("name", v.Symbol.Text)}
	}
	return k.line(cmp.Or(k.exercise.finished(v), v.Line()))
}

// answer is value, rounded if the problem asks for that.
func (k *formulaKind) answer(v worked.Value) WorkedLine {
	if line := k.exercise.roundedAnswer(v); line != nil {
		return k.line(line)
	}
	return k.value(v)
}

func (k *formulaKind) line(line *notation.Line) WorkedLine {
	return WorkedLine{Text: typedLine{k.exercise.Vocabulary, line}, Line: line}
}

// A typedLine is a line as calculator text, with its units in the reader's language.
type typedLine struct {
	names *notation.Vocabulary
	line  *notation.Line
}

func (t typedLine) In(lang message.Language) string { return t.names.Text(t.line.In(lang)) }
