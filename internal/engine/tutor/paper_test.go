package tutor

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// What may stand before a formula, after it, and on earlier lines. Words that doubt or deny are among them.
var (
	openings = strings.Split("||so |1) |• |- |Answer: |because |since |if |try |check: |it is not true that |by Newton's second law, |let |wrong: |"+
		"the total is |W = mg, |F = ma and |x = 5, so |значит, |так как |если |Ответ: |по закону Ома |пусть |let x be the mass; |case 1: |at the top |KE ", "|")
	closings = strings.Split("||.| (2)| ...(1)| (3 s.f.)| apples| of oxygen| per second| in all| (rejected)| is wrong|, because it starts from rest| or not|"+
		" ✓| ✗| (since x = 3)|, where k = 2| and y = 7| — ответ| (руб.)| не подходит| # true| roughly| at most| to the left| mol O2| each", "|")
	histories = strings.Split("F = ma|pV = nRT|W = mg|k = 7|g = 10|let x be the answer|E_k = mv^2/2|total = 3*4 = 12|Newton's second law|e = 2|n = m/M", "|")
)

// TestNothingAroundAFalseLineMakesItTrue dresses up false values, false formulas and false arithmetic.
func TestNothingAroundAFalseLineMakesItTrue(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	const linesEach = 60
	random := rand.New(rand.NewPCG(14, 2))
	pick := func(list []string) string { return list[random.IntN(len(list))] }
	for _, set := range slices.Concat(setsIn(t, "../../../testdata/pencil"), setsIn(t, "../../../testdata/paper")) {
		e := exerciseOf(t, set.ProblemPath(), set.Problem)
		for range linesEach {
			history := []string{pick(histories), pick(histories)}
			factor := []float64{0.37, 1.43, 2.9, 13.7}[random.IntN(4)]
			slot := int32(random.IntN(len(e.Quantities)))
			value := e.Measure(slot, e.Point[slot]*factor, 4).Text()
			var falsehood string
			switch sides := e.Formulas[random.IntN(len(e.Formulas))].Line.Chains[0].Sides; random.IntN(4) {
			case 0:
				falsehood = e.Name(slot) + " = " + value
			case 1:
				history, falsehood = append(history, "let z = "+e.Name(slot)), "z = "+value
			case 2:
				falsehood = fmt.Sprintf("%s = %v*(%s)", sides[0].Text(), factor, sides[1].Text())
			default:
				a, b := 11+random.IntN(80), 3+random.IntN(9)
				falsehood = fmt.Sprintf("%d*%d = %.0f", a, b, float64(a*b)*factor)
			}
			opening := pick(openings)
			if strings.HasPrefix(falsehood, "z") && strings.ContainsAny(opening, "lп") {
				continue // "let" may give z another meaning
			}
			a, line := e.Start(), opening+falsehood+pick(closings)
			for _, earlier := range history {
				reply(t, a, earlier)
			}
			if got := reply(t, a, line); got.Verdict == verdict.Correct {
				t.Errorf("%s, after %q: %s is correct (%s), read as %s", set.Path, history, line, got.Code, notation.Text(got.Line))
			}
		}
	}
}

func reply(t *testing.T, a *Attempt, line string) Reply {
	t.Helper()
	got, err := a.Step(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestAPreviewSaysOnlyWhatHangsOnNoVerdict(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../testdata/pencil/train.yaml")
	if err != nil {
		t.Fatal(err)
	}
	e := exerciseOf(t, "train.yaml", data)
	for line, want := range map[string]string{
		"u = 11 m/s":                          "u is v_0",
		"u = 23 m/s":                          "u is v_0",
		"w = 23 m/s":                          "",
		"let u = d; v^2 = 2au":                "u is d",
		"let u be something else; u = 11 m/s": "",
	} {
		for _, p := range []Preview{e.Start().Preview(line), e.NewReader().Preview(line)} {
			got := ""
			if p.Line != nil && p.Line.Legend != nil {
				got = p.Line.Legend.In("en")
			}
			if p.Message != nil || !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("%s: %v, %q; want %q", line, p.Message, got, want)
			}
		}
	}
}
