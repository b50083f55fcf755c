package skill

import (
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// blamedBy returns the skill that a false line's reason names, if it names one.
// It reports false if the error is in no skill at all.
func (p Profile) blamedBy(line Entry) (named []ID, blames bool) {
	switch line.Code {
	case verdict.FollowThrough, derive.RunOn, diagnose.Arithmetic, diagnose.Rounding, diagnose.Unit, diagnose.Degrees, judge.RejectedRoot:
		return nil, false
	case diagnose.Mistake:
		if formula, ok := p.mistaken(line.Told); ok {
			named = p.named([]string{formula}, nil)
			return named, len(named) > 0
		}
	}
	// Of the moves in which the slip can be made, the problem's own is meant.
	moves := p.named(nil, movesOf()[line.Code])
	if i := slices.IndexFunc(moves, func(id ID) bool { return slices.Contains(p.Skills, id) }); i > 0 {
		moves = moves[i:]
	}
	return moves[:min(1, len(moves))], true
}

// slips has a line for each group of wrong rules: the moves in which they are made, the
// likeliest first, and then their codes. A wrong rule that any move may suffer has no moves.
const slips = `
: sign missing-term letter-lost miscopied-entry matrix-entry
arithmetic: order-of-operations signed-addition wrong-operation decimal-point negative-base power-as-product
collect: like-terms unlike-terms
expand: minus-times-minus minus-one-term distribute-one-term cross-terms-missing power-of-sum middle-not-doubled square-signs
difference-of-squares factor: squares-as-square difference-of-squares
factor: factor-signs
cancel: cancelled-terms divided-one-term
add-fractions common-denominator: tops-and-bottoms numerators-not-scaled
split-fraction common-denominator: split-denominator
divide-fractions: divisor-not-turned
multiply-fractions: fractions-multiplied
power-laws: product-of-powers quotient-of-powers coefficient-raised zero-exponent
power-laws same-power: sum-in-exponent
power-of-power power-laws: power-of-power factor-not-raised
negative-exponent: negative-exponent
simplify-root: root-of-sum square-out-of-root
root-of-square: root-of-square
absolute-value split-cases: bars-of-sum bars-dropped sign-inside-bars one-way-bars inside-for-outside impossible-case
log-sum log-split: logarithm-of-sum logarithm-of-product logarithm-of-quotient
log-power: logarithm-of-power
angle-sum double-angle pythagorean: function-of-sum identity-sign
double-angle: factor-out-of-function
product-to-sum: half-lost

gather: moved-without-sign subtracted-on-one-side
scale-both-sides: divisor-sign scaled-one-side side-partly-divided divided-upside-down coefficient-subtracted wrong-inverse inequality-not-turned inequality-turned
clear-denominators common-denominator: minus-before-fraction term-not-multiplied multiplied-along denominators-dropped
zero-product: nonzero-product unknown-cancelled
zero-product quadratic-formula vieta: root-signs
quadratic-formula: formula-sign formula-denominator
discriminant quadratic-formula: discriminant
square-both-sides raise-both-sides: squared-term-by-term power-on-one-side
sign-chart: unknown-sign inequality-as-product inequality-root
: strict-end and-for-or
equate-exponents drop-logarithms: base-below-one
drop-logarithms log-value: logarithm-undone
take-logarithms: logarithm-of-one-factor
inverse-trig: period-not-divided wrong-period
eliminate: right-side-not-scaled right-sides-not-combined
check-roots: extra-root

times-conjugate: conjugate-product divided-parts
power-of-i: square-of-i power-of-i
complex-modulus to-polar: complex-modulus
complex-conjugate: complex-conjugate
complex-part: imaginary-part
argument to-polar: argument-quadrant
de-moivre: de-moivre

lhopital: lhopital-not-indeterminate lhopital-as-quotient-rule lhopital-one-side lhopital-inner-derivative
limit-conjugate: conjugate-one-side
one-sided-limits: wrong-side
highest-power leading-terms: root-at-minus-infinity lowest-power
limit-for-e: one-to-infinity
: infinity-minus-infinity zero-times-infinity indeterminate-quotient
split-sum sum-of-powers: constant-counted-once sum-of-products
geometric-series: geometric-diverges
sum-of-powers geometric-series telescope write-out-sum: sum-last-index sum-first-index
taylor-formula standard-series: lost-factorial series-signs taylor-centre taylor-degree

differentiate: exponent-as-constant base-forgotten power-rule derivative-sign constant-kept
chain-rule: chain-rule-forgotten inner-misplaced
product-rule: product-of-derivatives half-product-rule
quotient-rule: quotient-of-derivatives quotient-formula
table-integral: integral-sign differentiated-instead power-integral exponential-integral arctangent-factor inner-factor
substitution: limits-not-changed lost-du outer-integral
substitution partial-fractions table-integral: logarithm-of-denominator
parts: parts-sign parts-derivative product-of-integrals
partial-fractions: fraction-coefficients
improper-integral: pole-ignored
put-in-limits: limits-swapped lower-limit-forgotten limits-added

clear-column scale-rows: part-of-row row-sign row-entry lost-row other-operation
multiply-matrices: entrywise-product product-order rows-by-rows entrywise-power
transpose: not-transposed
determinant-by-diagonals expand-determinant: diagonals-added determinant-term
expand-determinant: cofactor-signs
determinant-by-rows: determinant-sign determinant-factor
inverse-by-adjugate adjugate: cofactors-not-transposed diagonal-not-exchanged determinant-forgotten
`

var movesOf = sync.OnceValue(func() map[verdict.Code][]string {
	table := map[verdict.Code][]string{}
	for line := range strings.Lines(slips) {
		moves, codes, _ := strings.Cut(line, ":")
		for code := range strings.FieldsSeq(codes) {
			table[verdict.Code(code)] = strings.Fields(moves)
		}
	}
	return table
})
