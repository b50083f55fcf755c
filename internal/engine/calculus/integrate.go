package calculus

import (
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Technique is a kind of step in finding an antiderivative.
type Technique uint8

// The techniques.
const (
	Table Technique = iota
	TermByTerm
	Substitution
	Parts
	Recurrence // by parts until the integral comes back, and then solving for it
	MultiplyOut
	LongDivision
	PartialFractions
	SplitNumerator
	CompleteSquare
	Identity
)

// A Step says that an integral is Done plus the integrals of what is Left.
type Step struct {
	Technique Technique
	Done      *term.Term // 0 if nothing is
	Left      []Piece
	// A substitution sets u = Inner, and Left then has the old letter in place of u.
	// If it is taught as x = Outer, that has the old letter in place of u too.
	Inner, Outer *term.Term
	U            *term.Term // of a step by parts
}

// A Piece is a constant times the integral of an integrand.
type Piece struct{ Constant, Integrand *term.Term }

// PieceOf takes the constant factor out of an integrand.
func PieceOf(f *term.Term, x string) Piece {
	p := productOf(f, x)
	return Piece{p.constant, p.varying().term()}
}

// rewriting returns the step that only gives the integrand another form.
func rewriting(technique Technique, f *term.Term) Step {
	return Step{Technique: technique, Done: zero, Left: []Piece{{one, f}}}
}

// The limits of the search for one antiderivative.
const (
	maxDepth     = 12 // of the steps that lead to one table integral
	maxIntegrand = 200
	maxSearch    = 40_000 // operations
	effort       = 16     // operations for each part of an integrand that a technique looks at
)

// An Integrator finds antiderivatives by the first technique whose remaining integrals can be done in turn.
// It remembers them, and serves one goroutine.
type Integrator struct {
	budget *budget.Budget
	known  map[term.Key]solution
	left   int // the steps that the way at hand may still take
}

// A solution is a first step and the antiderivative that it leads to, which is nil if none was found.
type solution struct {
	step  Step
	value *term.Term
	steps int
}

// First returns the first step of a way to integrate f, if it finds one.
func (in *Integrator) First(b *budget.Budget, f *term.Term, x string) (Step, bool) {
	s := in.search(b, f, x)
	return s.step, s.value != nil
}

func (in *Integrator) search(b *budget.Budget, f *term.Term, x string) (s solution) {
	b.Within(maxSearch, func(share *budget.Budget) {
		in.budget, in.left = share, maxDepth
		s = in.solve(f, x)
	})
	if !b.Spent() && in.known != nil {
		in.known[term.IntegralOf(f, x).Key()] = s
	}
	return s
}

// Antiderivative returns one, or nil if it finds none. It takes letters other than x to be positive,
// and a substitution may make it hold on only a part of the domain.
func Antiderivative(b *budget.Budget, f *term.Term, x string) *term.Term {
	return new(Integrator).search(b, f, x).value
}

func (in *Integrator) solve(f *term.Term, x string) solution {
	key := term.IntegralOf(f, x).Key()
	if s, known := in.known[key]; known {
		return s
	}
	if in.left == 0 || f.Size() > maxIntegrand || !in.budget.Spend(effort*f.Size()) || HasOperator(f) || Varies(f, "") {
		return solution{}
	}
	if in.known == nil {
		in.known = map[term.Key]solution{}
	}
	in.known[key] = solution{} // so that a way that leads back here is given up
	var found solution
	left := in.left
	in.left--
	for step := range in.steps(f, x) {
		// Several substitutions may work, and then the shortest way is taken.
		if found.value != nil && step.Technique != Substitution {
			break
		}
		if next := in.finish(step, x); next.value != nil && (found.value == nil || next.steps < found.steps) {
			found, in.left = next, min(in.left, next.steps-2)
		}
		if found.value != nil && (found.step.Technique != Substitution || found.steps < 3) {
			break
		}
	}
	in.left = left
	if in.known[key] = found; found.value == nil {
		delete(in.known, key) // it may have failed only for being reached from where it was
	}
	return found
}

// finish returns the solution that a step leads to.
func (in *Integrator) finish(step Step, x string) solution {
	terms, steps := []*term.Term{step.Done}, 1
	for _, piece := range step.Left {
		rest := in.solve(piece.Integrand, x)
		if rest.value == nil {
			return solution{}
		}
		terms, steps = append(terms, Scaled(rest.value, piece.Constant)), steps+rest.steps
	}
	value := term.Tidy(plus(terms...))
	if step.Inner != nil {
		value = Restored(value, x, step.Inner)
	}
	return solution{step, value, steps}
}

// Steps returns the steps that a student might try on an integral, whether or not they lead anywhere.
func Steps(b *budget.Budget, f *term.Term, x string) []Step {
	in := &Integrator{budget: b, left: maxDepth}
	return append(slices.Collect(in.steps(f, x)), in.everyParts(productOf(f, x))...)
}

// steps yields the steps that apply to an integrand, in the order that a textbook would try them.
func (in *Integrator) steps(f *term.Term, x string) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		p := productOf(f, x)
		if integral := FromTable(f, x); integral != nil && !in.splits(p) {
			yield(Step{Technique: Table, Done: integral})
			return
		}
		if in.left == 0 {
			return
		}
		if len(p.powers) == 1 && p.powers[0].base.Op == term.Add && p.powers[0].exponent.Is(1) {
			step := Step{Technique: TermByTerm, Done: zero}
			for _, addend := range p.powers[0].base.Args {
				step.Left = append(step.Left, PieceOf(times(p.constant, addend), x))
			}
			yield(step)
			return
		}
		for _, technique := range []func(product) []Step{
			multiplyToTable, in.directSubstitutions, in.rational, identities, in.quadratics, in.parts,
			in.otherSubstitutions, trigonometricSubstitution, multiplyOut, in.lastResorts,
		} {
			for _, step := range technique(p) {
				if !in.budget.Spend(f.Size()) || !yield(step) {
					return
				}
			}
		}
	}
}

func multiplyOut(p product) []Step {
	if terms := p.expanded(); len(terms) > 1 {
		return []Step{rewriting(MultiplyOut, term.Tidy(plus(terms...)))}
	}
	return nil
}

// multiplyToTable multiplies out if the brackets are at most squared, and only table integrals come of them.
func multiplyToTable(p product) []Step {
	if slices.ContainsFunc(p.powers, func(f power) bool { return f.base.Op == term.Add && !f.exponent.Is(1) && !f.exponent.Is(2) }) {
		return nil
	}
	return slices.DeleteFunc(multiplyOut(p), func(step Step) bool { return FromTable(step.Left[0].Integrand, p.x) == nil })
}
