package problem

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// Calculus is a problem's functions, and what its formulas do with them.
//
// A function is a quantity like any other, whose value is that at its variable. Each other value that a
// formula takes, and each operator, is an [Operation]: one more quantity, with a formula of its own.
// So y = f(a) + f'(a)(x - a), where f(x) = x³ - 2x, makes three:
//
//	f(a)  = a³ - 2a
//	f'(x) = 3x² - 2
//	f'(a) = 3a² - 2, which waits for f'(x)
type Calculus struct {
	Functions  function.Table
	Operations []*Operation
	// Variable is that of the first function or operator. It is empty in a problem with neither.
	Variable string
	// Points are the values at which the formulas take functions of Variable, and the limits of their integrals.
	Points []*term.Term

	// units are those of the functions and variables whose numbers hide a unit, as those of x = 3t² - t³ do.
	units []*unit.Unit
	inSI  function.Table
	given map[string]bool // by name: the statement gives the function
}

// OwnUnits reports whether calculus is done in the units of the statement, and not in SI.
func (c *Calculus) OwnUnits() bool { return len(c.units) > 0 }

// IsGiven reports whether the statement gives a function.
func (c *Calculus) IsGiven(name string) bool { return c.given[name] }

// functionNames returns the names that a file with functions need not declare:
// their variables, its givens, what it seeks, and the letters that its formulas start with.
func functionNames(f *spec.File) (names []spec.Scalar) {
	if !f.HasFunctions() {
		return nil
	}
	for _, q := range f.Quantities {
		if q.Of.Text != "" {
			names = append(names, q.Of)
		}
	}
	for _, g := range f.Givens {
		names = append(names, g.Name)
	}
	for _, formula := range f.Formulas {
		if left, _, _ := strings.Cut(formula.Equation.Text, "="); letterOf(strings.TrimSpace(left)) != "" {
			names = append(names, spec.Scalar{Text: strings.TrimSpace(left), Pos: formula.Equation.Pos})
		}
	}
	return append(names, f.Find...)
}

func (c *compiler) readFunctions() {
	if !c.File.HasFunctions() {
		return
	}
	k := &c.Calculus
	k.Functions, k.given = function.Table{}, map[string]bool{}
	var symbols []*Symbol
	for _, s := range c.Symbols {
		if q := c.declared[s]; q != nil && q.Of.Text != "" {
			variable := c.lookup(q.Of)
			if of := c.declared[variable]; !variable.Value.IsScalar() || of != nil && of.Of.Text != "" || c.RoleOf(s) != Unknown {
				c.fault(q.Of.Pos, message.New("function.bad-variable").With("name", s.Text))
			}
			k.Functions[s.Text], k.given[s.Text] = function.Function{Variable: variable.Text}, len(q.Is) > 0
			k.Variable, symbols = cmp.Or(k.Variable, variable.Text), append(symbols, s)
		}
	}
	c.Vocabulary = c.Vocabulary.WithFunctions(slices.Collect(maps.Keys(k.Functions))...)
	equations := c.scalarEquations()
	for _, s := range symbols {
		c.readBody(s, equations)
	}
	for _, s := range symbols {
		if len(c.faults) == 0 && k.depth(s.Text, 0) > maxDepth {
			c.fault(s.Pos, message.New("function.circular").With("name", s.Text))
		}
	}
	if len(c.faults) > 0 {
		return
	}
	k.inSI = maps.Clone(k.Functions)
	for _, s := range symbols {
		c.settleVariable(c.Named(k.Functions[s.Text].Variable), equations)
		c.settleFunctionUnits(s)
	}
	for _, s := range symbols {
		if k.given[s.Text] {
			c.operation(k.Functions.Applied(term.Letter(s.Text)), s.Pos)
		}
	}
	for _, s := range c.Symbols {
		c.readValueName(s)
	}
}

// scalarEquations returns the author's equations that can be terms. Their faults are found later.
func (c *compiler) scalarEquations() (equations []*term.Term) {
	texts := slices.Clone(c.File.Stated)
	for _, f := range c.File.Formulas {
		texts = append(texts, f.Equation)
	}
	for _, text := range texts {
		line := c.read(text)
		if line == nil || line.Continues || len(line.Chains) != 1 || len(line.Chains[0].Sides) < 2 {
			continue
		}
		left, err := c.TermOf(line.Chains[0].Sides[0], c.Calculus.Functions)
		if right, other := c.TermOf(line.Chains[0].Sides[1], c.Calculus.Functions); errors.Join(err, other) == nil {
			equations = append(equations, term.New(term.Equal, left, right))
		}
	}
	return equations
}

// readBody takes a function's body from the statement, or else from the first formula that has it alone on the left.
func (c *compiler) readBody(s *Symbol, equations []*term.Term) {
	k := &c.Calculus
	f := k.Functions[s.Text]
	defines := func(e *term.Term) bool { return k.defines(e) && e.Args[0].Name == s.Text }
	switch i := slices.IndexFunc(equations, defines); {
	case k.given[s.Text]:
		f.Body = c.readPieces(s)
	case i >= 0:
		f.Body = equations[i].Args[1]
	case len(c.faults) == 0:
		c.fault(s.Pos, message.New("function.undefined").With("name", s.Text))
	}
	k.Functions[s.Text] = f
}

// defines reports whether an equation has a function on its left that the statement does not give.
func (c *Calculus) defines(equation *term.Term) bool {
	left := equation.Args[0]
	return c.Functions.IsWhole(left) && left.Primes == 0 && !c.given[left.Name]
}

// readPieces reads what the statement gives for a function. It reports what it cannot read.
func (c *compiler) readPieces(s *Symbol) *term.Term {
	var pieces []*term.Term
	for _, text := range c.declared[s].Is {
		head := s.Text + " = " // a condition may follow only an equation
		line := c.read(spec.Scalar{Text: head + text.Text, Pos: spec.Position{Line: text.Pos.Line, Column: text.Pos.Column - len([]rune(head))}})
		if line == nil {
			continue
		}
		if len(line.Chains) != 1 || len(line.Chains[0].Sides) != 2 {
			c.fault(text.Pos, message.New("function.not-expression").With("name", s.Text))
			continue
		}
		switch piece, err := c.TermOf(line.Chains[0].Sides[1], c.Calculus.Functions); {
		case err != nil:
			c.unreadable(text, err)
		case piece.Op == term.Piecewise:
			pieces = append(pieces, piece.Args...)
		default:
			pieces = append(pieces, piece, term.True)
		}
	}
	if len(pieces) == 2 && term.Same(pieces[1], term.True) {
		return pieces[0]
	}
	return term.New(term.Piecewise, pieces...)
}

// maxDepth is the longest chain of functions that are defined by one another.
const maxDepth = 6

// depth returns the length of the longest chain of definitions through a function, or some length past the limit.
func (c *Calculus) depth(name string, above int) int {
	deepest, seen := above+1, map[string]bool{}
	for part := range c.Functions[name].Body.Parts() {
		if _, ok := c.Functions[part.Name]; ok && part.Op == term.Applied && deepest <= maxDepth && !seen[part.Name] {
			deepest, seen[part.Name] = max(deepest, c.depth(part.Name, above+1)), true
		}
	}
	return deepest
}

// settleVariable keeps a variable a letter, unless it is given or sought, or an equation such as f'(x) = 0 fixes it.
func (c *compiler) settleVariable(variable *Symbol, equations []*term.Term) {
	isOtherUnknown := func(letter string) bool {
		s := c.Named(letter)
		return s != nil && s != variable && c.RoleOf(s) == Unknown
	}
	fixes := func(e *term.Term) bool {
		return !c.Calculus.defines(e) && e.Mentions(variable.Text) && !slices.ContainsFunc(term.Letters(e), isOtherUnknown)
	}
	if !slices.ContainsFunc(equations, fixes) {
		c.keepLetter(variable)
	}
}

// keepLetter does for a scalar unknown that is not sought what "any" does.
func (c *compiler) keepLetter(s *Symbol) {
	if slot := s.Slots()[0]; slot >= 0 && c.Quantities[slot].Role == Unknown && !slices.Contains(c.Sought, slot) {
		c.Quantities[slot].Role, c.givens = Letter, append(c.givens, given{pos: s.Pos, slots: []int32{slot}})
	}
}

var valueName = lazyregexp.New(`^([^()'′]+)(['′]*)(?:\((.+)\))?$`)

// SplitValueName takes a name such as f'(x_0) apart. A name of any other shape is all function.
func SplitValueName(text string) (function string, primes uint8, argument string) {
	m := valueName.FindStringSubmatch(text)
	if m == nil {
		return text, 0, ""
	}
	return m[1], uint8(len([]rune(m[2]))), m[3]
}

// readValueName gives a name such as v(2) or f'(x) its meaning, if it starts with a function.
func (c *compiler) readValueName(s *Symbol) {
	name, primes, argument := SplitValueName(s.Text)
	f, ok := c.Calculus.Functions[name]
	if !ok || name == s.Text || s.Implied {
		return
	}
	text := spec.Scalar{Text: cmp.Or(argument, f.Variable), Pos: s.Pos}
	line := c.read(text)
	if line == nil {
		return
	}
	if len(line.Chains) != 1 || len(line.Chains[0].Sides) != 1 || c.RoleOf(s) != Unknown || !s.Value.IsScalar() {
		c.fault(s.Pos, message.New("function.bad-value").With("name", s.Text))
		return
	}
	at, err := c.TermOf(line.Chains[0].Sides[0], c.Calculus.Functions)
	if err != nil {
		c.unreadable(text, err)
		return
	}
	c.addOperation(term.ValueOf(name, primes, at), s, s.Pos)
}

// body returns what the statement gives for a function, with the givens that are pure numbers put in. It is nil for any other symbol.
func (v *Variant) body(s *Symbol) *notation.Node {
	if !v.Calculus.given[s.Text] {
		return nil
	}
	values := map[string]*term.Term{}
	for _, slot := range v.ShownWith(s) {
		values[v.Name(slot)] = v.exactValue(slot)
	}
	return v.TreeOf(WithValues(v.Calculus.Functions[s.Text].Body, values), notation.Span{})
}

// ShownWith returns the givens whose values are seen where a statement shows a function.
func (p *Problem) ShownWith(s *Symbol) (slots []int32) {
	if !p.Calculus.given[s.Text] {
		return nil
	}
	for _, letter := range term.Letters(p.Calculus.Functions[s.Text].Body) {
		if other := p.Named(letter); other != nil && letter != p.Calculus.Functions[s.Text].Variable && p.RoleOf(other) == Given {
			if slot := other.Slots()[0]; p.Quantities[slot].Unit == nil {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}
