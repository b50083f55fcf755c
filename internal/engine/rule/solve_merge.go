package rule

import "github.com/steptrace/steptrace/internal/engine/term"

// writeInOneFunction uses the laws of powers or of logarithms to leave one kernel, where that makes the relation linear in it.
func (r relation) writeInOneFunction() route {
	if line, law, degree := r.inOneFunction(); degree <= 1 {
		return by(law, line)
	}
	return nil
}

// inOneFunction writes the relation in one power or one logarithm, and returns its degree in that.
func (r relation) inOneFunction() (line *term.Term, law *Rule, degree int) {
	t := term.Letter("#")
	for _, kind := range []func() (substitution, bool){r.exponentialSubstitution, r.logarithmSubstitution} {
		if s, ok := kind(); ok {
			if line, degree, _ := r.substituted(s, t); line != nil {
				return changed(r.written, line.Replace(t, s.value)), s.law, degree
			}
		}
	}
	return nil, nil, 0
}

// rewriteInOneFunction is [relation.writeInOneFunction] for any degree: 9^x becomes (3^x)².
func (r relation) rewriteInOneFunction() route {
	line, law, _ := r.inOneFunction()
	return by(law, line)
}

// mergeFunctions makes a move of simplifying that leaves one function of the unknown in place of several: √(4x) + √x is 3√x.
func (r relation) mergeFunctions() route {
	isFunction := func(t *term.Term) bool { return t.Op == term.Call || isRadical(t) }
	if len(r.find(isFunction)) < 2 {
		return nil
	}
	for _, m := range []*move{takeOutOfRoots, oneNotation, rootsToExponents, pythagorean, toAngleSum, toDoubleAngle} {
		step, applies := r.work.solver.apply(r.work.budget, m, r.written)
		if next, ok := r.work.relation(step.Line); applies && ok && len(next.find(isFunction)) == 1 {
			return route{step}
		}
	}
	return nil
}
