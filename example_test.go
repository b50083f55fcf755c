package steptrace_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"sync"

	"github.com/steptrace/steptrace"
)

func Example() {
	ctx := context.Background()
	problem, err := steptrace.Load("distance")
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := problem.Start(ctx, steptrace.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range []string{
		"(c,c) = 16/2",
		"(c,c) = (1-3)^2 + (2-4)^2 = 8",
		"p(a,b) = |c| = sqrt(8)",
	} {
		result, err := attempt.Step(ctx, step)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Verdict, result.Formulas, attempt.Progress())
	}
	fmt.Println("solved:", attempt.Solved())
	// Output:
	// suspicious [] 0
	// correct [square difference] 0.5
	// correct [distance length] 1
	// solved: true
}

const speed = `
title: Speed
statement: A cyclist rides {{s}} in {{t}}. Find the speed.
quantities:
  s: {about: distance, unit: km}
  t: {about: time, unit: h}
  v: {about: speed, unit: km/h}
given:
  s: {from: 30, to: 90, step: 6}
  t: {one_of: [2, 3]}
find: v
formulas:
  speed: s = v t
`

// One problem serves a whole class, and each student has a variant of their own.
func ExampleProblem_Start() {
	problem, err := steptrace.Parse("speed.yaml", []byte(speed))
	if err != nil {
		log.Fatal(err)
	}
	verdicts := make([]steptrace.Verdict, 3)
	var class sync.WaitGroup
	for student := range verdicts {
		class.Go(func() {
			ctx := context.Background()
			attempt, err := problem.Start(ctx, steptrace.Options{Seed: uint64(student)})
			if err != nil {
				log.Fatal(err)
			}
			result, err := attempt.Step(ctx, `v = \frac{s}{t}`)
			if err != nil {
				log.Fatal(err)
			}
			verdicts[student] = result.Verdict
		})
	}
	class.Wait()
	fmt.Println(verdicts)
	// Output: [correct correct correct]
}

func ExampleAttempt_Hint() {
	ctx := context.Background()
	problem, err := steptrace.Parse("speed.yaml", []byte(speed))
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := problem.Start(ctx, steptrace.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var hint steptrace.Hint
	for hint.Reveal == "" {
		if hint, err = attempt.Hint(ctx); err != nil {
			log.Fatal(err)
		}
		fmt.Println(hint.Text)
	}
	if _, err := attempt.Step(ctx, hint.Reveal); err != nil {
		log.Fatal(err)
	}
	score, _ := attempt.Score()
	fmt.Println("progress", attempt.Progress(), "score", score)
	// Output:
	// Next, find v (speed).
	// Look for a formula that links s, t, v.
	// Write this formula: s = v*t
	// progress 1 score 0
}

func ExampleFaults() {
	_, err := steptrace.Parse("square.yaml", []byte(`
title: The side of a square
statement: Find the side of a square of area 9.
quantities: {A: area, x: side}
given: {A: 9}
find: x
formulas:
  area: A = x^2
`))
	if faults, ok := errors.AsType[steptrace.Faults](err); ok {
		fmt.Println(faults[0].Path, "line", faults[0].Line)
	}
	// Output: square.yaml line 4
}

func ExampleTask() {
	ctx := context.Background()
	problem, err := steptrace.Task("solve 3(x - 2) = 5x + 4")
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := problem.Start(ctx, steptrace.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := attempt.Step(ctx, "3x - 6 = 5x + 4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Rules)

	_, err = steptrace.Task("solve v = a t")
	fmt.Println(err)
	// Output:
	// correct [expand]
	// task:1:7: I can't tell which of a, t, v to solve for. Say so at the end: for a.
}

func ExampleAttempt_Choices() {
	ctx := context.Background()
	problem, err := steptrace.Load("speed-camera")
	if err != nil {
		log.Fatal(err)
	}
	attempt, err := problem.Start(ctx, steptrace.Options{})
	if err != nil {
		log.Fatal(err)
	}
	choice := attempt.Choices()[0]
	fmt.Println(choice.Part, choice.Options)
	result, err := attempt.Step(ctx, choice.Part+") "+choice.Options[1].Key)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict)
	// Output:
	// b [{A Yes} {B No}]
	// correct
}
