package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// freshLetters returns so many of the candidates that have no meaning yet, or nil if there are too few.
func (w *work) freshLetters(count int, candidates ...string) []string {
	task := w.solver.task
	candidates = slices.DeleteFunc(candidates, func(name string) bool {
		return task.Subject.Mentions(name) || task.Where.Mentions(name) || w.around.Mentions(name) ||
			slices.ContainsFunc(w.trail.lets, func(let Let) bool { return let.Letter == name })
	})
	if len(candidates) < count {
		return nil
	}
	return candidates[:count]
}

// letsIn returns the new letters in a line that are not being solved for yet.
func (w *work) letsIn(line *term.Term) (lets []Let) {
	for _, let := range w.trail.lets {
		if line.Mentions(let.Letter) && !slices.Contains(w.unknowns, let.Letter) && !slices.Contains(w.waiting, let.Letter) {
			lets = append(lets, let)
		}
	}
	return lets
}

// solveThrough solves a line for its new letters, puts back what they stand for, and goes on.
func (w *work) solveThrough(line *term.Term, lets []Let) (route, bool) {
	if i := slices.IndexFunc(lets, func(let Let) bool { return !let.Value.Mentions(w.unknowns...) }); i >= 0 {
		return w.follow(freely(arithmeticRule, putBack(line, lets[i:i+1])))
	}
	var letters []string
	for _, let := range lets {
		letters = append(letters, let.Letter)
		// A definition that stands beside the working says nothing more.
		definition := term.New(term.Equal, term.Letter(let.Letter), let.Value)
		if line.Op == term.And && hasSame(line.Args, definition) {
			line = allOf(line.Replace(definition, term.True))
		}
	}
	var steps route
	if !slices.ContainsFunc(line.Relations(), func(r *term.Term) bool { return r.Mentions(letters...) && r.Mentions(w.unknowns...) }) {
		var ok bool
		if steps, ok = w.solvingFor(letters...).solve(line); !ok {
			return steps, false
		}
	}
	if end := endOf(line, steps); end.Mentions(letters...) {
		steps = append(steps, by(substituteBackRule, putBack(end, lets))...)
	}
	rest, ok := w.solve(endOf(line, steps))
	return append(steps, rest...), ok
}

// putBack writes what some letters stand for in their place.
func putBack(t *term.Term, lets []Let) *term.Term {
	for _, let := range slices.Backward(lets) {
		t = t.Substitute(let.Letter, let.Value)
	}
	return t
}

// withLets returns the letters in force once some more are brought in, all in the task's own letters.
func withLets(lets, more []Let) []Let {
	for _, let := range more {
		lets = append(slices.Clip(lets), Let{let.Letter, putBack(let.Value, lets)})
	}
	return lets
}
