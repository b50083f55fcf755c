package recipe

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// names are what the working may use without saying what they mean.
type names struct {
	variable  string
	functions map[string]function // a sequence is one, under its letter and an underscore: a_
	main      string              // the function that f and y stand for, if there is one
	sought    string              // the function of a differential equation
	height    *term.Term          // what y stands for in a definite integral, if one curve bounds a region
	letters   map[string]*term.Term
}

type function struct {
	parameter string
	body      *term.Term
}

// let gives letters, listed with spaces, a value, unless the task has them.
func (m *maker) let(list string, value *term.Term) {
	for name := range strings.FieldsSeq(list) {
		if !m.task.Subject.Mentions(name) {
			m.letters[name] = value
		}
	}
}

// asCall returns y, y′, dy/dx, d/dx f(x) and a₅ as the values of functions that they are, and any other term as it is.
func (n *names) asCall(t *term.Term) *term.Term {
	name, at := t.Name, t.Args
	switch stem, index, indexed := strings.Cut(t.Name, "_"); {
	case t.Op == term.Derivative && t.Variable() == n.variable:
		if inner := n.asCall(t.Body()); n.isCall(inner) && term.Same(inner.Args[0], term.Letter(n.variable)) {
			return term.ValueOf(inner.Name, inner.Primes+1, inner.Args...)
		}
		return t
	case t.Op == term.Symbol && indexed && n.functions[stem+"_"].body != nil:
		place, err := term.Parse(strings.Trim(index, "{}"))
		if err != nil {
			return t
		}
		name, at = stem+"_", []*term.Term{place}
	case t.Op != term.Symbol && t.Op != term.Applied, n.functions[name].body == nil, len(at) > 1:
		return t
	case len(at) == 0:
		at = []*term.Term{term.Letter(n.functions[name].parameter)}
	}
	if n.functions[name] == n.functions[n.main] {
		name = n.main
	}
	return term.ValueOf(name, t.Primes, at...)
}

func (n *names) isCall(t *term.Term) bool {
	return t.Op == term.Applied && len(t.Args) == 1 && n.functions[t.Name].body != nil
}

// Calls reports whether a side is a name for a stage's value, or is the letter that the stage solves for.
func (r *Recipe) Calls(side *term.Term, s *Stage) bool {
	if s.Task != nil && side.Op == term.Symbol && slices.Contains(s.Task.Unknowns, side.Name) {
		return true
	}
	call := r.asCall(side)
	return slices.ContainsFunc(s.Heads, func(head *term.Term) bool {
		if term.Same(head, side) || head.Op == term.Symbol && r.functions[head.Name].body != nil {
			return term.Same(head, side)
		}
		head = r.asCall(head)
		return term.Same(head, call) || r.isCall(head) && r.isCall(call) && head.Name == call.Name && head.Primes == call.Primes &&
			!head.Args[0].Has(term.Applied) && alike(head.Args[0], r.writtenOut(call.Args[0]))
	})
}

func (r *Recipe) writtenOut(t *term.Term) *term.Term {
	t, _ = r.WriteOut(t, nil)
	return t
}

// WriteOut returns a term with its names written out, as a stage sees it, or as none does.
// It also returns the stages whose results that has put in.
func (r *Recipe) WriteOut(t *term.Term, in *Stage) (_ *term.Term, used []*Stage) {
	var write func(*term.Term) *term.Term
	write = func(part *term.Term) *term.Term {
		isOwn := in != nil && in.Task != nil && part.Op == term.Symbol && (slices.Contains(in.Task.Unknowns, part.Name) || in.Task.Subject.Mentions(part.Name))
		if in != nil && in.Task != nil && in.Task.Subject.Op == term.Taylor && part.Op == term.Applied && part.Name == "f" { // which pays for its values
			return part
		}
		if r.height != nil && part.Op == term.Integral && part.Binds() && part.Variable() == r.variable && part.Body().Contains(y.SameAs) {
			return part.Replace(y, r.height).Rewrite(write)
		}
		if isOwn || part.Op != term.Symbol && part.Op != term.Applied && part.Op != term.Derivative {
			return nil
		}
		if product := task.AsProduct(part); product != nil && part.Name == r.sought {
			return product.Rewrite(write)
		}
		var value *term.Term
		var source *Stage
		if call := r.asCall(part); r.isCall(call) {
			value, source = r.bodyOf(call)
			value = value.Substitute(r.functions[call.Name].parameter, call.Args[0].Rewrite(write))
		} else if value, source = r.valueOf(part.Name); value == nil || part.Primes > 0 || len(part.Args) > 1 {
			return nil
		} else if len(part.Args) == 1 && !term.Same(part.Args[0], term.Letter(r.variable)) { // m(x - 3) is a product
			value = term.Product(value, part.Args[0].Rewrite(write))
		}
		if source != nil {
			used = append(used, source)
		}
		return value.At(part.Span)
	}
	return t.Rewrite(write), used
}

// bodyOf returns the function or the derivative that is called, and the stage that finds it, if any.
func (r *Recipe) bodyOf(call *term.Term) (*term.Term, *Stage) {
	f := r.functions[call.Name]
	for _, s := range r.Stages {
		if call.Primes > 0 && s.Task != nil && r.Calls(term.ValueOf(call.Name, call.Primes, term.Letter(f.parameter)), s) {
			return s.Value, s
		}
	}
	body := f.body
	for range call.Primes {
		body = term.Tidy(calculus.Derivative(body, f.parameter))
	}
	return body, nil
}

// valueOf returns what a letter stands for, or nil, and the stage that finds it, if any. The letters of the plane stand for nothing.
func (r *Recipe) valueOf(letter string) (value *term.Term, source *Stage) {
	if r.letters[letter] != nil || letter == "" || letter == r.variable || letter == "x" || letter == "y" {
		return r.letters[letter], nil
	}
	for _, s := range r.Stages {
		if s.Task == nil || len(s.Task.Unknowns) > 1 || !r.Calls(term.Letter(letter), s) {
			continue
		}
		own := s.Value
		if own.Op == term.Equal {
			own = own.Args[1]
		}
		if own.IsStatement() || source != nil && !alike(value, own) {
			return nil, nil
		} else if source == nil {
			value, source = own, s
		}
	}
	return value, source
}
