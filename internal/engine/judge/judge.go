package judge

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Judge reads one line, judges it, and writes it into the notebook. An incorrect
// line is written down only by [Notebook.Remember], so that it can be diagnosed first.
func (n *Notebook) Judge(text string, budget *budget.Budget) *Outcome {
	defer n.returnTape(n.borrowTape())
	if out := n.defineFunction(text); out != nil {
		out.Written = out.Line
		return out
	}
	it := n.withOmission(n.interpret(text, budget), text, budget)
	if it.refused != nil {
		return n.refuse(text, it.refused)
	}
	it = n.withSoughtNamed(it, budget)
	letters := n.adopt(it)
	var out *Outcome
	switch {
	case it.garbles != nil:
		out = &Outcome{Verdict: verdict.Incorrect, Code: GarbledLaw, Line: &notation.Line{}, Why: message.New("paper.garbled-law").WithPhrase("law", it.garbles)}
	case it.runsOn != nil:
		mended := n.Clone().rule(it, budget)
		out = &Outcome{Verdict: verdict.Incorrect, Code: RunOn, Line: &notation.Line{}, Span: it.runsOn.Span, Why: message.New("paper.run-on"), Applied: mended.Formulas}
	default:
		out = n.rule(it, budget)
	}
	out.Written, out.Letters, out.Law = it.written, letters, cmp.Or(out.Law, it.law)
	if out.Verdict == verdict.Correct && (out.Code == Trivial || out.Code == verdict.Remark) {
		out.Code = it.code(out.Code)
	}
	if it.written.Let != nil && out.Verdict != verdict.Invalid {
		out.Line = n.inProblemsNames(it.written)
	}
	if out.Verdict == verdict.Incorrect {
		n.doubt(it.written)
	}
	return out
}

func (n *Notebook) refuse(text string, why *refusal) *Outcome {
	n.last.broken = n.last.broken || strings.Index(strings.TrimSpace(text), "=") > 0
	return &Outcome{Code: why.code, Line: why.line, Written: why.line, Span: why.span, Why: why.why}
}

// rule judges the links of a line, and writes them down.
func (n *Notebook) rule(it *interpretation, budget *budget.Budget) *Outcome {
	r := it.reading
	switch {
	case len(r.links) == 0:
		return &Outcome{Verdict: verdict.Correct, Code: verdict.Remark, Line: r.line}
	case r.line.Continues && n.last.broken && !r.links[0].holds():
		return &Outcome{Code: verdict.NotEquation, Line: r.line, Span: r.links[0].right.Span, Why: message.New("step.continues-unreadable")}
	}
	out := &Outcome{Verdict: verdict.Correct, Line: r.line}
	working := r.line.Continues && n.last.correct
	for i := range r.links {
		l := &r.links[i]
		if i > 0 && l.chain != r.links[i-1].chain {
			working = false
		}
		switch {
		case l.harmless:
		case out.Verdict > verdict.Suspicious:
			working = n.judgeLink(out, r, l, working, budget)
		case out.Verdict == verdict.Suspicious && !l.holds() && !n.settle(l, budget):
			out.add(n.falsehood(l)...)
		}
	}
	if out.Code == "" { // every link is harmless
		out.Code = Trivial
	}
	last := &r.links[len(r.links)-1]
	if n.last = (chainEnd{start: last.left, correct: working && out.Verdict == verdict.Correct}); !last.isEquation() {
		n.last.start = last.right
	} else if chains := r.line.Chains; len(chains) == 2 && chains[1].Joint == notation.Or {
		n.last.upper = r.links[0].left
	}
	if out.Verdict > verdict.Incorrect {
		n.orders = it.orders
	}
	slices.Sort(out.Formulas)
	out.Formulas = slices.Compact(out.Formulas)
	return out
}

// JudgeAs is Judge for a line whose work has been judged elsewhere: each of its true claims gets the finding.
func (n *Notebook) JudgeAs(ctx context.Context, text string, f Finding) *Outcome {
	defer func(m Method) { n.method = m }(n.method)
	n.method = settled(f)
	return n.Judge(text, budget.New(ctx, Operations))
}

// settled is the method that has one finding for every claim.
type settled Finding

func (f settled) Trace(*Claim, *Notebook, *budget.Budget) Finding { return Finding(f) }

// judgeLink rules on every row of a link, and reports whether it was correct working.
// The rows count only if none of them is faulty.
func (n *Notebook) judgeLink(out *Outcome, r *reading, l *link, afterWorking bool, budget *budget.Budget) bool {
	if !n.settle(l, budget) {
		out.add(n.falsehood(l)...)
		return false
	}
	if !l.isEquation() {
		out.add(Ruling{Claim: l.tests[0].Claim, Finding: comparisonFinding(l)})
		return false
	}
	first, working, ownName := len(out.Rulings), false, n.hasOwnName(l)
	for _, t := range l.tests {
		t.EndsChain, t.OwnName, t.Unchecked = afterWorking, ownName, n.hasFalseRoot(r) || n.isUnfinished(l) || n.leadsToSlip(r, l, budget)
		n.Model.Examine(t.Claim, &n.tape)
		f := Finding{Verdict: verdict.Correct, Code: Trivial, Copy: n.restatesQuestion(l)}
		if !f.Copy && !n.Model.onlyNamesNumbers(l) {
			f = n.unlessBareForm(n.trace(t.Claim, l, budget), t.Claim, l, budget)
		}
		out.add(Ruling{Claim: t.Claim, Finding: f})
		working = working || f.Verdict == verdict.Correct && (f.Code != Trivial || afterWorking)
	}
	if out.Verdict == verdict.Suspicious {
		return false
	}
	if rulings := out.Rulings[first:]; slices.ContainsFunc(rulings, func(r Ruling) bool { return r.Code == BareValue }) {
		// In a vector of bare values, an entry that happens to copy a given is no working either.
		for i := range rulings {
			if _, isValue := n.Model.Value(rulings[i].Claim); isValue && len(rulings[i].Formulas) > 0 {
				rulings[i].Finding = Finding{Verdict: verdict.Unsupported, Code: BareValue}
			}
		}
	}
	for _, ruling := range out.Rulings[first:] {
		n.record(ruling.Claim, ruling.Finding)
		n.recordInOtherOrders(ruling, r.order)
		n.noteForm(ruling, l, budget)
		n.noteResult(ruling.Claim, ruling.Finding)
		n.barred, out.Law = slices.Concat(n.barred, ruling.Barred), cmp.Or(out.Law, ruling.Law)
		for _, formula := range ruling.Formulas {
			if n.Model.Formulas[formula].Named() {
				out.Formulas = append(out.Formulas, formula)
			}
		}
	}
	n.noteAnswers(out, r, l)
	return working
}

// settle reports whether a link is true, once the student's own roundings are allowed for.
func (n *Notebook) settle(l *link, budget *budget.Budget) bool {
	for i := range l.tests {
		switch t := &l.tests[i]; {
		case t.clash != nil || !l.isEquation():
		case t.holds && n.isNearlyWhole(t.Claim):
			t.holds = n.keepsToWhole(t.Claim, l, budget)
		case t.holds:
			t.holds = !n.hidesSlip(t.Claim, budget)
		default:
			t.holds = n.carriedOn(t.Claim, l.answer, budget) || n.withOpenQuantity(t.Claim, l) || n.roundsOwnValue(t.Claim, l) ||
				n.beforeRounding(t.Claim, l) || n.withOwnGravity(t.Claim, l.answer, budget) || n.byTables(t.Claim, l.answer, budget)
		}
	}
	return l.holds()
}

// add takes the worse verdict. Among correct links, the first that shows work gives the reason.
func (o *Outcome) add(rulings ...Ruling) {
	for _, r := range rulings {
		idle := o.Code == "" || o.Verdict == verdict.Correct && o.Code != Derived && o.Code != Substituted && r.Code != Trivial && r.Code != Inequality
		if r.Verdict < o.Verdict || r.Verdict == o.Verdict && idle {
			o.Verdict, o.Code = r.Verdict, r.Code
		}
		o.Rulings = append(o.Rulings, r)
	}
}

// falsehood rules on the false rows of a link.
func (n *Notebook) falsehood(l *link) []Ruling {
	var rulings []Ruling
	condition := n.rejectedBy(l)
	for _, t := range l.tests {
		if t.holds {
			continue
		}
		n.Model.Examine(t.Claim, &n.tape)
		r := Ruling{Claim: t.Claim, Finding: Finding{Verdict: verdict.Incorrect, Code: verdict.False}, Clash: t.clash, Condition: condition}
		switch {
		case t.clash != nil:
			r.Code = Dimensions
		case condition != nil:
			r.Code = RejectedRoot
		case !l.isEquation():
			r.Code = Inequality
		case n.Model.assumes(t.Claim):
			r.Verdict, r.Code = verdict.Suspicious, Assumed
		}
		r.Answer = l.answer
		rulings = append(rulings, r)
	}
	return rulings
}

// Remember writes down the false claims of an incorrect line, which later steps may carry on from.
func (n *Notebook) Remember(out *Outcome) {
	for _, r := range out.Rulings {
		if r.Verdict == verdict.Incorrect && r.Code != Inequality && r.Residual.Defined() && len(r.Mentions) > 0 {
			n.Entries = append(n.Entries, Entry{Claim: n.likeliestFrame(r), Verdict: verdict.Incorrect})
		}
	}
}

// likeliestFrame returns a false claim in the frame in which it is least wrong.
func (n *Notebook) likeliestFrame(r Ruling) *Claim {
	best := r.Claim
	isMeasured := func(number float64) bool { return number > 4 || number != math.Trunc(number) && number != 0.5 }
	if len(r.Mentions) > 1 && !slices.ContainsFunc(r.Expr.AppendNumbers(nil), isMeasured) {
		return best // a formula in letters is in no particular units
	}
	miss := func(c *Claim) float64 { return math.Abs(c.Residual.Value) / c.Residual.Size }
	trial := *r.Claim
	n.Model.InSomeFrame(&trial, r.Answer, func(c *Claim) bool {
		if n.Model.Examine(c, &n.tape); miss(c) < miss(best)/1.01 {
			best = new(*c)
		}
		return false
	})
	return best
}

// recordInOtherOrders keeps a claim that does not tell interchangeable names apart
// true of each, since the student has yet to choose.
func (n *Notebook) recordInOtherOrders(r Ruling, used order) {
	const most = 6
	if len(n.orders) == 1 || len(n.orders) > most || r.Verdict != verdict.Correct || r.Code == Trivial || r.EveryRoot {
		return
	}
	if _, stated := n.Model.Value(r.Claim); stated {
		return
	}
	for _, o := range n.orders {
		c := &Claim{Frame: r.Frame, Approximate: r.Approximate, Expr: r.Expr.Rename(func(slot int32) int32 { return o.meaning(used.nameOf(slot)) })}
		if !maps.Equal(o, used) && n.Model.Holds(c, &n.tape) {
			n.Model.Examine(c, &n.tape)
			n.Entries = append(n.Entries, Entry{Claim: c, Verdict: verdict.Correct})
		}
	}
}

// lower writes a side out, with the meanings that its names have.
func (n *Notebook) lower(side *notation.Node) (expr.Value, error) {
	plain, _, err := n.writeOut(side, view{})
	if err != nil {
		return expr.Value{}, err
	}
	return expr.Lower(plain, n.Meaning)
}
