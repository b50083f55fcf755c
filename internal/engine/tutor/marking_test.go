package tutor

import (
	"math"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/spec"
)

func TestMarking(t *testing.T) {
	const (
		crate = `
quantities: {a: , b: , h: , S: , V: {digits: 3}}
given: {a: 3, b: 5, h: 8}
find: V
formulas: {base: S = a*b, volume: V = S*h}`
		whole   = "S = a b|V = S h = 120"
		guesses = "S = a/b|S = a + b|S = a - b|S = a h|S = b h|S = b/h|" + whole
	)
	usual, strict, off := spec.DefaultScoring(), spec.DefaultScoring(), spec.DefaultScoring()
	strict.FreeErrors, strict.ErrorCost, off.ErrorCost = 0, 0.5, 0
	e := exerciseOf(t, "crate.yaml", []byte(crate))
	for _, c := range []struct {
		name, lines string
		marking     Marking
		want        float64
	}{
		{"three are free, and one was mended", guesses, Marking{Rule: usual}, 0.82},
		{"a stricter rule", guesses, Marking{Rule: strict}, 0.1},
		{"the rule turned off", guesses, Marking{Rule: off}, 1},
		{"work that was set before the rule", guesses, Marking{Rule: strict, Lenient: true}, 1},
		{"tries under indexed names count", "S_1 = a/b|S_2 = a + b|S_3 = a - b|S_4 = a h|S_5 = b h|S_6 = a b|V = S h = 120", Marking{Rule: usual}, 0.82},
		{"unless they are used", "S_1 = a|S_2 = b|S_3 = S_1 S_2|V = S h = 120", Marking{Rule: strict}, 1},
		{"erased lines count", whole, Marking{Rule: usual, Erased: 5}, 0.82},
		{"follow-through and unreadable lines are free", "S = a + b|S = 8|V = 8*8|V = ((|" + whole, Marking{Rule: strict}, 1},
		{"with marking, a wrong line takes nothing back", whole + "|V = 125", Marking{Rule: usual}, 1},
		{"in an exam the last answer counts", whole + "|V = 125", Marking{Rule: usual, Exam: true}, 0.7},
		{"though it be the right one", "S = a b|V = S h|V = 125|V = 120", Marking{Rule: usual, Exam: true}, 1},
		{"and the last formula", "S = a b|S = a + b|V = S h", Marking{Rule: usual, Exam: true}, 0.35},
		{"which wrong arithmetic does not take back", "S = a b|S = 3*5 = 16|V = S h", Marking{Rule: usual, Exam: true}, 0.7},
	} {
		a := e.Start()
		for line := range strings.SplitSeq(c.lines, "|") {
			step(t, a, line)
		}
		if got := a.ScoreBy(c.marking).Value; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: the score is %g, want %g", c.name, got, c.want)
		}
	}
}

func TestHintsRoundAnAnswerAsAsked(t *testing.T) {
	for _, precision := range []string{"digits: 3", "digits: 1", "digits: 5", "decimals: 0", "decimals: 2"} {
		a := exerciseOf(t, "digits.yaml", []byte("quantities: {a: {unit: m}, d: {unit: m, "+precision+"}}\ngiven: {a: -14.2}\nfind: d\nformulas: {f: d = 2a}")).Start()
		for range 10 {
			if hint, _ := a.Hint(t.Context()); hint.Reveal != "" {
				step(t, a, hint.Reveal)
			}
		}
		if !a.Solved() {
			t.Errorf("%s: the hints do not solve it", precision)
		}
	}
}
