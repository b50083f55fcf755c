package equiv

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// School algebra stays far inside these limits.
const (
	maxVariables = 16
	maxDegree    = 128
)

// A monomial is the power of each variable.
type monomial [maxVariables]int16

// A polynomial gives each of its monomials a coefficient.
type polynomial map[monomial]*big.Rat

// A ring numbers the variables of some polynomials. Whatever is not arithmetic is a variable.
type ring struct{ variables []string }

// polynomial reads a sum of monomials. It returns nil for anything else, or beyond the limits.
func (r *ring) polynomial(n *notation.Node) polynomial {
	p := polynomial{}
	for _, term := range terms(n) {
		m, coefficient := r.monomial(productOf(term))
		if coefficient == nil || p[m] != nil {
			return nil
		}
		p[m] = coefficient
	}
	return p
}

func (r *ring) monomial(term product) (m monomial, coefficient *big.Rat) {
	coefficient = big.NewRat(int64(1-term.minuses%2*2), 1)
	for _, f := range term.factors {
		switch number := literal(f.base); {
		case number != nil && f.power == 1:
			coefficient.Mul(coefficient, number)
		case number != nil && f.power == -1 && number.Sign() != 0:
			coefficient.Quo(coefficient, number)
		case number != nil || f.power < 0 || isSum(f.base):
			return m, nil
		default:
			v := r.variable(f.base)
			if v >= maxVariables || int(m[v])+f.power > maxDegree {
				return m, nil
			}
			m[v] += int16(f.power)
		}
	}
	return m, coefficient
}

func (r *ring) variable(n *notation.Node) int {
	text := spell(n)
	if !slices.Contains(r.variables, text) {
		r.variables = append(r.variables, text)
	}
	return slices.Index(r.variables, text)
}

func (p polynomial) degree(v int) int {
	degree := 0
	for m := range p {
		degree = max(degree, int(m[v]))
	}
	return degree
}

// content returns the greatest common divisor of the numerators over that of the denominators.
func (p polynomial) content() *big.Rat {
	above, below := new(big.Int), new(big.Int)
	for _, c := range p {
		above.GCD(nil, nil, above, c.Num())
		below.GCD(nil, nil, below, c.Denom())
	}
	return new(big.Rat).SetFrac(above, below)
}

// primitive reports whether no number can be taken out of every coefficient.
func (p polynomial) primitive() bool { return p.content().Cmp(big.NewRat(1, 1)) == 0 }

func (p polynomial) whole() bool {
	for _, c := range p {
		if !c.IsInt() {
			return false
		}
	}
	return true
}

func coprimeInts(a, b *big.Int) bool { return new(big.Int).GCD(nil, nil, a, b).BitLen() == 1 }

// along returns a polynomial in variable v alone, with the others set to small whole numbers
// that depend on the trial. Factors of p stay factors of it, and chance adds others only rarely.
// It returns nil if that lowers the degree.
func (p polynomial) along(v, trial int) univariate {
	values := [...]int64{2, -3, 5, 7, -2, 3, 11, -5, 6, -7, 13, 10, -6, 17, -11, 19, -13}
	u := make(univariate, p.degree(v)+1)
	for i := range u {
		u[i] = new(big.Rat)
	}
	for m, c := range p {
		scale := big.NewInt(1)
		for w, power := range m {
			if w != v && power > 0 {
				value := big.NewInt(values[(trial+w*(trial+1))%len(values)])
				scale.Mul(scale, value.Exp(value, big.NewInt(int64(power)), nil))
			}
		}
		u[m[v]].Add(u[m[v]], new(big.Rat).Mul(c, new(big.Rat).SetInt(scale)))
	}
	if u[len(u)-1].Sign() == 0 {
		return nil
	}
	return u
}

// trials is how many times the other variables are given values.
const trials = 6

// coprime reports whether p and q have no common factor but numbers.
func coprime(p, q polynomial) bool {
	for v := range maxVariables {
		shared := p.degree(v) > 0 && q.degree(v) > 0
		for trial := 0; shared && trial < trials; trial++ {
			a, b := p.along(v, trial), q.along(v, trial)
			shared = a == nil || b == nil || len(a.gcd(b)) > 1
		}
		if shared {
			return false
		}
	}
	return true
}

// irreducible reports whether p is no product of polynomials of lower degree.
// The variable of least degree gives the easiest test.
func (p polynomial) irreducible() bool {
	main := -1
	for v := range maxVariables {
		if d := p.degree(v); d > 0 && (main < 0 || d < p.degree(main)) {
			main = v
		}
	}
	if main < 0 || p.hasFactorWithout(main) {
		return false
	}
	for trial := range trials {
		if u := p.along(main, trial); u != nil && u.irreducible() {
			return true
		}
	}
	return false
}

// hasFactorWithout reports whether the coefficients of the powers of v have a common factor.
// It is then common to p and to the sum of those coefficients with any weights.
func (p polynomial) hasFactorWithout(v int) bool {
	blend := polynomial{}
	for m, c := range p {
		power := int64(m[v])
		if m[v] = 0; blend[m] == nil {
			blend[m] = new(big.Rat)
		}
		weight := new(big.Int).Exp(big.NewInt(1009), big.NewInt(power), nil)
		blend[m].Add(blend[m], new(big.Rat).Mul(c, new(big.Rat).SetInt(weight)))
	}
	return !coprime(p, blend)
}
