package calculus

import (
	"math/big"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// identities lowers even powers of sines and cosines, takes tan² out of a power, and makes a sum of a product.
func identities(p product) []Step {
	angle, m, n, ok := p.waves()
	var f *term.Term
	switch {
	case !ok:
		f = productToSum(p)
	case slopeOf(angle, p.x) == nil:
	case m >= 0 && n >= 0 && m%2 == 0 && n%2 == 0:
		both, double := min(m, n), Scaled(angle, two)
		f = times(raised(over(sin(double), two), term.Int(both)),
			raised(over(minus(one, cos(double)), two), term.Int((m-both)/2)), raised(over(plus(one, cos(double)), two), term.Int((n-both)/2)))
	case m == -n && m > 1:
		f = times(raised(term.Apply(notation.Tan, angle), term.Int(m-2)), minus(term.Power(cos(angle), term.Int(-2)), one))
	case m == -n && n > 1:
		f = times(raised(term.Apply(notation.Cot, angle), term.Int(n-2)), minus(term.Power(sin(angle), term.Int(-2)), one))
	case m == 0 && n < -1 && n%2 != 0:
		return []Step{reduction(p, angle, -n)}
	case m > 0 && m%2 == 0 && n < -m && n%2 != 0:
		f = times(raised(minus(one, term.Power(cos(angle), two)), term.Int(m/2)), term.Power(cos(angle), term.Int(n)))
	}
	if f == nil {
		return nil
	}
	return []Step{rewriting(Identity, plus(Expanded(times(p.constant, f), p.x)...))}
}

// reduction lowers the nth power of a secant by two, as integrating by parts and solving for the integral does.
func reduction(p product, angle *term.Term, n int) Step {
	lower, share := term.Power(term.Apply(notation.Sec, angle), term.Int(n-2)), over(p.constant, term.Int(n-1))
	return Step{
		Technique: Recurrence,
		Done:      cancelled(over(times(share, lower, term.Apply(notation.Tan, angle)), slopeOf(angle, p.x))),
		Left:      []Piece{{tidyTimes(share, term.Int(n-2)), lower}},
	}
}

// productToSum rewrites two sines or cosines among the factors, which may be one squared. It returns nil if there are none.
func productToSum(p product) *term.Term {
	rest := p.with()
	var pair []*term.Term
	for _, f := range p.powers {
		n, _ := f.exponent.Int()
		for ; n > 0 && len(pair) < 2 && isWave(f.base) && slopeOf(f.base.Args[0], p.x) != nil; n-- {
			pair, f.exponent = append(pair, f.base), term.Int(n-1)
		}
		rest.powers = append(rest.powers, f)
	}
	if len(pair) < 2 {
		return nil
	}
	if pair[0].Calls(notation.Cos) {
		slices.Reverse(pair)
	}
	a, b := pair[0].Args[0], pair[1].Args[0]
	sum, gap := term.Tidy(plus(a, b)), term.Tidy(plus(a, Scaled(b, term.Int(-1))))
	sineOfGap := sin(gap)
	if slope := slopeOf(gap, p.x); slope != nil && isNegative(slope) {
		gap = Scaled(gap, term.Int(-1))
		sineOfGap = term.Negated(sin(gap))
	}
	cosineOfGap := cos(gap)
	if gap.Is(0) {
		sineOfGap, cosineOfGap = zero, one
	}
	both := plus(cosineOfGap, cos(sum))
	if pair[1].Calls(notation.Sin) {
		both = minus(cosineOfGap, cos(sum))
	} else if pair[0].Calls(notation.Sin) {
		both = plus(sin(sum), sineOfGap)
	}
	return times(half, both, rest.term())
}

// byWave writes t by a new letter for the sine, the cosine or the tangent of an angle, as far as it can.
func byWave(t *term.Term, x string, inner *term.Term) *term.Term {
	angle := inner.Args[0]
	s, c := fresh, fresh
	other, square := term.Letter("″v"), minus(one, term.Power(fresh, two)) // only the square of the other function is known
	switch inner.Func {
	case notation.Sin:
		c = other
	case notation.Cos:
		s = other
	default:
		s, c, square = times(fresh, other), other, over(one, plus(one, term.Power(fresh, two)))
	}
	return evenPowersAs(withWaves(t, angle, s, c), other, square, term.Letter(x))
}

// evenPowersAs writes the even powers of a letter by the value of its square, and what is left of it as a stand-in.
func evenPowersAs(t, letter, square, standIn *term.Term) *term.Term {
	var rewrite func(*term.Term) *term.Term
	rewrite = func(t *term.Term) *term.Term {
		p := productOf(t, letter.Name)
		for i, f := range p.powers {
			switch n, whole := f.exponent.Int(); {
			case term.Same(f.base, letter) && whole && n%2 == 0:
				p.powers[i] = power{square, term.Int(n / 2)}
			case term.Same(f.base, letter):
				p.powers[i].base = standIn
			default:
				p.powers[i] = power{f.base.Map(rewrite), f.exponent.Replace(letter, standIn)}
			}
		}
		return p.term()
	}
	return rewrite(t)
}

// withWaves writes the circular functions of an angle, and the sine and cosine of its double, by values of its sine and cosine.
func withWaves(t, angle, s, c *term.Term) *term.Term {
	double := tidyTimes(two, angle)
	return t.Rewrite(func(part *term.Term) *term.Term {
		waves, circular := asWaves[part.Func]
		switch {
		case term.Same(part, sin(angle)):
			return s
		case term.Same(part, cos(angle)):
			return c
		case term.Same(part, sin(double)):
			return times(two, s, c)
		case term.Same(part, cos(double)):
			return minus(term.Power(c, two), term.Power(s, two))
		case circular && term.Same(part.Args[0], angle):
			return times(raised(s, term.Int(waves[0])), raised(c, term.Int(waves[1])))
		}
		return nil
	})
}

// inSingleAngles writes the sines and cosines of 4t and 2t by those of t.
func inSingleAngles(t *term.Term, letter string) *term.Term {
	for _, angle := range []*term.Term{times(two, term.Letter(letter)), term.Letter(letter)} {
		t = withWaves(t, angle, sin(angle), cos(angle))
	}
	return t
}

// triangles gives the sine and the cosine of each inverse function of u.
var triangles = sync.OnceValue(func() map[notation.Func][2]*term.Term {
	all := map[notation.Func][2]*term.Term{}
	for f, texts := range map[notation.Func][2]string{
		notation.Asin: {"u", "sqrt(1 - u^2)"},
		notation.Acos: {"sqrt(1 - u^2)", "u"},
		notation.Atan: {"u/sqrt(1 + u^2)", "1/sqrt(1 + u^2)"},
		notation.Asec: {"sqrt(u^2 - 1)/u", "1/u"}, // where u is positive
	} {
		all[f] = [2]*term.Term{term.MustParse(texts[0]), term.MustParse(texts[1])}
	}
	return all
})

// ofArc reads a circular function of an inverse one off a right triangle.
func ofArc(t *term.Term) *term.Term {
	arc := t.Args[0]
	sides, known := triangles()[arc.Func]
	if _, circular := asWaves[t.Func]; !known || !circular && !isWave(t) {
		return t
	}
	return cancelled(withWaves(t, arc, sides[0], sides[1])).Substitute("u", arc.Args[0]).Rewrite(plainRoot)
}

// plainRoot is a replacement that writes √(1 - (x/2)²) as √(4 - x²)/2.
func plainRoot(t *term.Term) *term.Term {
	if !t.Calls(notation.Sqrt) || t.Args[0].Op != term.Add {
		return nil
	}
	for part := range t.Parts() {
		if part.Op == term.Pow && part.Args[1].Is(2) {
			above, below := part.Args[0].Factors().Fraction()
			f := above.Factors()
			square := times(term.Rat(new(big.Rat).Mul(f.Coefficient, f.Coefficient)), term.Power(over(above, term.Rat(f.Coefficient)), two))
			radicand := Scaled(t.Args[0].Replace(part, over(term.Tidy(square), term.Power(below, two))), term.Power(below, two))
			return over(sqrt(radicand), below)
		}
	}
	return nil
}

// trigonometricSubstitution gets rid of r² - w², r² + w² or w² - r² by w = r sin t, r tan t or r sec t.
func trigonometricSubstitution(p product) []Step {
	for i, f := range p.powers {
		n, _ := f.exponent.Int()
		q, ok := squareOf(f.base, p.x)
		if !ok || n >= -1 && !isEvenRoot(f.exponent) || isNegative(q.k) && isNegative(q.c) {
			continue
		}
		function, root := notation.Tan, notation.Sec
		if isNegative(q.k) {
			function, root = notation.Sin, notation.Cos
		} else if isNegative(q.c) {
			function, root = notation.Sec, notation.Tan
		}
		scale := cancelled(over(rootOf(q.c), rootOf(q.k)))
		outer := Solved(q.linear, times(scale, term.Apply(function, fresh)), p.x)
		if outer == nil {
			continue
		}
		g := times(p.without(i).term().Substitute(p.x, outer), Derivative(outer, fresh.Name),
			term.Power(times(rootOf(q.c), term.Apply(root, fresh)), tidyTimes(two, f.exponent)))
		letter := term.Letter(p.x)
		return []Step{{
			Technique: Substitution, Done: zero, Left: []Piece{PieceOf(g.Replace(fresh, letter), p.x)},
			Inner: term.Apply(inverses[function], cancelled(over(q.linear, scale))), Outer: outer.Replace(fresh, letter),
		}}
	}
	return nil
}

// lastResorts writes hyperbolic functions by exponentials, or substitutes the tangent of half an angle.
func (in *Integrator) lastResorts(p product) []Step {
	f := p.term()
	if plain := f.Rewrite(asExponentials); plain != f {
		return []Step{rewriting(Identity, plus(Expanded(plain, p.x)...))}
	}
	for part := range f.Parts() {
		if !isWave(part) || slopeOf(part.Args[0], p.x) == nil {
			continue
		}
		angle, square := part.Args[0], term.Power(fresh, two)
		g := times(withWaves(f, angle, over(times(two, fresh), plus(one, square)), over(minus(one, square), plus(one, square))),
			over(two, times(slopeOf(angle, p.x), plus(one, square))))
		if _, rational := in.fractionOf(g, fresh.Name); rational {
			g = in.inLowestTerms(g).Replace(fresh, term.Letter(p.x))
			return []Step{{Technique: Substitution, Done: zero, Left: []Piece{PieceOf(g, p.x)}, Inner: term.Apply(notation.Tan, Scaled(angle, half))}}
		}
	}
	return nil
}

func asExponentials(t *term.Term) *term.Term {
	if !t.Calls(notation.Sinh) && !t.Calls(notation.Cosh) {
		return nil
	}
	e := term.New(term.Euler)
	falling := term.Power(e, Scaled(t.Args[0], term.Int(-1)))
	if t.Calls(notation.Sinh) {
		falling = term.Negated(falling)
	}
	return over(plus(term.Power(e, t.Args[0]), falling), two)
}
