package balance

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The verdicts on students' lines are in the tutor's testdata/tasks/reactions.cases.

func TestHintsFinishFromAnyCoefficients(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, line := range []string{
		"balance H2 + O2 -> H2O",
		"balance Ca(OH)2 + H3PO4 -> Ca3(PO4)2 + H2O",
		"уравняйте KMnO4 + HCl = KCl + MnCl2 + H2O + Cl2",
		"balance Cu + HNO3 -> Cu(NO3)2 + NO + H2O",
		"balance Cr2O7^2- + Fe2+ -> Cr3+ + Fe3+ in acidic solution",
		"balance MnO4- + I- -> MnO2 + I2 in base",
	} {
		reaction := task.MustParse(line).Reaction
		for range 20 {
			w := New(reaction)
			var coefficients []*big.Rat
			for range reaction.Written.Terms {
				coefficients = append(coefficients, big.NewRat(1+random.Int64N(6), 1+random.Int64N(5)/4))
			}
			start := reaction.Written.With(coefficients).String()
			w.Judge(start)
			for steps := 0; !w.Solved(); steps++ {
				next := w.Plan()[0].Reaction.String()
				if out := w.Judge(next); out.Verdict != verdict.Correct || steps > len(reaction.Balanced.Terms) {
					t.Fatalf("from %s, step %d is %s, which is %s", start, steps+1, next, out.Verdict)
				}
			}
		}
	}
}

func TestRevealedLinesEarnNothingOfTheirOwn(t *testing.T) {
	w := New(task.MustParse("balance C4H10 + O2 -> CO2 + H2O").Reaction)
	var revealed []string
	for !w.Solved() {
		revealed = append(revealed, w.Plan()[0].Reaction.String())
		w.Judge(revealed[len(revealed)-1])
	}
	if e := w.Earned(revealed); e.Revealed < 0.999 || !e.AnswerRevealed {
		t.Errorf("it earns %+v", e)
	}
}

func TestTheTaskReadsBackInEachLanguage(t *testing.T) {
	for _, line := range []string{"Balance the equation: N2(g) + H2(g) <=> NH3(g).", "balance MnO4- + I- -> MnO2 + I2 in base"} {
		first := task.MustParse(line)
		for _, lang := range message.Languages() {
			if again, err := task.Parse(first.Text().In(lang)); err != nil || again.String() != first.String() {
				t.Errorf("%s reads back as %v: %v", first.Text().In(lang), again, err)
			}
		}
	}
}
