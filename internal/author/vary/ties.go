package vary

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// ties are equations between the numbers of a task and of its answer, which make the task tidy:
// its roots satisfy it, its answer equals it, and its denominators vanish together.
type ties struct {
	// numbers are the task's, and then those that only the equations have.
	numbers []number
	ofTask  int
	gaps    []gap
	slopes  [][]float64 // of the gaps by each number, at the task's own
}

// A gap is an expression in the numbers that must be zero, with values for any other letters.
type gap struct {
	*term.Term
	letters map[string]float64
}

// tiesOf returns those of a task, or nil if it has none. They are guessed freely: any that do not hold of the task itself are dropped.
func tiesOf(t *task.Task, p pattern, answer *term.Term) *ties {
	s := &ties{numbers: slices.Clone(p.numbers), ofTask: len(p.numbers)}
	subject := p.named(t.Subject)
	switch answer = s.named(answer); t.Verb {
	case task.Solve:
		s.tieRoots(subject, answer, len(t.Unknowns) > 1)
	case task.Show:
		s.tie(subject.Gap())
	default:
		s.tie(term.Difference(subject, answer))
	}
	if letters := term.Letters(t.Subject); len(letters) == 1 || t.Variable != "" {
		s.tieZeros(subject, cmp.Or(append([]string{t.Variable}, letters...)...))
	}
	for part := range t.Operands().Parts() {
		if part.Op == term.Matrix {
			s.tieMatrix(p.named(part), slices.ContainsFunc(t.Goals, seeksEigenvalues))
		}
	}
	if len(s.gaps) == 0 {
		return nil
	}
	for i := range s.numbers {
		s.slopes = append(s.slopes, s.slope(s.own(), i))
	}
	return s
}

// nameOf returns the letter for a number, which no task can have.
func nameOf(i int) *term.Term { return term.Letter(strconv.Itoa(i)) }

// add gives the equations one more number.
func (s *ties) add(value int) *term.Term {
	s.numbers = append(s.numbers, number{value: max(value, -value), alone: true})
	if value < 0 {
		return term.Negated(nameOf(len(s.numbers) - 1))
	}
	return nameOf(len(s.numbers) - 1)
}

// named returns a term with a letter for each of its whole numbers that is not structural.
func (s *ties) named(t *term.Term) *term.Term {
	if n, ok := t.Int(); ok && n != 0 {
		return s.add(n)
	} else if t.Op == term.Index {
		return term.Int(0) // one root stands for its family
	}
	args := slices.Clone(t.Args)
	for i, arg := range args {
		if !isStructural(t, i) {
			args[i] = s.named(arg)
		}
	}
	if slices.Equal(args, t.Args) {
		return t
	}
	return t.WithArgs(args...)
}

// tie adds that an expression is zero whatever its letters, which is as many equations as it can have unknowns.
func (s *ties) tie(zero *term.Term) {
	letters := slices.DeleteFunc(term.Letters(zero), func(letter string) bool { return letter[0] <= '9' })
	random := rand.New(rand.NewPCG(1, 1))
	for range min(len(letters)*len(s.numbers), 12) + 1 {
		g := gap{zero, map[string]float64{}}
		for _, letter := range letters {
			g.letters[letter] = 0.3 + 2*random.Float64()
		}
		if math.Abs(s.value(g, s.own())) < tolerance {
			s.gaps = append(s.gaps, g)
		}
	}
}

// tieRoots adds that each root, or each end of an interval, makes the two sides equal.
func (s *ties) tieRoots(statement, answer *term.Term, isSystem bool) {
	var solutions [][]*term.Term
	for _, one := range answer.Cases() {
		if isSystem {
			solutions = append(solutions, one.Relations())
		} else {
			solutions = slices.AppendSeq(solutions, slices.Chunk(one.Relations(), 1))
		}
	}
	for _, solution := range solutions {
		for _, relation := range statement.Relations() {
			zero := relation.Gap()
			for _, value := range solution {
				if i := slices.IndexFunc(value.Args, isUnknown); i >= 0 {
					zero = zero.Substitute(value.Args[i].Name, value.Args[1-i])
				}
			}
			s.tie(zero)
		}
	}
}

func isUnknown(t *term.Term) bool { return t.Op == term.Symbol && t.Name[0] > '9' }

// farthest bounds the whole numbers that are tried as zeros.
const farthest = 12

// tieZeros adds that sums which vanish together go on doing so, as x - 3 and x² - 9 do.
// They are what cancels in a fraction, and what makes a limit 0/0.
func (s *ties) tieZeros(subject *term.Term, x string) {
	var sums []*term.Term
	for part := range subject.Parts() {
		if part.Op == term.Limit {
			sums = append(sums, term.Difference(term.Letter(x), part.Bounds()[0]))
		} else if part.Op == term.Add && !slices.ContainsFunc(sums, part.SameAs) {
			sums = append(sums, part)
		}
	}
	s.tieWholeZeros(sums, x, 2)
}

// tieWholeZeros finds the whole numbers at which at least so many of some expressions vanish, and adds that they do.
func (s *ties) tieWholeZeros(expressions []*term.Term, x string, least int) {
	for n := -farthest; n <= farthest; n++ {
		vanishing := slices.DeleteFunc(slices.Clone(expressions), func(e *term.Term) bool {
			return !(math.Abs(s.value(gap{e, map[string]float64{x: float64(n)}}, s.own())) < tolerance)
		})
		if len(vanishing) < least {
			continue
		}
		zero := term.Int(0)
		if n != 0 {
			zero = s.add(n)
		}
		for _, e := range vanishing {
			s.tie(e.Substitute(x, zero))
		}
	}
}
