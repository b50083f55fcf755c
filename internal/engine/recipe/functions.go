package recipe

import (
	"maps"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods for what algebra says of a function.

// values puts functions into what is asked. Once one value has been shown so, the others need no more.
func values(m *maker) {
	for _, formula := range m.formulas {
		if task.IsDefinition(formula) {
			m.define(formula)
		}
	}
	m.derivativesIn(term.New(term.Tuple, m.formulas...))
	var answers []*Stage
	for _, asked := range slices.DeleteFunc(slices.Clone(m.formulas), task.IsDefinition) {
		var parts []*Stage
		for part := range asked.Parts() {
			if call := m.asCall(part); part != asked && m.isCall(call) && call.Args[0].Op != term.Symbol && !asked.IsStatement() {
				parts = append(parts, m.value(Spare, "put-into-function", m.filled(part), part).given())
			}
		}
		subject := m.filled(asked)
		m.need(!subject.Has(term.Applied) && (!subject.IsConstant() || subject.IsStatement() || expr.Finite(subject.Float(nil))), notOfKind)
		if asked.IsStatement() {
			if m.Unknown = m.x.Name; m.need(subject.Mentions(m.x.Name), notOfKind) {
				m.solve(Answer, "put-into-function", subject, m.x)
			}
			continue
		}
		s := m.value(Answer, "put-into-function", subject, asked)
		if s.after(answers[:min(len(answers), 1)]...); subject.IsConstant() {
			s.after(parts...)
		}
		answers = append(answers, s)
	}
	m.inOrder(answers...)
}

// derivativesIn adds the stages that find the derivatives which a term calls, and returns the last, or nil.
func (m *maker) derivativesIn(t *term.Term) (last *Stage) {
	orders := map[string]uint8{}
	for part := range t.Parts() {
		if call := m.asCall(part); m.isCall(call) {
			orders[call.Name] = max(orders[call.Name], call.Primes)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(orders)) {
		f := curve{name, m.functions[name].body, m.x}
		for primes := range orders[name] {
			last, f = m.derivative(Needed, f, primes+1)
		}
	}
	return last
}

// define notes a function or a sequence.
func (m *maker) define(definition *term.Term) {
	head, body := definition.Sides()
	if stem, index, isSequence := strings.Cut(head.Name, "_"); isSequence && head.Op == term.Symbol {
		m.functions[stem+"_"] = function{index, body}
	} else {
		m.functions[head.Name] = function{head.Args[0].Name, body}
	}
}

// filled returns a term with its functions written out, and of one in pieces only the piece that applies.
func (m *maker) filled(t *term.Term) *term.Term {
	var choose func(*term.Term) *term.Term
	choose = func(part *term.Term) *term.Term {
		if part.Op == term.Piecewise && part.IsConstant() {
			for value, condition := range part.Pieces() {
				if condition.Holds(nil) {
					return value.Rewrite(choose)
				}
			}
		}
		return nil
	}
	return m.writtenOut(t).Rewrite(choose)
}

func domain(m *maker) {
	m.Unknown = m.x.Name
	conditions := equiv.Domain(m.wholeFunction()).Rewrite(func(c *term.Term) *term.Term {
		if c.Op == term.NotEqual && c.Args[0].Calls(notation.Sqrt) && c.Args[1].Is(0) {
			return term.New(term.Greater, c.Args[0].Args[0], zero)
		}
		return nil
	})
	m.solve(Answer, "domain-conditions", conditions, m.x)
}

// wholeFunction returns the task's function. One that is made of others is not simplified, so it keeps their gaps.
func (m *maker) wholeFunction() *term.Term {
	combined := task.Combination(m.formulas)
	if combined == nil {
		return m.function().body
	}
	for _, formula := range m.formulas {
		if formula != combined {
			m.define(formula)
		}
	}
	body := m.writtenOut(combined)
	m.need(!body.Has(term.Applied) && slices.Equal(term.Letters(combined), []string{m.x.Name}), notOfKind)
	return body
}

// inverse swaps the letters first, or else last.
func inverse(m *maker) {
	f := m.curveOf(m.formulas[0], "f")
	if !m.need(f.body.Mentions(m.x.Name) && !f.body.Mentions("y"), notOfKind) {
		return
	}
	unswapped := m.solve(Spare, "swap-letters", equal(y, f.body), m.x).given()
	m.where = m.where.Substitute(m.x.Name, y)
	if root := f.body.First(func(t *term.Term) bool { return t.Calls(notation.Sqrt) && t.Mentions(m.x.Name) }); root != nil { // which takes no negative value
		if value := calculus.Solved(f.body.Replace(root, y), m.x, "y"); value != nil {
			m.where = term.All(m.where, term.New(term.GreaterEqual, value, zero))
		}
	}
	s := m.solve(Answer, "swap-letters", equal(m.x, f.at(y)), y).after(unswapped)
	s.Follows = true
	m.need(s.Value.First(func(t *term.Term) bool { return t.Op == term.Or || t.Op == term.Index }) == nil, "recipe.no-inverse")
	m.Notes = []*term.Term{equal(y, f.body)}
}

func zeros(m *maker) {
	m.Unknown = m.x.Name
	m.solve(Answer, "set-to-zero", equal(m.function().body, zero), m.x).given()
}

func intercepts(m *maker) {
	equation := m.formulas[0]
	var across, up *Stage
	if equation.Op == term.Equal && equation.Args[0].Op != term.Applied && equation.Mentions("x") && equation.Mentions("y") && !term.Same(equation.Args[0], y) {
		across, up = m.solve(Answer, "set-to-zero", equation.Substitute("y", zero), x), m.solve(Answer, "y-intercept", equation.Substitute("x", zero), y)
	} else {
		f := m.function()
		if across = m.solve(Answer, "set-to-zero", equal(f.body, zero), m.x); expr.Finite(f.valueAt(0)) {
			up = m.value(Answer, "y-intercept", f.at(zero), f.called(0, zero), y).after(across)
		}
	}
	switch {
	case up == nil:
		m.need(!m.asks("y-intercept"), noneExists)
	case m.asks("x-intercepts"):
		up.Role = Spare
	case m.asks("y-intercept"), term.Same(across.Value, term.False): // which leaves nothing to state
		across.Role, up.After = Spare, nil
	}
	m.Notes = []*term.Term{equal(m.x, zero), equal(y, zero), equation}
	m.Restate = func(t *term.Term) (lines []*term.Term) {
		if !isPoint(t) {
			return nil
		}
		if t.Args[1].Is(0) || !t.Args[0].Is(0) {
			lines = append(lines, equal(m.x, t.Args[0]))
		}
		if t.Args[0].Is(0) || !t.Args[1].Is(0) {
			lines = append(lines, equal(y, t.Args[1]))
		}
		return lines
	}
}

func isPoint(t *term.Term) bool {
	return t.Op == term.Tuple && len(t.Args) == 2 && t.Args[0].Op != term.Tuple
}

// axisOf adds the stage of -b/(2a) if a function is quadratic, and else returns nil.
func (m *maker) axisOf(role Role, f curve) *Stage {
	ring := poly.NewRing(m.budget)
	ring.Var(m.x)
	p, ok := ring.Poly(f.body)
	if !ok || p.Degree(0) != 2 || len(p.Vars()) != 1 {
		return nil
	}
	coefficients := p.Coefficients(0)
	c, b, a := ring.Term(coefficients[0]), ring.Term(coefficients[1]), ring.Term(coefficients[2])
	m.let("a", a)
	m.let("b", b)
	m.let("c", c)
	return m.value(role, "axis-of-symmetry", over(term.New(term.Neg, b), term.Product(two, a)), letters("h "+m.x.Name+" x_0 x_v p")...)
}

// vertex goes by -b/(2a), by completing the square or by the derivative.
func vertex(m *maker) {
	f := m.function()
	ofPoint, ofSquare := Answer, Spare
	if m.asks("vertex-form") {
		ofPoint, ofSquare = Spare, Answer
	}
	h := m.axisOf(ofPoint, f)
	if !m.need(h != nil, notOfKind) {
		return
	}
	k := m.value(ofPoint, "put-into-function", f.at(h.Value), append(letters("k y y_0 y_v q"), f.called(0, h.Value))...).after(h)
	square := m.pose(ofSquare, "complete-square", &task.Task{Verb: task.Simplify, Form: task.CompletedSquare, Subject: f.body, Variable: m.x.Name}, f.called(0, m.x), y).given()
	level := m.solve(Spare, "set-derivative-to-zero", equal(m.simplest(term.Tidy(calculus.Derivative(f.body, m.x.Name))), zero), m.x)
	h.Given = term.Same(square.Value, f.body)
	h.after(square, level)
	k.after(square)
	square.after(k)
	m.inOrder(h, k)
}

func parity(m *maker) {
	f := m.function()
	mirrored := m.value(Working, "put-in-opposite", f.at(term.New(term.Neg, m.x)), f.called(0, term.New(term.Neg, m.x))).given()
	mirrored.Brief, mirrored.Named = true, true
	is := func(t *term.Term) bool {
		return equiv.NewComparer(equiv.Assumptions{}).Compare(m.budget, mirrored.Task.Subject, t).Relation == equiv.Same && expr.Finite(f.valueAt(0.7)) == expr.Finite(f.valueAt(-0.7))
	}
	word := Neither
	if is(f.body) {
		word = Even
	} else if is(term.Negated(f.body)) {
		word = Odd
	}
	m.add(Answer, "compare-with-function", &Stage{Word: word}).after(mirrored)
}

// averageRate is over an interval, or else from x to x + h.
func averageRate(m *maker) {
	f := m.function()
	from, to, run := m.x, term.Sum(m.x, h), h
	if m.asks("average-rate") {
		from, to = m.numbers[0], m.numbers[1]
		run = minus(to, from)
		m.let("a x_1", from)
		m.let("b x_2", to)
	}
	quotient := m.quotient(Answer, f, from, to, run)
	quotient.Heads = letters("m A r")
}

var h = term.Letter("h")

// quotient adds the stages of (f(to) - f(from))/run, and returns the last.
func (m *maker) quotient(role Role, f curve, from, to, run *term.Term) *Stage {
	for _, end := range []*term.Term{to, from} {
		if end != m.x {
			m.value(Spare, "put-into-function", f.at(end), f.called(0, end)).given()
		}
	}
	return m.value(role, "difference-quotient", over(minus(f.at(to), f.at(from)), run))
}
