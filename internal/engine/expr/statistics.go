package expr

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A distribution is a function of two scalars. Gonum panics outside its domain, so that is checked first.
type distribution struct {
	inDomain func(a, b float64) bool
	compute  func(a, b float64) float64
}

// An instruction has two operands and the binomial distribution three, so its trials n and its
// successes k travel as the one number k·mostTrials + n. The function that makes it is Binomial.
const (
	trials     = notation.Binomial
	mostTrials = 1 << 14
)

func unpack(packed float64) (n, k float64) {
	k = math.Floor(packed / mostTrials)
	return packed - k*mostTrials, k
}

func hasFreedom(_, df float64) bool { return df >= 0.5 && df < 1e6 }

func isLevel(p, df float64) bool { return p > 1e-12 && p < 1-1e-12 && hasFreedom(p, df) }

func student(df float64) distuv.StudentsT { return distuv.StudentsT{Sigma: 1, Nu: df} }

// A count of successes is rounded, so that it stays the same when the givens move a little.
var distributions = [...]distribution{
	notation.TCDF:   {hasFreedom, func(t, df float64) float64 { return student(df).CDF(t) }},
	notation.InvT:   {isLevel, func(p, df float64) float64 { return student(df).Quantile(p) }},
	notation.ChiCDF: {hasFreedom, func(x, df float64) float64 { return distuv.ChiSquared{K: df}.CDF(max(x, 0)) }},
	notation.InvChi: {isLevel, func(p, df float64) float64 { return distuv.ChiSquared{K: df}.Quantile(p) }},
	notation.PoissonCDF: {
		func(mean, k float64) bool { return mean > 0 && mean+k < 1e6 },
		func(mean, k float64) float64 { return distuv.Poisson{Lambda: mean}.CDF(math.Round(k)) },
	},
	trials: {
		func(n, _ float64) bool { return n >= 0 && n < mostTrials },
		func(n, k float64) float64 { return math.Round(k)*mostTrials + n },
	},
	notation.BinomCDF: {func(_, p float64) bool { return p >= 0 && p <= 1 }, func(packed, p float64) float64 {
		n, k := unpack(packed)
		return binomialCDF(n, k, p)
	}},
}

// binomialCDF is the sum of the binomial terms up to k, even for an n that has moved off a whole number.
func binomialCDF(n, k, p float64) float64 {
	switch {
	case k < 0:
		return 0
	case k >= n:
		return 1
	default:
		return mathext.RegIncBeta(n-k, k+1, 1-p)
	}
}

func normalQuantile(p float64) float64 {
	if p > 0 && p < 1 {
		return distuv.UnitNormal.Quantile(p)
	}
	return math.NaN()
}

func (d *distribution) value(a, b float64) float64 {
	if !Finite(a+b) || !d.inDomain(a, b) {
		return math.NaN()
	}
	return d.compute(a, b)
}

// slopesOf returns those of a distribution that took a and b to y. Where a student may write the
// same sum out by hand they must be exact. A count of successes only says how many terms it has.
func slopesOf(f notation.Func, a, b, y float64) (da, db float64) {
	d := &distributions[f]
	switch {
	case !Finite(y):
		return 0, 0
	case f == trials:
		return 1, 0
	case f == notation.PoissonCDF:
		return -distuv.Poisson{Lambda: a}.Prob(math.Round(b)), 0
	case f == notation.BinomCDF:
		n, k := unpack(a)
		if k < 0 || k >= n {
			return 0, 0
		}
		return slopeInTrials(n, k, b), -(n - k) / (1 - b) * binomialTerm(n, k, b)
	case f == notation.TCDF:
		da = student(b).Prob(a)
	case f == notation.InvT:
		da = 1 / student(b).Prob(y)
	case f == notation.ChiCDF:
		da = distuv.ChiSquared{K: b}.Prob(max(a, 0))
	case f == notation.InvChi:
		da = 1 / distuv.ChiSquared{K: b}.Prob(y)
	}
	return da, (d.value(a, b*1.001) - d.value(a, b*0.999)) / (0.002 * b)
}

// slopeInTrials returns that of the binomial terms up to k, added up.
func slopeInTrials(n, k, p float64) (sum float64) {
	ofLogarithm := math.Log1p(-p)
	for j := 0.0; j <= k; j++ {
		sum += binomialTerm(n, j, p) * ofLogarithm
		ofLogarithm += 1 / (n - j)
	}
	return sum
}

func binomialTerm(n, k, p float64) float64 {
	return math.Exp(k*math.Log(p) + (n-k)*math.Log1p(-p) - mathext.Lbeta(k+1, n-k+1) - math.Log(n+1))
}

// IsTabled reports whether the instruction is a distribution or its inverse, which a student looks up.
func (in *Instr) IsTabled() bool {
	return in.Op == Distribution && in.Func != trials || in.Op == Call && in.Func >= notation.Phi
}

// statistic lowers a distribution, a median or a quartile.
func (l *lowering) statistic(n *notation.Node, args []Expr) Expr {
	over := func(f notation.Func, a, b Expr) Expr {
		return l.join(Instr{Op: Distribution, Func: f, Source: n}, a, b)
	}
	switch {
	case n.Func >= notation.Median:
		return l.orderStatistic(n, args)
	case n.Func == notation.BinomCDF:
		return over(n.Func, over(trials, args[0], args[2]), args[1])
	}
	return over(n.Func, args[0], args[1])
}

// maxOrdered bounds the data of a median or a quartile, whose program grows as their square.
const maxOrdered = 25

// orderStatistic takes a quartile for the median of the data on one side of the median.
func (l *lowering) orderStatistic(n *notation.Node, data []Expr) Expr {
	if len(data) > maxOrdered || (Value{Cells: data}).Size()*len(data) > MaxSize/4 {
		return l.fail(n, message.New("shape.too-large")).Cells[0]
	}
	skipped, among := 0, len(data)
	if n.Func != notation.Median {
		among /= 2
	}
	if n.Func == notation.Quartile3 {
		skipped = len(data) - among
	}
	e := ranked(data, skipped+among/2)
	if among%2 == 0 {
		e = Binary(Div, Binary(Add, ranked(data, skipped+among/2-1), e), Number(2))
	}
	e.Root().Source = n
	return e
}

// ranked returns the one of some data that has so many before it once they are in order:
// the least of those that are no smaller than more than so many.
func ranked(data []Expr, before int) (least Expr) {
	for _, x := range data {
		spare := Number(float64(before))
		for _, other := range data {
			spare = spare.extend(Sub, Binary(Where, Number(1), Binary(Sub, x, other)))
		}
		if candidate := Binary(Add, x, Binary(Where, Number(1e300), spare)); least == nil {
			least = candidate
		} else {
			least = least.extend(Min, candidate)
		}
	}
	return least
}

// IsOrderStatistic reports whether e is a median or a quartile. Its parts mean nothing to a student.
func (e Expr) IsOrderStatistic() bool {
	in := e.Root()
	return in.Source != nil && in.Source.Op == notation.Call && notation.Median <= in.Source.Func && in.Source.Func <= notation.Quartile3
}

// Middles returns the one or two of the data that an order statistic is the mean of, and their sum.
func (e Expr) Middles() []Expr {
	if e.Root().Op != Div {
		return []Expr{e}
	}
	sum, _ := e.Operands()
	a, b := sum.Operands()
	return []Expr{a, b, sum}
}

// WithMiddlesPicked returns e with each order statistic as the data that it is the mean of at a point.
func (e Expr) WithMiddlesPicked(x []float64) Expr {
	var tape Tape
	pick := func(middle Expr) Expr { return Number(tape.Eval(middle, x)) }
	return e.Rewrite(func(i int) Expr {
		if !e.At(i).IsOrderStatistic() {
			return nil
		}
		middles := e.At(i).Middles()
		if len(middles) == 1 {
			return pick(middles[0])
		}
		return Binary(Div, Binary(Add, pick(middles[0]), pick(middles[1])), Number(2))
	})
}

// Terms of a binomial or a Poisson sum are written out by hand only up to so many.
const mostTermsByHand = 4

// FirstTerms returns the sum of the first few probabilities that a cumulative one adds up, or nil if e is none.
func (e Expr) FirstTerms() (sum Expr) {
	add := func(term Expr) {
		if sum != nil {
			term = Binary(Add, sum, term)
		}
		sum = term
	}
	a, b := e.Operands()
	for j := 0; j <= mostTermsByHand && e.Root().Op == Distribution; j++ {
		switch k := Number(float64(j)); e.Root().Func {
		case notation.BinomCDF:
			n, _ := a.Operands()
			misses := Binary(Pow, Binary(Sub, Number(1), b), minus(n, k))
			add(Binary(Mul, Binary(Mul, Binary(Binomial, n, k), Binary(Pow, b, k)), misses))
		case notation.PoissonCDF:
			add(Binary(Div, Binary(Mul, Binary(Pow, a, k), Apply(notation.Exp, Negate(a))), Apply(notation.Factorial, k)))
		}
	}
	return sum
}

// statisticTree is [Expr.Tree] for a distribution or an order statistic.
func (e Expr) statisticTree(quantity func(slot int32) *notation.Node) *notation.Node {
	a, b := e.Operands()
	node, args := &notation.Node{Op: notation.Call, Func: e.Root().Func}, []Expr{a, b}
	switch {
	case e.IsOrderStatistic():
		node.Func, args = e.Root().Source.Func, e.Middles()[0].candidates()
	case node.Func == notation.BinomCDF && a.Root().Op == Distribution:
		n, k := a.Operands()
		args = []Expr{n, b, k}
	}
	for _, arg := range args {
		node.Args = append(node.Args, arg.Tree(quantity))
	}
	return node
}

// candidates returns the data that [ranked] was given.
func (e Expr) candidates() []Expr {
	a, b := e.Operands()
	if e.Root().Op == Min {
		return slices.Concat(a.candidates(), b.candidates())
	}
	return []Expr{a}
}
