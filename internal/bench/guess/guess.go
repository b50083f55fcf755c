// Package guess plays recipes that need no knowledge of any formula, to measure what they earn.
//
// A recipe sees what a student sees: the names, the givens, and the verdicts on its own lines.
// Some are also handed every value, as if a friend had worked the same variant.
package guess

import (
	"context"
	"io/fs"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A Recipe is a way to try for marks.
type Recipe struct {
	Name string
	play func(*player)
}

// A Result is what a recipe earned on some problems.
type Result struct {
	Recipe
	Scores map[string]float64 // by file
}

// Mean returns the score on the average problem.
func (r Result) Mean() (mean float64) {
	for _, score := range r.Scores {
		mean += score / float64(len(r.Scores))
	}
	return mean
}

// Above counts the problems on which the score was over a limit.
func (r Result) Above(limit float64) (count int) {
	for _, score := range r.Scores {
		if score > limit {
			count++
		}
	}
	return count
}

// Play plays every recipe on one variant of each problem in a folder that is solved by formulas.
func Play(ctx context.Context, folder fs.FS, seed uint64) ([]Result, error) {
	files, err := fs.Glob(folder, "*.yaml")
	if err != nil {
		return nil, err
	}
	var results []Result
	for _, r := range recipes {
		results = append(results, Result{r, map[string]float64{}})
	}
	for _, file := range files {
		e, err := load(ctx, folder, file, seed)
		if err != nil {
			return nil, err
		}
		for _, r := range results {
			if e.Traced() {
				p := player{ctx: ctx, exercise: e, attempt: e.Start()}
				r.play(&p)
				r.Scores[file] = p.attempt.Score().Value
			}
		}
	}
	return results, ctx.Err()
}

func load(ctx context.Context, folder fs.FS, file string, seed uint64) (*tutor.Exercise, error) {
	data, err := fs.ReadFile(folder, file)
	if err != nil {
		return nil, err
	}
	p, err := tutor.Compile(file, data, folder)
	if err != nil {
		return nil, err
	}
	return tutor.NewExercise(ctx, p, seed)
}

// A player makes one attempt.
type player struct {
	ctx      context.Context
	exercise *tutor.Exercise
	attempt  *tutor.Attempt
	tries    int
}

// write takes a step, and returns its verdict.
func (p *player) write(line string) verdict.Verdict {
	reply, _ := p.attempt.Step(p.ctx, line) // Play reports a cancelled context
	return reply.Verdict
}

// mostTries is as many blind lines as anyone has patience for.
const mostTries = 300

// try writes a line that may well earn nothing, and reports whether it was accepted. It gives up after mostTries.
func (p *player) try(line string) bool {
	p.tries++
	return p.tries <= mostTries && p.write(line) == verdict.Correct
}

// unknowns returns the slots of those, in the order in which the author declared them.
func (p *player) unknowns() []int32 {
	return p.slots(func(q problem.Quantity) bool { return q.Role == problem.Unknown })
}

func (p *player) slots(wanted func(problem.Quantity) bool) (slots []int32) {
	for slot, q := range p.exercise.Quantities {
		if wanted(q) {
			slots = append(slots, int32(slot))
		}
	}
	return slots
}

func (p *player) name(slot int32) string { return p.exercise.Name(slot) }

// number writes a value to six digits, in brackets.
func number(value float64) string { return "(" + strconv.FormatFloat(value, 'g', 6, 64) + ")" }
