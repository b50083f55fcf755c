package tutor

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

const (
	linearTask = "task: solve 3(x - 2) = 5x + 4\n"
	threeParts = `
quantities: {v: {unit: m/s}, t: {unit: s}, s: {unit: m}}
given: {v: 20, t: 3, k: 5}
formulas: {way: s = v*t}
parts:
  - {task: expand (x + k)(x - 2), marks: 2}
  - {find: s}
  - {task: solve 2x + k = 11}
`
	twoEquations = "parts: [{task: solve 2x + 1 = 7}, {task: solve 3x - 2 = 10}]\n"
)

// A line is "PART | STEP => EXPECTED", where PART is the one that it must go to; or "?" for a hint.
var attemptsAtTasks = []struct{ name, file, lines string }{
	{"honest work", linearTask, `
		| 3x - 6 = 5x + 4 => correct expand progress>0 progress<1
		| -2x = 10        => correct unsolved
		| x = -5          => correct solved score=1`},
	{"a bare answer", linearTask, "| x = -5 => unsupported solved progress=0 score=0.1"},
	{"follow-through earns less than working", linearTask, `
		| 3x - 2 = 5x + 4 => incorrect score=0
		| -2x = 6         => incorrect code=follow-through
		| x = -3          => incorrect code=follow-through score>0 score<0.35`},
	{"the file's own rule", linearTask + "score: {answer: 1, bare_answer: 1, hint_cost: 10%}", "?\n| x = -5 => unsupported score=0.9"},
	{"parts in order need no labels", threeParts, `
		a | x^2 - 2x + 5x - 10 => correct expand
		a | = x^2 + 3x - 10    => correct progress=0.5 score=0.5 unsolved
		b | s = v t = 60 m     => correct way progress=0.75
		c | 2x = 6             => correct
		c | x = 3              => correct solved score=1`},
	{"a true line finds its part", threeParts, `
		c | 2x = 6             => correct
		b | s = v t            => correct way
		c | x = 3              => correct
		a | x^2 + 3x - 10      => correct score>0.85`},
	{"a line goes on from a part that it has finished", threeParts, `
		b | b) s = v t = 60 m => correct way
		b | = 0.06 km         => correct`},
	{"a false line leaves a finished part alone", twoEquations, `
		a | 2x = 6  => correct
		a | x = 3   => correct score=0.5
		b | 3x = 8  => incorrect score=0.5
		a | x = 3   => correct score=0.5`},
	{"a label is obeyed", twoEquations, `
		a | a) x = 4    => incorrect score=0
		b | (B) 3x = 12 => correct
		a | a)          => correct code=remark
		a | 2x = 8      => incorrect`},
}

func TestAttemptsAtTasks(t *testing.T) {
	t.Parallel()
	for _, c := range attemptsAtTasks {
		e := exerciseOf(t, c.name, []byte(c.file))
		a, replayed := e.Start(), e.Start()
		for line := range strings.Lines(strings.TrimSpace(c.lines)) {
			part, text, isStep := strings.Cut(line, "|")
			if !isStep {
				hint, _ := a.Hint(t.Context())
				if err := replayed.Recall(hint.Receipt); err != nil {
					t.Fatal(err)
				}
				continue
			}
			want, err := spec.ParseExpectation(text)
			if err := errors.Join(err, replayed.Replay(t.Context(), want.Step.Text)); err != nil {
				t.Fatal(err)
			}
			reply := mustStep(t, a, want.Step.Text)
			if why := reply.Unexpected(want); why != nil {
				t.Errorf("%s: %s: %s", c.name, want.Step.Text, why.In(message.English))
			}
			if reply.Part != strings.TrimSpace(part) || replayed.Score().Value != reply.Score {
				t.Errorf("%s: %s went to part %q, and scores %g, or %g replayed", c.name, want.Step.Text, reply.Part, reply.Score, replayed.Score().Value)
			}
		}
	}
}

func TestRevealsFinishTasksAndEarnNothing(t *testing.T) {
	t.Parallel()
	for _, file := range []string{linearTask + "hints: Mind the bracket.", threeParts, twoEquations, "parts: [{task: solve 2x = 6}, {task: solve 2x = 6}]"} {
		e := exerciseOf(t, "p", []byte(file))
		a, recalled := e.Start(), e.Start()
		for asked := 0; a.Progress() < 1 || !a.Solved(); asked++ {
			hint, err := a.Hint(t.Context())
			if err := errors.Join(err, recalled.Recall(hint.Receipt)); err != nil || asked == 50 {
				t.Fatalf("%s: stuck at %q: %v", file, hint.Text.In(message.English), err)
			}
			if asked == 0 && strings.Contains(file, "hints") != (hint.Text.In(message.English) == "Mind the bracket.") {
				t.Errorf("%s: the first hint is %q", file, hint.Text.In(message.English))
			}
			if hint.Reveal != "" {
				mustStep(t, a, hint.Reveal)
				mustStep(t, recalled, hint.Reveal)
			}
		}
		if a.Score().Value != 0 || recalled.Score().Value != 0 || a.Plan().Receipt != "" {
			t.Errorf("%s: the score is %g, and %g recalled", file, a.Score().Value, recalled.Score().Value)
		}
	}
}

func TestAllowingAFalseLineKeepsItsFollowThrough(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "p", []byte("task: solve 3(x - 2) = 5x + 4"))
	plain, allowed := e.Start(), e.Start()
	_, _ = plain.Step(t.Context(), "3x - 2 = 5x + 4")
	_, _ = allowed.Allow(t.Context(), "3x - 2 = 5x + 4")
	for _, line := range []string{"-2x = 6", "x = -3"} {
		without, _ := plain.Step(t.Context(), line)
		if with, err := allowed.Step(t.Context(), line); err != nil || with.Code != verdict.FollowThrough || with.Score <= without.Score || with.Score >= 0.7 {
			t.Errorf("%s: got %s for %v, and %v with no allowance: %v", line, with.Code, with.Score, without.Score, err)
		}
	}
}

func TestAnAllowedLineOfATaskCounts(t *testing.T) {
	t.Parallel()
	for _, file := range []string{linearTask, twoEquations} {
		reply, err := exerciseOf(t, "p", []byte(file)).Start().Allow(t.Context(), "7x = 1")
		if err != nil || reply.Verdict != verdict.Correct || reply.Code != Allowed || reply.Progress == 0 || reply.Solved {
			t.Errorf("%s: got %+v, %v", file, reply, err)
		}
	}
}

func TestPreviewsOfPartsKeepTheirColumns(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "p", []byte(threeParts))
	for _, preview := range []func(string) Preview{e.Start().Preview, e.NewReader().Preview} {
		if got := preview("c) 2x = 6"); got.LaTeX != "2x = 6" {
			t.Errorf("got %+v", got)
		}
		if got := preview("(b) s = @"); got.Span.Start != 8 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestTheViewOfATask(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "p", []byte("statement: Take care.\ntask: solve a(x - b) = c x\ngiven: {a: 4, b: -5, c: 1}"))
	v := e.View()
	if got := v.Statement.In(message.English); got != "Take care.\nSolve $4\\left(x + 5\\right) = x$." {
		t.Errorf("the statement is %q", got)
	}
	if e.Title().In(message.Russian) != "Уравнение" || len(v.Names) != 1 || !v.Names[0].Sought || v.ListsNames || !v.Working || e.Traced() {
		t.Errorf("the view is %+v", v)
	}
	if v = exerciseOf(t, "p", []byte(twoEquations)).View(); !v.Labelled || v.Parts[1].Ask.In(message.English) != "Solve $3x - 2 = 10$." {
		t.Errorf("the view is %+v", v)
	}
}

func TestVariantsOfTasksHaveTidyRoots(t *testing.T) {
	t.Parallel()
	for file, answer := range map[string]string{
		"task: solve a x + b = c\ngiven: {a: {from: -6, to: 6}, b: {from: -9, to: 9}, c: {from: 1, to: 30}}\nquantities: {x: {integer: true, where: x < 0}}": `^x = -\d+$`,
		"task: solve x^2 + p x + q = 0\ngiven: {r: {from: 1, to: 7}, s: {from: 1, to: 7}}\nformulas: {sum: p = -r - s, product: q = r*s}":                    `^x = \d or x = \d$`,
		"task: solve x + y = a; x - y = b\ngiven: {a: {from: 1, to: 20}, b: {from: -9, to: 9}}\nquantities: {x: {integer: true}, y: {where: y > x}}":         `^[xy] = -?\d+(,| and) [xy] = \d+$`,
	} {
		p, err := Compile("p", []byte(file), nil)
		if err != nil {
			t.Fatal(err)
		}
		statements := map[string]bool{}
		for seed := range uint64(10) {
			e, err := NewExercise(t.Context(), p, seed)
			if err != nil {
				t.Fatal(err)
			}
			statements[e.Tasks[0].String()] = true
			if s, ok := e.Solution(t.Context(), 0); !ok || !regexp.MustCompile(answer).MatchString(s.Answers[0].Text.In(message.English)) {
				t.Errorf("%s comes to %v", e.Tasks[0], s.Answers)
			}
		}
		if len(statements) < 5 {
			t.Errorf("%s has only the variants %v", file, statements)
		}
	}
}

func TestTasksThatCannotBeSet(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"task: solve x/a = 2\ngiven: {a: 0}":                           "p:1:7: The task divides by zero",
		"task: solve a x = 2\ngiven: {a: 0}":                           "p:1:7: With these numbers the task has no x",
		"task: solve 2x = 3\nquantities: {x: {integer: true}}":         "p:1:7: No draw gives an answer",
		"task: solve 2x = c\nformulas: {f: c = sqrt(2)}":               "p:2:15: c comes to 1.41421",
		"task: solve 2x = c\nquantities: {d: }\nformulas: {f: c = 2d}": "p:3:15: The task needs a value for c",
		"task: solve 2x = 3 for x\ngiven: {x: 1}":                      "p:1:24: x is given",
	} {
		p, err := Compile("p", []byte(file), nil)
		if err == nil {
			_, err = NewExercise(t.Context(), p, 0)
		}
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}
