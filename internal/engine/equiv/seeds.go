package equiv

import (
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxSeeds is how many points in general position stand for all the values of some letters.
const maxSeeds = 8

// conditions returns those of Where that pass a test.
func (c *Comparer) conditions(test func(*term.Term) bool) *term.Term {
	return term.All(slices.DeleteFunc(slices.Clone(c.where.Conditions()), func(t *term.Term) bool { return !test(t) })...)
}

// conditionsOn returns those of Where that have no other letters.
func (c *Comparer) conditionsOn(letters ...string) *term.Term {
	return c.conditions(func(t *term.Term) bool { return len(without(term.Letters(t), letters)) == 0 })
}

func without(letters, others []string) []string {
	return slices.DeleteFunc(letters, func(letter string) bool { return slices.Contains(others, letter) })
}

// seedsFor returns points of no special kind that satisfy Where, with every mix of signs that it allows.
func (c *Comparer) seedsFor(letters []string) []exact.Point {
	if len(letters) == 0 {
		return []exact.Point{nil}
	}
	key := strings.Join(letters, " ")
	if seeds, known := c.seeds[key]; known {
		return seeds
	}
	where := c.conditionsOn(letters...)
	var seeds []exact.Point
	for n := 0; n < 16*maxSeeds && len(seeds) < min(4*len(letters), maxSeeds) && !where.Has(term.Equal); n++ {
		var at exact.Point
		for i, letter := range letters {
			at = at.With(letter, c.draw(letter, i, n, len(letters)))
		}
		if c.calc.Truth(where, at) == exact.True {
			seeds = append(seeds, at)
		}
	}
	if seeds == nil {
		seeds = c.solver.SolveSystem(where, letters, nil).Points
	}
	if !c.calc.Budget.Spent() {
		c.seeds[key] = seeds
	}
	return seeds
}

// draw returns the nth value for the ith of so many letters. The signs change fastest, and then the sizes.
func (c *Comparer) draw(letter string, i, n, count int) *exact.Value {
	const signs = 3 // letters whose signs run through every mix
	scales := [...]*big.Rat{big.NewRat(1, 1), big.NewRat(12, 1), big.NewRat(1, 1), big.NewRat(1, 4)}
	round := n >> min(count, signs)
	t := sets.Generic(i, n, (n>>(i%signs)+i/signs*n/2)&1 == 1)
	t = term.Rat(new(big.Rat).Mul(t.Rat(), scales[(round+i*(round/len(scales)))%len(scales)]))
	own := c.conditions(func(t *term.Term) bool { return t.Mentions(letter) && t.Op != term.NotEqual })
	switch {
	case own.Has(term.Whole):
		t = term.Int(int(math.Round(7*t.Float(nil))) + i)
	case c.calc.Complex && own == term.True && isComplexByCustom(letter):
		t = term.Sum(t, term.Product(sets.Generic(count+i, n, (n/2+i*n/4)&1 == 1), term.New(term.Imaginary)))
	}
	v, alone := c.calc.Value(t, nil), c.conditionsOn(letter)
	if c.calc.Truth(alone, exact.Point{}.With(letter, v)) == exact.True {
		return v
	}
	// Nearer to hand is a value of the other sign, and then any that the conditions allow.
	if v := c.calc.Value(term.Negated(t), nil); c.calc.Truth(alone, exact.Point{}.With(letter, v)) == exact.True {
		return v
	}
	if c.calc.Complex || n%2 == 0 {
		return v
	}
	if _, allowed, _ := c.solver.Members(c.solver.Solve(alone, letter, nil)); allowed != nil {
		return allowed[n/2%len(allowed)]
	}
	return v
}

// isComplexByCustom tells z and w from the x, y and t that stay real in x + iy and e^(it).
func isComplexByCustom(letter string) bool {
	stem, _, _ := strings.Cut(letter, "_")
	return stem == "z" || stem == "w"
}

// tidyPoints yields points of small whole numbers that satisfy Where, to make witnesses of.
func (c *Comparer) tidyPoints(letters []string) iter.Seq[exact.Point] {
	numbers := [...]int{2, 3, 1, 4, 5, -2, -1, -3, 7, 10, -5}
	return func(yield func(exact.Point) bool) {
		where := c.conditionsOn(letters...)
		for n := range 2 * len(numbers) {
			var at exact.Point
			for i, letter := range letters {
				at = at.With(letter, c.calc.Value(term.Int(numbers[(n+i*(1+4*(n/len(numbers))))%len(numbers)]), nil))
			}
			if c.calc.Truth(where, at) == exact.True && !yield(at) {
				return
			}
		}
	}
}
