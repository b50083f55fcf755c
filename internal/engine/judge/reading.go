package judge

import (
	"cmp"
	"errors"
	"iter"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A reading is one way to understand a line, tested at the solution point.
type reading struct {
	written *notation.Line
	line    *notation.Line // with the problem's names for the student's letters
	order   order
	links   []link
	faults  int // links that are false
}

// A link is two sides of a chain with the relation between them.
type link struct {
	chain       int // its index in the line
	left, right *notation.Node
	relation    notation.Relation
	answer      *unit.Unit // the unit of the next result in its chain
	rows        []expr.Expr

	tests     []test       // one for each row, or for each root that a row is about
	harmless  bool         // it is no step: a definition, or a false root beside a true alternative
	unrounded *wholeNumber // that it gives before rounding
}

// A test is a claim and whether it is true.
type test struct {
	*Claim
	holds    bool
	clash    *expr.Clash
	untested bool // it is a comparison that probes, and passes for true
}

func (l *link) holds() bool {
	return !slices.ContainsFunc(l.tests, func(t test) bool { return !t.holds })
}

func (l *link) isEquation() bool { return l.relation <= notation.Approx }

// A refusal is why a line cannot be judged.
type refusal struct {
	code verdict.Code
	line *notation.Line
	span notation.Span
	why  message.Phrase
}

// read returns the first reading that makes a line true, or else the nearest to that.
// It also returns the orders of interchangeable names in which the line can be true.
func (n *Notebook) read(lines iter.Seq2[*notation.Line, error], budget *budget.Budget) (best *reading, allowed []order, refused *refusal) {
	c := choice{notes: n, budget: budget}
	lines(c.offer)
	return c.result()
}

// readAs is read for a line that has one reading.
func (n *Notebook) readAs(line *notation.Line, budget *budget.Budget) (best *reading, allowed []order, refused *refusal) {
	c := choice{notes: n, budget: budget}
	c.offer(line, nil)
	return c.result()
}

// A choice is the search among the readings of a line.
type choice struct {
	notes          *Notebook
	budget         *budget.Budget
	best, ordinary *reading
	refused        *refusal
	possible       []int // the orders in which some reading is true
	over           bool  // it ended early, and rules no order out
}

// offer tests a reading, and reports whether the next is wanted.
func (c *choice) offer(written *notation.Line, err error) bool {
	n := c.notes
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		c.best, c.refused = nil, &refusal{verdict.Unreadable, nil, bad.Span, bad.Message}
		return false
	}
	line := n.inProblemsNames(written)
	if len(line.Chains) == 0 || line.Let != nil {
		c.best, c.over = &reading{written: written, line: line}, true
		return false
	}
	links, why := n.links(line)
	if why != nil {
		c.refused = cmp.Or(c.refused, why)
		return true
	}
	for i, o := range n.orders {
		r := n.test(line, links, o, c.budget)
		if c.ordinary = cmp.Or(c.ordinary, r); r != c.ordinary && n.isFarFetched(r, c.ordinary) {
			continue
		}
		r.written = written
		if c.best == nil || r.faults < c.best.faults && (r.faults == 0 || len(r.links) == len(c.best.links)) {
			c.best = r
		}
		isNew := r.faults == 0 && !slices.Contains(c.possible, i)
		if c.over = c.budget.Spent() || isNew && len(c.possible)+1 == len(n.orders); c.over {
			return false
		}
		if isNew {
			c.possible = append(c.possible, i)
		}
	}
	return true
}

func (c *choice) result() (best *reading, allowed []order, refused *refusal) {
	switch {
	case c.best == nil:
		return nil, nil, c.refused
	case c.over || c.best.faults > 0:
		return c.best, c.notes.orders, nil
	}
	for i, o := range c.notes.orders {
		if slices.Contains(c.possible, i) {
			allowed = append(allowed, o)
		}
	}
	return c.best, allowed, nil
}

// The most instructions in the rows of one line, and in all of a student's own names.
const (
	maxLine        = 5 * expr.MaxSize
	maxDefinitions = 5 * expr.MaxSize
)

// links splits a line into links. In A = B = C both are about A; an inequality is about its neighbours.
func (n *Notebook) links(line *notation.Line) ([]link, *refusal) {
	var links []link
	size := 0
	for i, chain := range line.Chains {
		start := chain.Sides[0]
		switch {
		case start == nil && n.last.start == nil:
			return nil, &refusal{verdict.NotEquation, line, chain.Sides[1].Span, message.New("step.nothing-to-continue")}
		case start == nil && i+1 < len(line.Chains) && line.Chains[i+1].Sides[0] == nil:
			start = cmp.Or(n.last.upper, n.last.start)
		case start == nil:
			start = n.last.start
		case len(chain.Sides) == 1:
			return nil, &refusal{verdict.NotEquation, line, start.Span, message.New("step.not-equation")}
		}
		approximate := false
		for j, relation := range chain.Relations {
			l := link{chain: i, left: start, right: chain.Sides[j+1], relation: relation, answer: firstUnit(chain.Sides[j+1:])}
			if approximate = approximate || relation == notation.Approx; !l.isEquation() {
				l.left, start, approximate = cmp.Or(chain.Sides[j], start), l.right, false
			} else if approximate {
				l.relation = notation.Approx
			}
			var err error
			l.rows, err = n.equateValues(l.left, l.right)
			if bad, ok := errors.AsType[*expr.Error](err); ok {
				return nil, &refusal{verdict.Shape, line, bad.Span, bad.Message}
			}
			if size += (expr.Value{Cells: l.rows}).Size(); size > maxLine {
				return nil, &refusal{verdict.Shape, line, l.right.Span, message.New("shape.too-large")}
			}
			links = append(links, l)
		}
	}
	return links, nil
}

// firstUnit returns the unit of the first side that has one, or nil. Working is in the unit
// of its own result, however that is converted afterwards: 6370 + 630 = 7000 km = 7·10⁶ m.
func firstUnit(sides []*notation.Node) *unit.Unit {
	if i := slices.IndexFunc(sides, func(side *notation.Node) bool { return side.Op == notation.Measure }); i >= 0 {
		return sides[i].Unit
	}
	return nil
}

// equate returns the rows of a link. In physics a vector's name also stands for its length, and |F| for a positive F.
func (n *Notebook) equate(left, right *notation.Node) ([]expr.Expr, error) {
	if n.Model.Dims != nil && left.Op == notation.Bars && left.Args[0].Op == notation.Symbol && left.Args[0].Name.ID >= 0 {
		if value := n.Meaning(left.Args[0].Name); value.IsScalar() && n.tape.Eval(n.Model.ForEachRoot(value.Cells[0])[0], n.Model.Point) > 0 {
			left = left.Args[0]
		}
	}
	rows, err := expr.LowerEquation(left, right, n.Meaning)
	if err != nil && n.Model.Dims != nil && left.Op == notation.Symbol && n.Meaning(left.Name).Columns == 1 {
		length := &notation.Node{Op: notation.Bars, Span: left.Span, Args: []*notation.Node{left}}
		if name := n.vocabulary.Lookup("|" + left.Name.Text + "|"); name != nil {
			length = &notation.Node{Op: notation.Symbol, Span: left.Span, Name: name}
		}
		if rows, err := expr.LowerEquation(length, right, n.Meaning); err == nil && n.tape.Residual(n.Model.ForEachRoot(rows[0])[0], n.Model.Point).Within(n.Model.File.Tolerance) {
			return rows, nil
		}
	}
	return rows, err
}

func (n *Notebook) test(line *notation.Line, links []link, o order, budget *budget.Budget) *reading {
	if len(n.orders) > 1 {
		links = slices.Clone(links)
	}
	r := &reading{line: line, order: o, links: links}
	for i := range links {
		l := &links[i]
		for _, row := range l.rows {
			budget.Spend(len(row))
			l.tests = n.testRoots(l.tests, l, o.apply(row))
		}
	}
	for i := range links {
		if l := &links[i]; !l.holds() {
			r.faults += n.keepToAnswerUnit(links[:i], l)
			if l.harmless = n.isAlternative(r, l); !l.harmless {
				r.faults++
			}
		}
	}
	return r
}

// keepToAnswerUnit takes back the earlier links of a chain that work out to its false
// result, and were true only in other units than that is written in. It returns how many.
func (n *Notebook) keepToAnswerUnit(earlier []link, last *link) (faults int) {
	number := func(l *link) float64 {
		if _, right := l.rows[0].Operands(); !right.Has(expr.Var) {
			return n.tape.Eval(right.Bare(), nil)
		}
		return math.NaN()
	}
	for i := range earlier {
		l := &earlier[i]
		t := &l.tests[0]
		if l.chain != last.chain || last.right.Op != notation.Measure || len(l.tests) > 1 || !t.holds || !t.Frame.declared || !expr.Near(number(l), number(last), n.Model.File.Tolerance) {
			continue
		}
		row, frame := n.Model.ForEachRoot(l.rows[0])[0], t.Frame
		frame.answer = last.right.Unit
		if inAnswerUnit := n.Model.InFrame(row, frame); inAnswerUnit == nil || n.tape.Eval(inAnswerUnit, n.Model.Point) != n.tape.Eval(t.Expr, n.Model.Point) {
			*t = test{Claim: &Claim{Expr: row}}
			faults++
		}
	}
	return faults
}

// testRoots appends the tests of one row. An equation in a stem must hold for each of
// its roots, unless it is linear, as x = 2 is, and so can only be about one.
func (n *Notebook) testRoots(tests []test, l *link, row expr.Expr) []test {
	stem, ok := problem.Stem(row)
	if !ok {
		return append(tests, n.testRow(l, row))
	}
	var each []test
	for _, e := range n.Model.ForEachRoot(row) {
		each = append(each, n.testRow(l, e))
	}
	first := slices.IndexFunc(each, func(t test) bool { return t.holds })
	if !slices.ContainsFunc(each, func(t test) bool { return !t.holds }) {
		for _, t := range each {
			t.EveryRoot = true
		}
	} else if first >= 0 && (!l.isEquation() || len(expr.Isolate(row, stem)) == 1) {
		each = each[first : first+1]
	}
	return append(tests, each...)
}

// testRow tries a row in SI and then in the other frames.
func (n *Notebook) testRow(l *link, row expr.Expr) test {
	t := test{Claim: &Claim{Expr: row, Approximate: l.relation == notation.Approx}}
	if n.Model.Dims != nil && !n.Model.HidesUnits(row) {
		t.Expr = n.Model.withDegreesSpeltOut(row)
		if t.clash = (expr.Dimensions{Of: n.Model.Dims}).Check(t.Expr); t.clash != nil {
			return t
		}
	}
	if !l.isEquation() && n.probes(t.Expr, l.relation) {
		t.holds, t.untested = true, true
		return t
	}
	t.holds = !n.mistakesChangeForTemperature(t.Claim) && n.Model.InSomeFrame(t.Claim, l.answer, func(c *Claim) bool {
		if l.isEquation() {
			return n.Model.Holds(c, &n.tape)
		}
		onOtherScale := c.Frame.thermal && c.Expr.Has(expr.Measure) // which would set 100 °C below 273.15 K
		return !onOtherScale && problem.Compare(n.tape.Residual(c.Expr, n.Model.Point), l.relation)
	})
	if t.holds && l.isEquation() && n.Model.converts && t.Frame == (Frame{}) && n.Model.drownsNames(t.Claim, &n.tape) {
		n.Model.InSomeFrame(t.Claim, l.answer, func(c *Claim) bool { return !n.Model.drownsNames(c, &n.tape) && n.Model.Holds(c, &n.tape) })
	}
	return t
}
