package problem

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Form is how the answer for a quantity must be written.
type Form struct {
	Demand  message.Phrase // what the student is told
	name    string
	has     func(*budget.Budget, *term.Term) bool // of a form that has a name
	pattern form.Pattern
}

var namedForms = map[string]func(*budget.Budget, *term.Term) bool{
	"expanded": form.Expanded, "factored": form.Factored, "lowest-terms": form.LowestTerms,
}

// Fits reports whether a true equation gives the quantity in the form.
func (f *Form) Fits(b *budget.Budget, equation *term.Term) bool {
	if f.has == nil && f.pattern.Example.IsStatement() {
		return equation.Mentions(f.name) && f.pattern.Fits(equation)
	}
	name, value := equation.Sides()
	if value.Mentions(f.name) {
		name, value = value, name
	}
	switch {
	case !term.Same(name, term.Letter(f.name)) || value.Mentions(f.name):
		return false
	case f.has != nil:
		return f.has(b, value)
	}
	return f.pattern.Fits(value)
}

func (c *compiler) readForms() {
	for _, s := range c.Symbols {
		if q := c.declared[s]; q == nil || q.Form.Text == "" {
			continue
		}
		text, slot := c.declared[s].Form, s.Slots()[0]
		if !s.Value.IsScalar() || !slices.Contains(c.Sought, slot) {
			c.fault(text.Pos, message.New("function.form-not-sought").With("name", s.Text))
			continue
		}
		f := &Form{name: s.Text, has: namedForms[text.Text], Demand: message.New("function.form-"+text.Text).WithPhrase("name", s.Formula())}
		if f.has == nil {
			if f.pattern = c.pattern(s, text.Text); len(f.pattern.Variables) == 0 {
				c.fault(text.Pos, message.New("function.bad-form").With("text", text.Text))
				continue
			}
			f.Demand = message.New("function.form-pattern").WithPhrase("name", s.Formula()).WithPhrase("form", notation.OpenVocabulary().Formula(text.Text))
		}
		if c.Forms == nil {
			c.Forms = map[int32]*Form{}
		}
		c.Forms[slot] = f
	}
}

// pattern reads the example of a form. It has no variables if it will not do.
func (c *compiler) pattern(sought *Symbol, text string) form.Pattern {
	example, err := term.Parse(text)
	if err != nil || example.IsStatement() && example.Op != term.Equal || example.IsStatement() != example.Mentions(sought.Text) {
		return form.Pattern{}
	}
	p := form.Pattern{Example: example}
	for _, letter := range term.Letters(example) {
		if s := c.Named(letter); s == sought || s != nil && c.RoleOf(s) == Letter {
			p.Variables = append(p.Variables, letter)
		}
	}
	return p
}
