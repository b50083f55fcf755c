package tutor

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

const box = `
title: A box
statement: Find the volume of a box.
quantities: {a: length, b: width, h: height, S: base, V: volume}
given: {a: 3, b: 5, h: 7}
formulas:
  base: S = a b
  volume: V = S h
`

func TestScore(t *testing.T) {
	const whole, parts = "find: V\n", "parts: [{find: S}, {find: V, marks: 3}]\n"
	for _, c := range []struct {
		name, keys, lines string
		want              float64
		says              string
	}{
		{"nothing", whole, "", 0, "0% of 70% for the working"},
		{"in full", whole, "S = a b = 15|V = 15*7 = 105", 1, "30% of 30% for the answer"},
		{"working alone", whole, "V = a b h", 0.7, "0% of 30% for the answer"},
		{"a copied answer", whole, "V = 105", 0.1, "earns more with your own working"},
		{"an imitation", whole, "V = 210/2|V = a + b + 97", 0, "0% of 70%"},
		{"half the working", whole, "S = 15|V = S h = 105", 0.55, "35% of 70%"},
		{"follow-through", whole, "S = 3 + 5 = 8|V = 8*7 = 56", 0.175, "for working on correctly"},
		{"a revealed formula", whole, "?|?|?|S = a b|V = S h = 105", 0.55, "a hint gave some of it away"},
		{"gentle hints are free", whole, "?|?|??|V = a b h = 105", 1, "100%"},
		{"unless they cost", whole + "score: {hint_cost: 5%}\n", "?|??|??|V = a b h = 105", 0.9, "less 10% for 2 hints"},
		{"the answer alone counts", whole + "score: {answer: 1, bare_answer: 1}\n", "V = 105", 1, "100% of 100%"},
		{"one part of two", parts, "S = a b = 15", 0.25 + 0.75*0.35, "The score is 51%"},
	} {
		t.Run(c.name, func(t *testing.T) {
			a := exerciseOf(t, "box.yaml", []byte(box+c.keys)).Start()
			for line := range strings.FieldsFuncSeq(c.lines, func(r rune) bool { return r == '|' }) {
				if _, err := a.Respond(t.Context(), line, message.English); err != nil {
					t.Fatal(err)
				}
			}
			got := a.Score()
			if says := got.Explanation.In(message.English); math.Abs(got.Value-c.want) > 1e-9 || !strings.Contains(says, c.says) {
				t.Errorf("got %v, %q; want %v, %q", got.Value, says, c.want, c.says)
			}
		})
	}
}

func TestAnAllowedStepEarnsOneFormula(t *testing.T) {
	a := exerciseOf(t, "box.yaml", []byte(box+"find: V\n")).Start()
	reply, err := a.Allow(t.Context(), "S = 2a + 2b - 1")
	if err != nil || reply.Code != Allowed || reply.Progress != 0.5 {
		t.Fatalf("got %+v, %v", reply, err)
	}
	if next := step(t, a, "S = 15"); next.Verdict != verdict.Correct {
		t.Errorf("working on from it is %s", next.Verdict)
	}
}

func TestACancelledStepChangesNothing(t *testing.T) {
	a := exerciseOf(t, "box.yaml", []byte(box+"find: V\n")).Start()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := a.Step(ctx, "V = a b h = 105"); !errors.Is(err, context.Canceled) || a.Progress() != 0 || a.Solved() {
		t.Errorf("error %v, progress %v, solved %v", err, a.Progress(), a.Solved())
	}
}
