package judge

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// These write into a notebook what a student's calculus has established, as if they had written it so.

// Assume writes down an equation that later steps may carry on from, true or false.
func (n *Notebook) Assume(row expr.Expr, v verdict.Verdict) {
	c := &Claim{Expr: row}
	if n.Model.Examine(c, &n.tape); c.Residual.Defined() && len(c.Mentions) > 0 {
		n.Entries = append(n.Entries, Entry{Claim: c, Verdict: v})
	}
}

// Show notes that a formula has been shown.
func (n *Notebook) Show(formula int) { n.show([]int{formula}) }

// Learn notes that steps have stated or reached a quantity.
func (n *Notebook) Learn(slot int32, k Knowledge) {
	k.Value = n.Model.Point[slot]
	n.learn(slot, k)
}

// DefineConstant gives the C of an antiderivative its value. Each new antiderivative may take the letter over.
func (n *Notebook) DefineConstant(letter string, value float64) {
	name := n.vocabulary.Lookup(letter)
	if name == nil {
		name = &notation.Name{ID: -1, Text: letter, LaTeX: letter}
	}
	if name.ID < 0 {
		number, _ := n.lower(expr.Numeral(value, 12, nil)) // a numeral always lowers
		n.own, n.vocabulary = n.own.clone(), n.vocabulary.With(name)
		n.own.give(name, meaning{role: defined, value: number})
	}
}

// Resume has a line that starts with "=" carry on from a side, past the asides that came after it.
func (n *Notebook) Resume(start *notation.Node) { n.last = chainEnd{start: start, correct: true} }

// Amended is a method whose findings are amended.
type Amended struct {
	Method
	Amend func(*Claim, *Notebook, Finding) Finding
}

// Trace says what work a true claim shows.
func (a Amended) Trace(c *Claim, notes *Notebook, b *budget.Budget) Finding {
	return a.Amend(c, notes, a.Method.Trace(c, notes, b))
}

// JudgeWith is [Notebook.Judge] with an amendment to the findings on this one line.
func (n *Notebook) JudgeWith(text string, amend func(*Claim, *Notebook, Finding) Finding, b *budget.Budget) *Outcome {
	defer func(m Method) { n.method = m }(n.method)
	n.method = Amended{n.method, amend}
	return n.Judge(text, b)
}
