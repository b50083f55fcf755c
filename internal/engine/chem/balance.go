package chem

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// Charge stands beside the elements among the things that a reaction conserves.
const Charge = "charge"

// Amount returns how much of an element, or of [Charge], one of a species has.
func (s Species) Amount(of string) int {
	if of == Charge {
		return s.Charge
	}
	return s.Count(of)
}

// Conserved returns the elements of a reaction as they are first written, and then [Charge] if it has ions.
func (r Reaction) Conserved() (all []string) {
	for _, t := range r.Terms {
		for _, atoms := range t.Atoms {
			if !slices.Contains(all, atoms.Element) {
				all = append(all, atoms.Element)
			}
		}
	}
	if slices.ContainsFunc(r.Terms, func(t Term) bool { return t.Charge != 0 }) {
		all = append(all, Charge)
	}
	return all
}

// Totals returns how much of an element, or of [Charge], each side has.
func (r Reaction) Totals(of string) (left, right *big.Rat) {
	left, right = new(big.Rat), new(big.Rat)
	for _, t := range r.Terms {
		side, amount := left, big.NewRat(int64(t.Amount(of)), 1)
		if t.Product {
			side = right
		}
		side.Add(side, amount.Mul(amount, t.Coefficient))
	}
	return left, right
}

// Unbalanced returns those of [Reaction.Conserved] that the sides differ in.
func (r Reaction) Unbalanced() []string {
	return slices.DeleteFunc(r.Conserved(), func(of string) bool {
		left, right := r.Totals(of)
		return left.Cmp(right) == 0
	})
}

// maxCoefficient is the largest that [ParseReaction] reads back.
const maxCoefficient = 9999

// Balanced returns the reaction with the least whole coefficients that balance it. The spare species,
// such as water and H⁺ in an acid, are added to whichever side needs them. The error is a [message.Message].
func (r Reaction) Balanced(spare ...Species) (Reaction, error) {
	written := len(r.Terms)
	r.Terms = slices.Clone(r.Terms)
	for _, s := range spare {
		if !slices.ContainsFunc(r.Terms, func(t Term) bool { return t.Same(s) }) {
			r.Terms = append(r.Terms, Term{Species: s})
		}
	}
	var rows [][]*big.Rat
	for _, of := range r.Conserved() {
		row := make([]*big.Rat, len(r.Terms))
		for i, t := range r.Terms {
			if row[i] = big.NewRat(int64(t.Amount(of)), 1); t.Product {
				row[i].Neg(row[i])
			}
		}
		rows = append(rows, row)
	}
	solution, free := kernel(rows, len(r.Terms))
	if free > 1 {
		return r, message.New("chem.many-ways")
	}
	if free == 0 || slices.ContainsFunc(solution[:written], func(c *big.Rat) bool { return c.Sign()*solution[0].Sign() <= 0 }) {
		return r, message.New("chem.no-way")
	}
	solution = lowestTerms(solution)
	for i, c := range solution {
		r.Terms[i].Product = r.Terms[i].Product || c.Sign() < 0
		if c.Abs(c).Cmp(big.NewRat(maxCoefficient, 1)) > 0 {
			return r, message.New("chem.no-way")
		}
	}
	return r.With(solution).sorted(), nil
}

// kernel returns how many unknowns of a homogeneous system are free, and its solution if just one is. It spoils the rows.
func kernel(rows [][]*big.Rat, unknowns int) (solution []*big.Rat, free int) {
	var pivots []int
	var lastFree int
	for column := range unknowns {
		top := len(pivots)
		i := slices.IndexFunc(rows[top:], func(row []*big.Rat) bool { return row[column].Sign() != 0 })
		if i < 0 {
			free, lastFree = free+1, column
			continue
		}
		rows[top], rows[top+i], pivots = rows[top+i], rows[top], append(pivots, column)
		for _, row := range slices.Concat(rows[:top], rows[top+1:]) {
			times := new(big.Rat).Quo(row[column], rows[top][column])
			for j, entry := range rows[top] {
				row[j].Sub(row[j], new(big.Rat).Mul(times, entry))
			}
		}
	}
	if free != 1 {
		return nil, free
	}
	solution = make([]*big.Rat, unknowns)
	solution[lastFree] = big.NewRat(-1, 1)
	for i, column := range pivots {
		solution[column] = new(big.Rat).Quo(rows[i][lastFree], rows[i][column])
	}
	return solution, free
}

// lowestTerms returns the least multiple of some numbers that is whole and starts with a positive one.
func lowestTerms(numbers []*big.Rat) []*big.Rat {
	scale := new(big.Rat).Inv(numbers[0])
	for _, n := range numbers {
		scale.Mul(scale, new(big.Rat).SetInt(new(big.Rat).Mul(n, scale).Denom()))
	}
	scaled := make([]*big.Rat, len(numbers))
	for i, n := range numbers {
		scaled[i] = new(big.Rat).Mul(n, scale)
	}
	return scaled
}
