package move

import (
	"context"
	"hash/fnv"
	"math"
	"math/rand/v2"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Probe evaluates expressions at a few seeded points of a task's domain. It serves one goroutine.
type Probe struct {
	points [len(values{})]term.Point
	known  map[term.Key]values
	where  *term.Term
}

// NewProbe picks the points. Small positive ones come first, where most laws hold.
func NewProbe(t *task.Task) *Probe {
	const tries = 12
	ranges := [][2]float64{{0.3, 2.9}, {2, 9}, {0, 1}, {-3, 0}, {-9, 9}, {5, 30}, {-30, 0}, {0, 300}, {-300, 0}, {0, 1e4}}
	p := &Probe{known: map[term.Key]values{}, where: t.Where}
	found, subject := 0, p.workOut(t.Subject.Rewrite(integrand))
	for i := 0; found < len(p.points); i++ {
		exhausted := i >= tries*len(ranges)
		span := ranges[i/tries%len(ranges)]
		if at := randomPoint(uint64(i), span[0], span[1]); exhausted || t.Where.Holds(at) && isDefined(asNumber(subject), at) {
			p.points[found] = at
			found++
		}
	}
	return p
}

// integrand is a replacement that leaves of an integral what decides its domain.
func integrand(t *term.Term) *term.Term {
	if t.Op == term.Integral {
		return t.Body()
	}
	return nil
}

// workOut works out the operators of a term, on a budget of its own.
func (p *Probe) workOut(t *term.Term) *term.Term {
	const operations = 100_000
	if !equiv.NeedsWork(t) {
		return t
	}
	return equiv.WorkOut(budget.New(context.Background(), operations), t, p.where)
}

func randomPoint(seed uint64, low, high float64) term.Point {
	return func(letter string) float64 {
		h := fnv.New64()
		h.Write([]byte(letter))
		const bits = 53 // of a float64
		return low + (high-low)*(float64(rand.NewPCG(seed, h.Sum64()).Uint64()%(1<<bits))/(1<<bits))
	}
}

func isDefined(t *term.Term, at term.Point) bool {
	if !t.IsStatement() {
		return expr.Finite(t.Float(at))
	}
	for _, arg := range t.Args {
		if !isDefined(arg, at) {
			return false
		}
	}
	return true
}

// of returns the values of an expression, or of the left side minus the right of a relation.
func (p *Probe) of(t *term.Term) values {
	if t.IsRelation() {
		return p.of(t.Args[0]).minus(p.of(t.Args[1]))
	}
	v, ok := p.known[t.Key()]
	if !ok {
		plain := asNumber(p.workOut(t)).Rewrite(fixIndex)
		for i, at := range p.points {
			v[i] = plain.Float(at)
		}
		p.known[t.Key()] = v
	}
	return v
}

// fixIndex gives the index of every family one whole value, whatever its letter.
func fixIndex(t *term.Term) *term.Term {
	if t.Op == term.Index {
		return term.Int(7)
	}
	return nil
}

// Equal reports whether two expressions seem to have the same value.
func (p *Probe) Equal(a, b *term.Term) bool { return p.of(a).equals(p.of(b)) }

// Proportional reports whether one expression, or one relation's left side
// minus its right, seems to be the other's times a number that is not 0.
func (p *Probe) Proportional(a, b *term.Term) bool {
	k, ok := p.of(a).over(p.of(b)).constant()
	return ok && k != 0
}

// values are those of one expression at the points of a probe. They are NaN where it has none.
type values [4]float64

func uniform(x float64) values { return values{x, x, x, x} }

func (v values) plus(w values) values {
	for i := range v {
		if term.Near(v[i], -w[i]) {
			v[i] = 0
		} else {
			v[i] += w[i]
		}
	}
	return v
}

func (v values) minus(w values) values { return v.plus(w.scaled(-1)) }

func (v values) scaled(k float64) values { return v.times(uniform(k)) }

func (v values) times(w values) values {
	for i := range v {
		v[i] *= w[i]
	}
	return v
}

func (v values) over(w values) values {
	for i := range v {
		v[i] /= w[i]
	}
	return v
}

// equals compares at the points where both are defined, which must be two at least.
func (v values) equals(w values) bool {
	shared := 0
	for i := range v {
		if expr.Finite(v[i]) && expr.Finite(w[i]) {
			if shared++; !term.Near(v[i], w[i]) {
				return false
			}
		}
	}
	return shared >= 2
}

func (v values) isZero() bool { return v.equals(values{}) }

// constant returns the one value that is taken at every point, if there is one.
func (v values) constant() (float64, bool) {
	for _, x := range v {
		if expr.Finite(x) {
			return x, v.equals(uniform(x))
		}
	}
	return 0, false
}

// growth is a number that multiples of one expression share, and that adds up in a product.
func (v values) growth() float64 { return math.Log(math.Abs(v[1] / v[0])) }
