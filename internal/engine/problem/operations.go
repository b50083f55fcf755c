package problem

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// An Operation is something that a formula takes for granted and a student must do:
// a derivative, an integral, a limit, a sum, or the value of a function at a point.
type Operation struct {
	Term    *term.Term // as [function.Table.Applied] has it
	Value   *term.Term // written out
	Slot    int32
	Formula int
	// IsCalculus is set for an operator or a derivative, which a derivation works out.
	IsCalculus bool
	// IsSearch is set if it finds the least whole number that meets a condition, which is then its Term.
	IsSearch bool
	// Needs are the derivatives and the functions that must be found first.
	Needs []int32
}

// The most operations in a problem, and the budget for writing one out.
const (
	maxOperations     = 40
	writingOperations = 2_000_000
)

// OperationOf returns the operation that a formula stands for, or nil if the author wrote the formula.
func (p *Problem) OperationOf(formula int) *Operation {
	return p.Calculus.find(func(o *Operation) bool { return o.Formula == formula })
}

// OperationAt returns the operation that finds a quantity, or nil.
func (p *Problem) OperationAt(slot int32) *Operation {
	return p.Calculus.find(func(o *Operation) bool { return o.Slot == slot })
}

func (c *Calculus) find(test func(*Operation) bool) *Operation {
	if i := slices.IndexFunc(c.Operations, test); i >= 0 {
		return c.Operations[i]
	}
	return nil
}

// IsCalculus reports whether a node is an operator, a function or one of its values.
func (c *Calculus) IsCalculus(n *notation.Node) bool {
	if n.Op == notation.Symbol {
		_, ok := c.Functions[n.Name.Text]
		return ok
	}
	return n.IsCalculus()
}

// Worker returns one that works operators out, knowing which givens are always positive.
func (p *Problem) Worker(b *budget.Budget) calculus.Worker {
	var positive []*term.Term
	for _, g := range p.givens {
		if amounts := g.amountsOf(0); len(amounts) > 0 && !slices.ContainsFunc(amounts, func(a *amount) bool { return a.number <= 0 }) {
			positive = append(positive, term.New(term.Greater, term.Letter(p.Name(g.slots[0])), term.Int(0)))
		}
	}
	return calculus.Worker{Budget: b, Where: term.All(positive...)}
}

func (c *compiler) worker() calculus.Worker {
	return c.Worker(budget.New(context.Background(), writingOperations))
}

// rewriteCalculus replaces the calculus in an author's line. It reports what has no replacement, and then returns nil.
func (c *compiler) rewriteCalculus(text spec.Scalar, line *notation.Line, replacement func(*term.Term, spec.Position) *term.Term) *notation.Line {
	if line == nil {
		return nil
	}
	faults := len(c.faults)
	line = line.Rewrite(func(n *notation.Node) *notation.Node {
		if !c.Calculus.IsCalculus(n) {
			return nil
		}
		t, err := c.TermOf(n, c.Calculus.Functions)
		if err != nil {
			c.unreadable(text, err)
		} else if t = replacement(t, within(text, n.Span)); t != nil {
			return c.TreeOf(t, n.Span)
		}
		return n
	})
	if len(c.faults) > faults {
		return nil
	}
	return line
}

// withOperations returns an author's equation with a quantity in place of each operation.
func (c *compiler) withOperations(text spec.Scalar, line *notation.Line) *notation.Line {
	c.needs = nil
	return c.rewriteCalculus(text, line, func(t *term.Term, pos spec.Position) *term.Term {
		if t = c.withLimits(t, line, pos); t == nil {
			return nil
		}
		if slices.ContainsFunc(term.Letters(t), c.IsStem) { // it has a value for each root, and so is no one quantity
			c.needs = append(c.needs, c.needsOf(t, true, pos)...)
			return c.writtenOut(t, pos)
		}
		return term.Letter(c.operation(t, pos).Text)
	})
}

// writtenOut reports a term that it cannot write out, and then returns nil.
func (c *compiler) writtenOut(t *term.Term, pos spec.Position) *term.Term {
	value := c.Calculus.Functions.WrittenOut(c.worker(), t)
	isConstant := func(part *term.Term) bool { // most likely a function that was not declared as one
		return part.Op == term.Derivative && !part.Body().Mentions(part.Variable())
	}
	switch {
	case t.Contains(isConstant):
		c.fault(pos, message.New("function.not-a-function").With("text", t.String()))
	case value == nil || c.Lower(value) == nil:
		c.fault(pos, message.New("function.cannot-work-out").With("text", t.String()))
	default:
		return value
	}
	return nil
}

// withLimits takes an integral that has no limits over the range of its variable, unless it defines a function.
func (c *compiler) withLimits(t *term.Term, line *notation.Line, pos spec.Position) *term.Term {
	if head := line.Chains[0].Sides[0]; !calculus.IsIndefinite(t) || head != nil && head.Name != nil && c.Calculus.Functions[head.Name.Text].Body != nil {
		return t
	}
	if q := c.declared[c.Named(t.Variable())]; q != nil && len(q.Where) == 1 {
		if where := c.read(q.Where[0]); where != nil && len(where.Chains) == 1 && len(where.Chains[0].Sides) == 3 && where.Chains[0].Relations[0] <= notation.LessEqual {
			from, _ := c.TermOf(where.Chains[0].Sides[0], nil) // nil if it is no term
			if to, _ := c.TermOf(where.Chains[0].Sides[2], nil); from != nil && to != nil {
				return term.IntegralOf(t.Body(), t.Variable(), from, to)
			}
		}
	}
	c.fault(pos, message.New("function.no-limits").With("variable", t.Variable()))
	return nil
}

// operation returns the quantity that a function's value or an operator is, and makes it if it is new.
func (c *compiler) operation(t *term.Term, pos spec.Position) *Symbol {
	k := &c.Calculus
	if o := k.find(func(o *Operation) bool { return term.Same(o.Term, t) }); o != nil {
		return c.Quantities[o.Slot].Symbol
	}
	if k.Functions.IsWhole(t) && t.Primes == 0 {
		if k.given[t.Name] {
			c.addOperation(t, c.Named(t.Name), pos)
		}
		return c.Named(t.Name)
	}
	tree := c.TreeOf(t, notation.Span{})
	s := c.imply(&notation.Name{Text: c.Vocabulary.Text(notation.LineOf(tree)), LaTeX: tree.LaTeX()}, pos)
	c.addOperation(t, s, pos)
	return s
}

// imply makes a quantity that the author has not declared.
func (c *compiler) imply(name *notation.Name, pos spec.Position) *Symbol {
	name.ID = len(c.Symbols)
	s := &Symbol{Name: name, Value: expr.Scalar(expr.Variable(int32(len(c.Quantities)))), Pos: pos, Implied: true}
	c.Symbols, c.Quantities = append(c.Symbols, s), append(c.Quantities, Quantity{Symbol: s})
	return s
}

func (c *compiler) addOperation(t *term.Term, s *Symbol, pos spec.Position) {
	k := &c.Calculus
	if len(k.Operations) == maxOperations {
		c.fault(pos, message.New("function.too-many").With("limit", fmt.Sprint(maxOperations)))
		return
	}
	o := &Operation{Term: t, Slot: s.Slots()[0], Formula: -1, IsCalculus: t.IsOperator() || k.Functions.IsWhole(t) && t.Primes > 0}
	k.Operations = append(k.Operations, o)
	if t.IsOperator() && len(k.Functions) == 0 {
		k.Variable = cmp.Or(k.Variable, t.Variable())
	}
	if o.Value, o.Needs = c.writtenOut(t, pos), c.needsOf(t, false, pos); o.Value != nil && (t.Primes > 0 || !k.given[t.Name]) && !o.Value.Has(term.Piecewise) {
		o.Value = term.Tidy(o.Value)
	}
	points := t.Args
	if t.IsOperator() {
		points = t.Bounds()
	}
	for _, point := range points {
		if t.Op != term.Piecewise && !point.Mentions(k.Variable) && !point.Has(term.Infinity) && !slices.ContainsFunc(k.Points, func(p *term.Term) bool { return term.Same(p, point) }) {
			k.Points = append(k.Points, point)
		}
	}
	if t.Op == term.Applied && c.Named(t.Name) != nil && c.Quantities[o.Slot].Unit == nil && (t.Primes == 0 || k.OwnUnits()) { // any other is inferred
		c.Quantities[o.Slot].Unit = rate(c.unitOf(c.Named(t.Name)), c.unitOf(c.Named(k.Functions[t.Name].Variable)), t.Primes)
	}
}

// addOperations gives each operation its formula, after those of the author.
func (c *compiler) addOperations() {
	k := &c.Calculus
	for _, s := range c.Symbols {
		c.readLeast(s)
	}
	if len(c.faults) > 0 || len(k.Operations) == 0 {
		return
	}
	for _, o := range k.Operations {
		s := c.Quantities[o.Slot].Symbol
		value := o.Value
		if k.OwnUnits() && !o.IsSearch {
			value = k.inSI.WrittenOut(c.worker(), o.Term.Rewrite(c.pointsInSI))
		}
		if value == nil || c.Lower(value) == nil {
			c.fault(s.Pos, message.New("function.cannot-work-out").With("text", s.Text))
			return
		}
		line := notation.Equation(c.Tree(o.Slot), notation.Equal, c.TreeOf(o.Value, notation.Span{}))
		f := spec.Formula{ID: spec.Scalar{Text: c.idOf(o), Pos: s.Pos}, Equation: spec.Scalar{Text: c.Vocabulary.Text(line), Pos: s.Pos}, About: o.prose(s), Weight: o.weight()}
		o.Formula = len(c.Formulas)
		c.addFormula(f, line, c.ForEachRoot(expr.Binary(expr.Sub, expr.Variable(o.Slot), c.Lower(value)))[:1])
		c.Formulas[o.Formula].needs = append(slices.Clone(o.Needs), c.unknownsIn(o.Term)...)
	}
	if c.Named(k.Variable) == nil && k.Variable != "" {
		c.Vocabulary = c.Vocabulary.With(c.imply(&notation.Name{Text: k.Variable}, c.Formulas[0].Equation.Pos).Name)
	}
	if s := c.Named(k.Variable); s != nil && !c.IsStem(s.Text) && len(c.Quantities[s.Slots()[0]].Rows) == 0 {
		c.keepLetter(s)
	}
}

var operatorIDs = map[term.Op]string{
	term.Derivative: "derivative", term.Integral: "integral", term.Evaluated: "value", term.Limit: "limit",
	term.Taylor: "series", term.Series: "sum", term.Piecewise: "value",
}

// kind returns the word for an operation, or "" if it is a named function's value.
func (o *Operation) kind() string {
	if o.IsSearch {
		return "trials"
	}
	return operatorIDs[o.Term.Op]
}

// IsPuttingIn reports whether it only puts a value into a function.
func (o *Operation) IsPuttingIn() bool { return !o.IsCalculus && !o.IsSearch }

// idOf names an operation's formula in one word that no other formula has.
func (c *compiler) idOf(o *Operation) string {
	stem := cmp.Or(o.kind(), strings.ReplaceAll(o.Term.String(), " ", ""))
	id := stem
	for n := 2; slices.ContainsFunc(c.Formulas, func(f Formula) bool { return f.ID.Text == id }); n++ {
		id = fmt.Sprint(stem, n)
	}
	return id
}

// weight is what an operation counts for beside a formula, by the lines that it usually takes.
func (o *Operation) weight() float64 {
	switch {
	case o.IsPuttingIn():
		return 0.5
	case o.Term.Op == term.Applied || o.Term.Op == term.Derivative:
		return 1
	}
	return 2
}

// About says what the operation is, given its symbol.
func (o *Operation) About(s *Symbol) message.Phrase {
	id := cmp.Or(o.kind(), "value")
	if o.IsCalculus && o.Term.Op == term.Applied {
		id = "derivative"
	}
	return message.New("function.about-"+id).WithPhrase("text", s.Formula())
}

func (o *Operation) prose(s *Symbol) spec.Prose {
	about := spec.Prose{Texts: map[message.Language]spec.Scalar{}, Pos: s.Pos}
	for _, lang := range message.Languages() {
		about.Texts[lang] = spec.Scalar{Text: o.About(s).In(lang), Pos: s.Pos}
	}
	return about
}
