package sets

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxMultiple is the greatest multiple of their common angle that the angles of one equation may be.
const maxMultiple = 16

// An angle is a multiple of the common angle, and a constant.
type angle struct {
	multiple *big.Rat
	phase    *term.Term
}

// commonAngle returns the greatest angle of which those of an equation are whole multiples, but for constants.
func (f *finder) commonAngle(e equation) (common *term.Term, angles map[term.Key]angle) {
	for _, withPhase := range []bool{false, true} {
		r, unit := f.ring(), new(big.Rat)
		var direction poly.Poly
		angles = map[term.Key]angle{}
		for _, v := range e.varying {
			kernel := e.ring.Kernel(v)
			p, ok := r.Poly(kernel.Args[0])
			var phase poly.Poly
			for _, summand := range p.Terms() {
				if withPhase && !f.varies(r.Term(summand)) {
					phase = r.Add(phase, summand)
				}
			}
			multiple, primitive := r.Primitive(r.Sub(p, phase))
			if !ok || primitive.IsZero() || len(angles) > 0 && !primitive.Equal(direction) {
				break
			}
			direction, unit = primitive, commonMeasure(unit, multiple)
			angles[kernel.Key()] = angle{multiple, r.Term(phase)}
		}
		if len(angles) == len(e.varying) {
			for key, a := range angles {
				angles[key] = angle{new(big.Rat).Quo(a.multiple, unit), a.phase}
			}
			return r.Term(r.Scale(direction, unit)), angles
		}
	}
	return nil, nil
}

// toOneAngle solves an equation in circular functions by writing it in the sine and cosine of one angle.
func (f *finder) toOneAngle(e equation) {
	common, angles := f.commonAngle(e)
	ok := common != nil
	t := mapKernels(e.term(), func(kernel *term.Term) *term.Term {
		a, varies := angles[kernel.Key()]
		if !varies {
			return nil
		}
		n, whole := term.Rat(a.multiple).Int()
		if !whole || max(n, -n) > maxMultiple {
			ok = false
			return nil
		}
		sin, cos := f.multipleAngle(common, n, a.phase)
		return map[notation.Func]*term.Term{
			notation.Sin: sin, notation.Tan: quotient(sin, cos), notation.Csc: reciprocal(sin),
			notation.Cos: cos, notation.Cot: quotient(cos, sin), notation.Sec: reciprocal(cos),
		}[kernel.Func]
	})
	if !ok {
		f.splitInside(e)
		return
	}
	f.factor(t, func(e equation) { f.onCircle(e, common) })
}

// multipleAngle returns the sine and cosine of n·θ + phase, in those of θ.
func (f *finder) multipleAngle(θ *term.Term, n int, phase *term.Term) (sin, cos *term.Term) {
	r := f.ring()
	s, c := r.Variable(r.Var(term.Apply(notation.Sin, θ))), r.Variable(r.Var(term.Apply(notation.Cos, θ)))
	if n < 0 {
		s, n = s.Neg(), -n
	}
	y, x := poly.Int(0), poly.Int(1)
	if !phase.Is(0) {
		var okY, okX bool
		y, okY = r.Poly(f.tidy(term.Apply(notation.Sin, phase)))
		x, okX = r.Poly(f.tidy(term.Apply(notation.Cos, phase)))
		f.found.complete = f.found.complete && okY && okX
	}
	for range n {
		y, x = r.Add(r.Mul(y, c), r.Mul(x, s)), r.Sub(r.Mul(x, c), r.Mul(y, s))
	}
	return r.Term(y), r.Term(x)
}

// onCircle solves a polynomial in sin θ and cos θ, by way of the one function that a textbook would keep.
func (f *finder) onCircle(e equation, θ *term.Term) {
	r, p := e.ring, e.poly
	s, c := r.Var(term.Apply(notation.Sin, θ)), r.Var(term.Apply(notation.Cos, θ))
	circle := func(y, x poly.Poly) poly.Poly { return r.Sub(r.Add(r.Mul(y, y), r.Mul(x, x)), poly.Int(1)) }
	// keepsParity reports whether p at most changes its sign when these variables do.
	keepsParity := func(vars ...int) bool {
		q := p
		for _, v := range vars {
			q = r.Substitute(q, v, r.Variable(v).Neg())
		}
		return slices.ContainsFunc([]poly.Poly{p, p.Neg()}, q.Equal)
	}
	sine, eliminated := r.Variable(s), c
	switch {
	case keepsParity(c):
	case keepsParity(s):
		eliminated = s
	case keepsParity(s, c):
		sine = r.Mul(r.Variable(r.Var(term.Apply(notation.Tan, θ))), r.Variable(c))
		p = r.Substitute(p, s, sine)
		f.find(r.Kernel(c))
	}
	f.find(r.Term(r.Reduce(r.SquareFree(r.Resultant(p, circle(sine, r.Variable(c)), eliminated)))))
}
