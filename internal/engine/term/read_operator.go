package term

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// operator returns the term of a derivative, an integral, a limit or the like, with whatever it left unsaid.
func (r *reader) operator(n *notation.Node) *Term {
	t := &Term{Op: opsOfNodes[n.Op], Side: n.Side, Args: make([]*Term, len(n.Args))}
	outer := r.setting
	defer func() { r.setting = outer }()
	if len(n.Args) > 2 && n.Args[2].Op == notation.Unsaid {
		like := r.taskOperator(t.Op)
		if like == nil {
			return r.fail(n, message.New(map[Op]string{Limit: "notation.bad-limit", Series: "notation.bad-sum"}[t.Op]))
		}
		r.setting.Variable = like.Variable()
		return like.WithBody(r.term(n.Args[0]))
	}
	for i, bound := range n.Args[2:] {
		t.Args[2+i] = r.term(bound)
	}
	variable := n.Args[1]
	if variable.Op == notation.Symbol {
		r.setting.Variable = variable.Name.Text
		r.setting.Complex = outer.Complex && variable.Name.Text != "i"
	}
	body, x := r.term(n.Args[0]), r.setting.Variable
	switch {
	case variable.Op == notation.Symbol:
	case variable.Op != notation.Unsaid: // ∫ f d(x²)
		u := r.term(variable)
		x = usualVariable(u, nil, x)
		if change := DerivativeOf(u, x).At(variable.Span); body.Is(1) {
			body = change
		} else {
			body = Product(body, change)
		}
	case t.Op != Derivative || x == "": // the u of (u⁵)' depends on the task's variable
		x = usualVariable(body, t.Args[2:], x)
	}
	if t.Op == Limit && t.Args[2].Mentions(x) {
		return r.fail(n, message.New("notation.bad-limit"))
	}
	t.Args[0], t.Args[1] = body, Letter(x).At(variable.Span)
	return seal(t)
}

// taskOperator returns the task's first operator of a kind, or nil.
func (r *reader) taskOperator(op Op) *Term {
	if r.setting.Subject != nil {
		for part := range r.setting.Subject.Parts() {
			if part.Op == op {
				return part
			}
		}
	}
	return nil
}

// usualVariable returns the letter of a body that is likeliest to be its variable. One that is in the bounds is not.
func usualVariable(body *Term, bounds []*Term, preferred string) string {
	letters := Letters(body)
	if others := slices.DeleteFunc(slices.Clone(letters), func(l string) bool { return slices.Contains(Letters(bounds...), l) }); len(others) > 0 {
		letters = others
	}
	for _, letter := range []string{preferred, "x", "t", "u", "w", "z", "y", "v", "s", "theta"} {
		if slices.Contains(letters, letter) {
			return letter
		}
	}
	if len(letters) > 0 && !slices.Contains([]string{"a", "b", "c", "C"}, letters[len(letters)-1]) {
		return letters[len(letters)-1]
	}
	return cmp.Or(preferred, "x")
}
