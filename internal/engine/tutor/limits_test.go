package tutor

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

const limitsProblem = `
quantities: {a: side, b: side, p: half the perimeter, S: area}
given: {a: 7, b: 11}
find: [p, S]
formulas: {sum: p = a + b, area: S = a*b}
`

func square(order int, entry string) string {
	row := strings.Repeat(entry+", ", order-1) + entry
	return "[" + strings.Repeat(row+"; ", order-1) + row + "]"
}

func mustStep(t *testing.T, a *Attempt, line string) Reply {
	t.Helper()
	reply, err := a.Step(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestLimitsOfALine(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "limits.yaml", []byte(limitsProblem))
	for _, c := range []struct {
		line string
		want verdict.Verdict
		says string
	}{
		{"p = a + b" + strings.Repeat("+0", 990), verdict.Correct, ""},
		{"p = a" + strings.Repeat("+b", 990), verdict.Incorrect, ""},
		{"p = a" + strings.Repeat("+b", 1<<20), verdict.Invalid, "2000"},
		{"p = " + strings.Repeat("(", 99) + "a + b" + strings.Repeat(")", 99), verdict.Correct, ""},
		{"p = " + strings.Repeat("(", 900) + "a" + strings.Repeat(")", 900), verdict.Invalid, "100"},
		{"p = 9" + strings.Repeat("^9", 900), verdict.Invalid, "100"},
		{"p = 9^9^9^9", verdict.Incorrect, ""},
		{"p = 1e999", verdict.Invalid, "large"},
		{"p = 1000000000!", verdict.Incorrect, ""},
		{"p = binomial(10^15, 10^14)", verdict.Incorrect, ""},
		{"p = tr(" + square(13, "1") + ")", verdict.Invalid, "12"},
		{"p = det(" + square(7, "a") + ")", verdict.Invalid, "6"},
		{"p = det(" + square(6, "a") + ")", verdict.Incorrect, ""},
		{"p = tr(" + square(2, "a") + "^17)", verdict.Invalid, "16"},
		{"p = tr(" + square(12, "a") + "^16)", verdict.Invalid, "large"},
		{"p = tr(" + square(6, "a") + "^-16)", verdict.Invalid, "large"},
		{strings.Repeat("det("+square(6, "a")+")"+strings.Repeat("=0", 30)+";", 8), verdict.Invalid, "large"},
	} {
		reply := mustStep(t, e.Start(), c.line)
		if said := reply.Message.In(message.English); reply.Verdict != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%.50s: %s: %.200s", c.line, reply.Verdict, said)
		}
	}
}

func TestDefinitionsCannotGrowWithoutEnd(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "limits.yaml", []byte(limitsProblem))
	for first, next := range map[string]string{
		"a + b":                       "z_%[1]d + z_%[1]d",
		"a*b":                         "min(" + strings.Repeat("z_%[1]d, ", 200) + "1)",
		square(2, "a"):                "z_%[1]d z_%[1]d",
		"det(" + square(6, "a") + ")": "z_%d",
	} {
		a, count := e.Start(), 0
		reply := mustStep(t, a, "let z_0 = "+first)
		for ; count < 100 && reply.Verdict == verdict.Correct; count++ {
			reply = mustStep(t, a, fmt.Sprintf("let z_%[2]d = "+strings.ReplaceAll(next, "%d", "%[1]d"), count, count+1))
		}
		if reply.Code != verdict.Shape || count == 0 {
			t.Errorf("%.30s: %s after %d definitions", next, reply.Code, count)
		}
		if reply := mustStep(t, a, "p = a + b"); reply.Verdict != verdict.Correct {
			t.Errorf("%.30s: the attempt cannot go on: %s", next, reply.Code)
		}
	}
}

func TestLimitOfSteps(t *testing.T) {
	t.Parallel()
	a := exerciseOf(t, "limits.yaml", []byte(limitsProblem)).Start()
	for i := range MaxSteps {
		line := []string{"p + %[1]d = a + b + %[1]d", "S = p + %d.5", "let z_%d = a*p", "%[1]d S = %[1]d a b"}[i%4]
		if reply := mustStep(t, a, fmt.Sprintf(line, i)); reply.Verdict == verdict.Invalid {
			t.Fatalf("step %d: %s", i, reply.Code)
		}
	}
	if reply := mustStep(t, a, "p = 18"); reply.Code != TooManySteps || reply.Progress != 1 {
		t.Errorf("got %s at progress %v", reply.Code, reply.Progress)
	}
}

func TestCancelledWorkChangesNothing(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "limits.yaml", []byte(limitsProblem))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewExercise(ctx, e.Problem, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("drawing a variant: %v", err)
	}
	a := e.Start()
	if _, err := a.Step(ctx, "let z = p = a + b"); !errors.Is(err, context.Canceled) || a.Progress() != 0 {
		t.Errorf("a step: %v at progress %v", err, a.Progress())
	}
	if reply := mustStep(t, a, "let z = a"); reply.Code != verdict.Definition {
		t.Errorf("the name was kept: %s", reply.Code)
	}
}

func TestStatementHasTheReadersUnits(t *testing.T) {
	t.Parallel()
	const file = "{statement: '{{v}}', quantities: {v: speed, u: speed}, given: {v: 72 km/h}, find: u, formulas: {f: u = 2*v}}"
	statement := exerciseOf(t, "units.yaml", []byte(file)).View().Statement
	if en, ru := statement.In(message.English), statement.In(message.Russian); !strings.Contains(en, "km") || !strings.Contains(ru, "км") {
		t.Errorf("got %s and %s", en, ru)
	}
}

func TestLimitsOfAProblem(t *testing.T) {
	t.Parallel()
	numbered := func(count int, format string) string {
		var b strings.Builder
		for i := range count {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	matrix := func(order int) string {
		row := "[" + strings.Repeat("1, ", order-1) + "1]"
		return "quantities: {A: matrix, s: trace}\nfind: s\nformulas: {f: s = tr(A)}\ngiven: {A: [" + strings.Repeat(row+", ", order-1) + row + "]}"
	}
	for says, file := range map[string]string{
		"too large":          "quantities: {x: unknown}\nfind: x\nformulas:\n" + numbered(1000, "  f%d: x = det("+square(6, "x")+")\n"),
		"too many spellings": "find: y\nformulas: {f: y = 2}\nquantities:\n  y:\n" + numbered(1000, "  "+strings.Repeat("αβγδ", 5)+"_%d:\n"),
		"at most 12":         matrix(13),
	} {
		if _, err := Compile("limits.yaml", []byte(file), nil); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %.200v, want %q", err, says)
		}
	}
	exerciseOf(t, "limits.yaml", []byte(matrix(12)))
}
