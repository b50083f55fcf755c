package exact

import (
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

type complexNumber struct{ re, im Number }

func realNumber(x Number) complexNumber { return complexNumber{x, Int(0)} }

func (z complexNumber) flaw() Flaw            { return max(z.re.flaw, z.im.flaw) }
func (z complexNumber) neg() complexNumber    { return complexNumber{z.re.Neg(), z.im.Neg()} }
func (z complexNumber) timesI() complexNumber { return complexNumber{z.im.Neg(), z.re} }
func (z complexNumber) isReal() bool          { return z.flaw() == Sound && z.im.Sign() == 0 }

func (c *Calculator) orderComplex(z, w complexNumber) Order {
	re, im := c.signOf(c.Sub(z.re, w.re)), c.signOf(c.Sub(z.im, w.im))
	order := Order{Sign: re.Sign, Flaw: max(re.Flaw, im.Flaw), NotReal: !z.isReal() || !w.isReal()}
	if im.Sign != 0 {
		order.Sign = im.Sign
	}
	return order
}

func (c *Calculator) evaluateComplex(t *term.Term, at Point) complexNumber {
	fold := func(op func(z, w complexNumber) complexNumber) complexNumber {
		z := c.evaluateComplex(t.Args[0], at)
		for _, arg := range t.Args[1:] {
			z = op(z, c.evaluateComplex(arg, at))
		}
		return z
	}
	switch {
	case t.Rat() != nil || c.Budget.Spent():
	case t.Op == term.Symbol:
		if v := c.valueOf(t.Name, at); v != nil && v.term != nil {
			return c.evaluateComplex(v.term, v.at)
		}
	case t.Op == term.Imaginary:
		return complexNumber{Int(0), Int(1)}
	case t.Op == term.Neg:
		return c.evaluateComplex(t.Args[0], at).neg()
	case t.Op == term.Abs:
		return realNumber(c.Sqrt(c.norm(c.evaluateComplex(t.Args[0], at))))
	case t.Op == term.Add:
		return fold(c.addComplex)
	case t.Op == term.Mul:
		return fold(c.mulComplex)
	case t.Op == term.Div:
		return fold(c.divComplex)
	case t.Op == term.Pow:
		return fold(c.powComplex)
	case t.Calls(notation.Root):
		return fold(func(z, n complexNumber) complexNumber { return c.powComplex(z, c.divComplex(realNumber(Int(1)), n)) })
	case t.Calls(notation.Log):
		return fold(func(z, base complexNumber) complexNumber { return c.divComplex(c.lnComplex(z), c.lnComplex(base)) })
	case t.Op == term.Call && len(t.Args) == 1:
		return c.callComplex(t.Func, c.evaluateComplex(t.Args[0], at))
	}
	return realNumber(c.Evaluate(t, at))
}

func (c *Calculator) addComplex(z, w complexNumber) complexNumber {
	return complexNumber{c.Add(z.re, w.re), c.Add(z.im, w.im)}
}

func (c *Calculator) mulComplex(z, w complexNumber) complexNumber {
	return complexNumber{c.Sub(c.Mul(z.re, w.re), c.Mul(z.im, w.im)), c.Add(c.Mul(z.re, w.im), c.Mul(z.im, w.re))}
}

func (c *Calculator) norm(z complexNumber) Number { return c.Add(c.Mul(z.re, z.re), c.Mul(z.im, z.im)) }

func (c *Calculator) divComplex(z, w complexNumber) complexNumber {
	norm := c.norm(w)
	return c.mulComplex(z, complexNumber{c.Div(w.re, norm), c.Div(w.im, norm).Neg()})
}

func (c *Calculator) expComplex(z complexNumber) complexNumber {
	size := c.exp(z.re)
	return complexNumber{c.Mul(size, c.call(notation.Cos, z.im)), c.Mul(size, c.call(notation.Sin, z.im))}
}

// lnComplex takes the argument from (-π, π].
func (c *Calculator) lnComplex(z complexNumber) complexNumber {
	switch {
	case z.isReal() && z.re.Sign() < 0:
		return complexNumber{c.ln(z.re.Neg()), c.piBall()}
	case z.isReal():
		return realNumber(c.ln(z.re))
	}
	norm := c.norm(z)
	return complexNumber{c.Half(c.ln(norm)), c.Mul(Int(2), c.atan(c.Div(c.Sub(c.Sqrt(norm), z.re), z.im)))}
}

func (c *Calculator) sqrtComplex(z complexNumber) complexNumber {
	switch {
	case z.isReal() && z.re.Sign() < 0:
		return realNumber(c.Sqrt(z.re.Neg())).timesI()
	case z.isReal():
		return realNumber(c.Sqrt(z.re))
	}
	re := c.Sqrt(c.Half(c.Add(c.Sqrt(c.norm(z)), z.re)))
	return complexNumber{re, c.Half(c.Div(z.im, re))}
}

func (c *Calculator) powComplex(z, w complexNumber) complexNumber {
	n := c.snap(w.re)
	switch whole := w.isReal() && n.isWhole(); {
	case z.isReal() && w.isReal() && (whole || z.re.Sign() >= 0):
		return realNumber(c.pow(z.re, n))
	case !whole || n.exact.Num().BitLen() > 16:
		return c.expComplex(c.mulComplex(w, c.lnComplex(z)))
	case n.Sign() < 0:
		return c.divComplex(realNumber(Int(1)), c.powComplex(z, w.neg()))
	}
	power := realNumber(Int(1))
	for k := n.exact.Num().Int64(); k > 0; k, z = k/2, c.mulComplex(z, z) {
		if k%2 == 1 {
			power = c.mulComplex(power, z)
		}
	}
	return power
}

func (c *Calculator) callComplex(f notation.Func, z complexNumber) complexNumber {
	one, two := realNumber(Int(1)), realNumber(Int(2))
	if z.isReal() && f != notation.Arg {
		if x := c.call(f, z.re); x.flaw != Undefined {
			return realNumber(x)
		}
	}
	switch f {
	case notation.Conj:
		return complexNumber{z.re, z.im.Neg()}
	case notation.Re:
		return realNumber(z.re)
	case notation.Im:
		return realNumber(z.im)
	case notation.Arg:
		log := c.lnComplex(z)
		if log.flaw() != Sound {
			return realNumber(Number{flaw: log.flaw()})
		}
		return realNumber(log.im)
	case notation.Sqrt:
		return c.sqrtComplex(z)
	case notation.Exp:
		return c.expComplex(z)
	case notation.Ln:
		return c.lnComplex(z)
	case notation.Sinh:
		return c.divComplex(c.addComplex(c.expComplex(z), c.expComplex(z.neg()).neg()), two)
	case notation.Cosh:
		return c.divComplex(c.addComplex(c.expComplex(z), c.expComplex(z.neg())), two)
	case notation.Tanh:
		return c.divComplex(c.callComplex(notation.Sinh, z), c.callComplex(notation.Cosh, z))
	case notation.Asinh:
		return c.lnComplex(c.addComplex(z, c.sqrtComplex(c.addComplex(c.mulComplex(z, z), one))))
	case notation.Acosh:
		return c.lnComplex(c.addComplex(z, c.mulComplex(c.sqrtComplex(c.addComplex(z, one)), c.sqrtComplex(c.addComplex(z, one.neg())))))
	case notation.Atanh:
		return c.divComplex(c.addComplex(c.lnComplex(c.addComplex(one, z)), c.lnComplex(c.addComplex(one, z.neg())).neg()), two)
	case notation.Sin, notation.Tan, notation.Asin, notation.Atan:
		return c.callComplex(hyperbolic[f], z.timesI().neg()).timesI()
	case notation.Cos:
		return c.callComplex(notation.Cosh, z.timesI())
	case notation.Cot:
		return c.divComplex(c.callComplex(notation.Cos, z), c.callComplex(notation.Sin, z))
	case notation.Acos:
		return c.addComplex(realNumber(c.Half(c.piBall())), c.callComplex(notation.Asin, z).neg())
	case notation.Acot:
		return c.addComplex(realNumber(c.Half(c.piBall())), c.callComplex(notation.Atan, z).neg())
	case notation.Sec, notation.Csc, notation.Coth, notation.Sech, notation.Csch:
		return c.divComplex(one, c.callComplex(partners[f], z))
	case notation.Asec, notation.Acsc, notation.Acoth, notation.Asech, notation.Acsch:
		return c.callComplex(partners[f], c.divComplex(one, z))
	}
	return realNumber(Number{flaw: Undefined})
}

// hyperbolic gives, for each odd circular function f, the g with f(z) = i g(-iz).
var hyperbolic = [...]notation.Func{
	notation.Sin: notation.Sinh, notation.Tan: notation.Tanh, notation.Asin: notation.Asinh, notation.Atan: notation.Atanh,
}
