// Package vary finds variants of a task: the same exercise with other numbers, and no harder.
//
// Numbers are proposed, and the tutor's own solution decides. A proposal is kept if it is
// solved by the same moves as the task, through numbers of a like size, to an answer of the
// same form (see [shape]). So no kind of task needs a rule of its own.
//
// Proposals come from two sources, and whichever has fared better is asked next. One draws
// numbers near the task's. That suits "expand (x + 2)(x - 5)", where almost any will do, but few
// draws of "solve x^2 - 5x + 6 = 0" have whole roots. The other works back from the answer, as a
// teacher would (see [ties]). It names the numbers of the task and of its answer,
//
//	x^2 - b x + c = 0        x = r or x = s
//
// notes that r² - br + c = 0 and s² - bs + c = 0, draws the small numbers r = 3 and s = 4,
// and solves for the rest: b = 7 and c = 12.
//
// A variant is the author's own line with other digits in it, so its words, signs and exponents stay.
package vary

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// Usual is how many variants are sought unless the author says otherwise.
const Usual = 11

// The bounds of a search, for each variant that is wanted. They count work and not time,
// so that a slow machine finds the same variants.
const (
	proposalsEach = 120
	plansEach     = 12
	// sizeEach bounds the numbers, letters and operations in all those plans, which is near to what they cost.
	sizeEach = 700
	// costOfFailure is in plans. The tutor tries every route before it gives up.
	costOfFailure = 5
)

// Task returns up to count variants of a task's line, which are the same for the same seed.
// If there are none, the error is a [message.Message] that says why, or else that of
// [task.Parse] or of the context.
func Task(ctx context.Context, line string, count int, seed uint64) ([]string, error) {
	t, err := task.Parse(line)
	if err != nil {
		return nil, err
	}
	s := search{pattern: patternOf(line, t), random: rand.New(rand.NewPCG(seed, 0x7a21)), tried: map[string]bool{line: true}}
	if len(s.pattern.numbers) == 0 || isFormula(t, s.pattern) {
		return nil, message.New("variants.no-numbers")
	}
	var solved bool
	if s.shape, solved = shapeOf(ctx, t); solved {
		s.run(ctx, t, count)
	}
	found := slices.Concat(s.found, s.repeats)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !solved:
		return nil, message.New("variants.no-plan")
	case len(found) == 0:
		return nil, message.New("variants.none-found")
	}
	return found[:min(len(found), count)], nil
}

type search struct {
	pattern pattern
	shape   shape
	random  *rand.Rand
	plans   int // that may still be made

	tried   map[string]bool
	written []term.Key // of what has been tried, whatever the order of its terms
	kept    [][]int    // the numbers of the task, and of each variant
	answers []term.Key
	// found have answers of their own. The repeats share one, and only make up the count.
	found, repeats []string
}

// A source proposes numbers, or nil.
type source struct {
	propose    func() []int
	cost, wins int
}

func (s *search) run(ctx context.Context, t *task.Task, count int) {
	const costOfPlan = 10 // in proposals
	s.kept, s.answers = [][]int{s.pattern.values()}, []term.Key{s.shape.answer.Key()}
	s.written = []term.Key{t.Operands().Key()}
	sources := []*source{{propose: s.nearby}}
	if ties := tiesOf(t, s.pattern, s.shape.answer); ties != nil {
		sources = slices.Insert(sources, 0, &source{propose: func() []int { return ties.propose(s.random) }})
	}
	count = max(count, 1)
	effort := max(count, Usual)
	s.plans = min(plansEach*effort, max(sizeEach*effort/s.shape.size, 2*effort))
	for range proposalsEach * effort {
		if len(s.found) == count || len(s.repeats) >= 3*count || s.plans <= 0 || ctx.Err() != nil {
			return
		}
		best := slices.MinFunc(sources, func(a, b *source) int { return a.cost*(b.wins+1) - b.cost*(a.wins+1) })
		best.cost++
		values := best.propose()
		if line, variant := s.read(values); variant != nil {
			s.plans--
			if best.cost += costOfPlan; s.keep(ctx, line, variant, values) {
				best.wins++
			}
		}
	}
}

// nearby draws numbers near the task's. Where good ones are rare they often lie close
// together, so half of the draws change only a few numbers of one that has been kept.
func (s *search) nearby() []int {
	values, changes := slices.Clone(s.kept[0]), 0.85
	if s.random.IntN(2) == 0 {
		values, changes = slices.Clone(s.kept[s.random.IntN(len(s.kept))]), 1.5/float64(len(values))
	}
	keepsEqual := s.random.IntN(2) == 0 // the two threes of (x - 3)(x + 3) may be no accident
	for i, n := range s.pattern.numbers {
		if first := slices.Index(s.kept[0], n.value); first < i && keepsEqual {
			values[i] = values[first]
		} else if s.random.Float64() < changes {
			values[i] = n.draw(s.random)
		}
	}
	return values
}

// read returns the task that some numbers make, unless it has been tried or is plainly of another shape.
func (s *search) read(values []int) (string, *task.Task) {
	if !s.pattern.admits(values) {
		return "", nil
	}
	line := s.pattern.with(values)
	if s.tried[line] {
		return "", nil
	}
	s.tried[line] = true
	t, err := task.Parse(line)
	if err != nil || isPlainlyFalse(t) || !slices.Equal(buildOf(t), s.shape.build) || slices.Contains(s.written, t.Operands().Key()) {
		return "", nil
	}
	s.written = append(s.written, t.Operands().Key())
	return line, t
}

// isPlainlyFalse tries an identity at one point, since nothing costs the tutor more than a false one.
func isPlainlyFalse(t *task.Task) bool {
	return t.Verb == task.Show && math.Abs(t.Subject.Gap().Float(func(string) float64 { return 0.7 })) > tolerance
}

// isFormula reports whether a task rearranges a law, such as C = 2πr or E = mv²/2, whose numbers are not ours to change.
func isFormula(t *task.Task, p pattern) bool {
	letters := len(term.Letters(t.Subject))
	return t.Verb == task.Solve && t.Subject.Op == term.Equal && letters > 1 &&
		(t.Subject.Has(term.Pi) || letters > 2 && !slices.ContainsFunc(p.numbers, func(n number) bool { return n.alone }))
}

// keep solves a proposal, and keeps it if it has the task's shape. It reports whether that gave a new answer.
func (s *search) keep(ctx context.Context, line string, t *task.Task, values []int) bool {
	shape, solved := shapeOf(ctx, t)
	if !solved {
		s.plans -= costOfFailure
	}
	if !solved || !s.shape.fits(shape) {
		return false
	}
	if _, err := tutor.CompileTask(ctx, line); err != nil {
		return false
	}
	s.kept = append(s.kept, values)
	if slices.Contains(s.answers, shape.answer.Key()) {
		s.repeats = append(s.repeats, line)
		return false
	}
	s.found, s.answers = append(s.found, line), append(s.answers, shape.answer.Key())
	return true
}
