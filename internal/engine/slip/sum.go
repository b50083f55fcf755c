package slip

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var sumRules = []*Rule{
	{
		ID: "constant-counted-once", from: "sum(3k + 2, k, 1, 40)", to: "3*40*41/2 + 2",
		garble: on(term.Series, func(sum *term.Term, _ operators) []*term.Term {
			varies := func(t *term.Term) bool { return t.Mentions(sum.Variable()) }
			constants := slices.DeleteFunc(slices.Clone(sum.Body().Terms()), varies)
			if len(constants) == 0 {
				return nil
			}
			return []*term.Term{term.Sum(sum.WithBody(term.Difference(sum.Body(), term.Sum(constants...))), term.Sum(constants...))}
		}),
	},
	{
		ID: "sum-of-products", from: "sum(k*(k + 1), k, 1, n)", to: "sum(k, k, 1, n)*sum(k + 1, k, 1, n)",
		garble: on(term.Series, func(sum *term.Term, _ operators) []*term.Term {
			if body := sum.Body(); body.Op != term.Mul && body.Op != term.Div && body.Op != term.Pow {
				return nil
			}
			return []*term.Term{sum.Body().Map(func(arg *term.Term) *term.Term {
				if !arg.Mentions(sum.Variable()) {
					return arg
				}
				return sum.WithBody(arg)
			})}
		}),
	},
	{
		ID: "geometric-diverges", from: "sum(2^k, k, 0, inf)", to: "1/(1 - 2)",
		garble: on(term.Series, func(sum *term.Term, o operators) []*term.Term {
			parts := limit.Parts(o.worker.Budget, sum.Body(), sum.Variable())
			if limit.IsFinite(sum.Args[3]) || len(parts) > 1 || !(math.Abs(parts[0].Ratio.Float(nil)) >= 1) {
				return nil
			}
			return []*term.Term{over(limit.Term(sum, 0), term.Difference(term.Int(1), parts[0].Ratio))}
		}),
	},
	{
		ID: "sum-last-index", from: "sum(5*2^k, k, 0, 7)", to: "5(2^7 - 1)/(2 - 1)",
		garble: withBoundsMoved([2]int{0, -1}, [2]int{0, 1}),
	},
	{
		ID: "sum-first-index", from: "sum(4(1/3)^k, k, 1, inf)", to: "4/(1 - 1/3)",
		garble: withBoundsMoved([2]int{-1, 0}, [2]int{1, 0}, [2]int{-1, -1}, [2]int{1, 1}),
	},
	{
		ID: "lost-factorial", from: "taylor(e^(2x), x, 0, 3)", to: "1 + 2x + 4x^2 + 8x^3",
		garble: either(
			eachPower(func(t *term.Term, k int) *term.Term { return term.Product(t, factorial(k)) }),
			eachPower(func(t *term.Term, k int) *term.Term { return term.Product(t, factorial(max(k-1, 0))) })),
	},
	{
		ID: "series-signs", from: "taylor(ln(1 + x), x, 0, 3)", to: "x + x^2/2 + x^3/3",
		garble: eachPower(func(t *term.Term, _ int) *term.Term {
			size, _ := unsigned(t)
			return size
		}),
	},
	{
		ID: "taylor-centre", from: "taylor(ln(x), x, 1, 2)", to: "x - x^2/2",
		garble: on(term.Taylor, func(t *term.Term, o operators) []*term.Term {
			x, centre, value := t.Args[1], t.Args[2], o.worker.WorkOut(t)
			return []*term.Term{value.Substitute(x.Name, term.Sum(x, centre)), value.Substitute(x.Name, term.Sum(x, centre, centre))}
		}),
	},
	{
		ID: "taylor-degree", from: "taylor(e^x, x, 0, 3)", to: "1 + x + x^2/2",
		garble: on(term.Taylor, func(t *term.Term, _ operators) (results []*term.Term) {
			degree, _ := t.Args[3].Int()
			for lower := max(degree-2, 1); lower < degree; lower++ {
				results = append(results, t.WithArgs(replaced(t.Args, 3, term.Int(lower))...))
			}
			return results
		}),
	},
}

func on(op term.Op, garble func(*term.Term, operators) []*term.Term) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		if part.Op != op {
			return nil
		}
		return garble(part, wrong.operators)
	}
}

// withBoundsMoved returns the garbler that adds each of some pairs of numbers to the bounds of a sum.
func withBoundsMoved(shifts ...[2]int) garbler {
	return on(term.Series, func(sum *term.Term, _ operators) (results []*term.Term) {
		for _, shift := range shifts {
			bounds := slices.Clone(sum.Bounds())
			for i, bound := range bounds {
				if limit.IsFinite(bound) {
					bounds[i] = term.Tidy(term.Sum(bound, term.Int(shift[i])))
				}
			}
			results = append(results, term.SeriesOf(sum.Body(), sum.Variable(), bounds[0], bounds[1]))
		}
		return results
	})
}

func factorial(k int) *term.Term { return term.Apply(notation.Factorial, term.Int(k)) }

// eachPower returns the garbler that changes each term of a Taylor polynomial, given its degree.
func eachPower(change func(t *term.Term, degree int) *term.Term) garbler {
	return on(term.Taylor, func(t *term.Term, o operators) []*term.Term {
		return []*term.Term{term.Sum(mapped(o.worker.WorkOut(t).Terms(), func(addend *term.Term) *term.Term {
			degree := 0
			for _, p := range addend.Factors().Powers {
				if p.Base.Mentions(t.Variable()) {
					degree += p.Exponent
				}
			}
			return change(addend, degree)
		})...)}
	})
}
