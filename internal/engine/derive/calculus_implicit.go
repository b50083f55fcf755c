package derive

import (
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// In implicit differentiation the premise is the task's equation under d/dx. A line is true if it holds
// with the slope that this gives put in for y': everywhere, or on the curve, whose equation may be used.

func implicitSubject() subject {
	return subject{
		takes: isImplicit, setUp: underDerivative,
		spell: func(_ *judging, line *term.Term) *term.Term {
			return line.Replace(term.ValueOf("y", 0), term.Letter("y"))
		},
		read: func(j *judging, t *term.Term) (*term.Term, ruling) { return calculusJudge{j}.implicitStretch(t) },
	}
}

func isImplicit(t *task.Task) bool { return t.Verb == task.Differentiate && t.Subject.IsStatement() }

func underDerivative(t *task.Task) *task.Task {
	return withSubject(t, t.Subject.Map(func(side *term.Term) *term.Term { return term.DerivativeOf(calculus.AsFunction(side), t.Variable) }))
}

// curve returns the task's own equation.
func (j calculusJudge) curve() *term.Term { return j.task.Subject.Map((*term.Term).Body) }

// slopeOf returns the value of y' that an equation gives, or nil.
func (j calculusJudge) slopeOf(equation *term.Term) *term.Term {
	factor, rest := calculus.Gathered(j.worker().WorkOut(equation))
	if factor == nil {
		return nil
	}
	return term.New(term.Div, rest, factor)
}

func (j calculusJudge) implicitStretch(t *term.Term) (*term.Term, ruling) {
	if !t.IsStatement() {
		t = term.New(term.Equal, calculus.Slope, t)
	}
	chains, others := chainsOf(t)
	if len(chains) == 0 || t.Op == term.Or || t.Has(term.Tuple) || t.Has(term.Matrix) {
		return nil, undecided()
	}
	var r ruling
	for _, sides := range chains {
		if name, differentiated := subjectOfSide(sides[0]); name != "" && name != "y" && !differentiated && j.isFree(name) && j.partial(name) == nil {
			r = r.and(j.letter(name, sides[1]))
			continue
		}
		head := j.withFunction(sides[0])
		if term.Same(head, term.Ditto) {
			if head = j.end.first; head == nil {
				head = calculus.Slope
			}
		}
		for _, side := range sides[1:] {
			r = r.and(j.implicitLine(term.New(term.Equal, head, j.withFunction(side)).At(t.Span)))
		}
		if j.end = (ending{first: head}); r.code == Aside && j.partial(sides[0].Name) != nil {
			j.main[0].prepare(j.budget, j.main[0].current)
		}
	}
	if slices.ContainsFunc(others, func(condition *term.Term) bool { return condition.Op != term.NotEqual }) {
		r = r.and(undecided())
	}
	return nil, r
}

// partial returns what F_x or F_y stands for, where F is the left side less the right unless the student says otherwise. Of other names it is nil.
func (j calculusJudge) partial(name string) *term.Term {
	stem, by, _ := strings.Cut(name, "_")
	f := j.letValue(stem)
	if f == nil && (stem == "F" || stem == "f") {
		f = calculus.AsLetters(j.curve().Gap())
	}
	if f == nil || by != "y" && by != j.task.Variable {
		return nil
	}
	return calculus.Derivative(f, by)
}

// withFunction returns a side in which y is a function of x, and the student's names are written out.
func (j calculusJudge) withFunction(side *term.Term) *term.Term {
	x := j.task.Variable
	var write func(*term.Term) *term.Term
	write = func(t *term.Term) *term.Term {
		var value *term.Term
		switch {
		case t.Op == term.Applied && t.Name == "y":
			return term.ValueOf("y", t.Primes).At(t.Span)
		case t.Op == term.Applied && t.Primes == 1 && j.partial(t.Name) != nil, t.Op == term.Symbol && j.partial(t.Name) != nil:
			value = j.partial(t.Name)
		case t.Op == term.Derivative && t.Body().Op == term.Symbol && j.partial(t.Body().Name+"_"+t.Variable()) != nil:
			value = j.partial(t.Body().Name + "_" + t.Variable())
		case t.Op == term.Derivative && t.Variable() != x:
			value = calculus.Derivative(j.claimOf(t.Body()).Meaning, t.Variable())
		case t.Op == term.Derivative || t.Op == term.Differential:
			body := t.Args[0].Rewrite(write)
			if body.Op == term.Applied || body.Op == term.Symbol {
				return calculus.Derivative(body, x).At(t.Span)
			}
			return term.DerivativeOf(body, x).At(t.Span)
		case t.Op == term.Applied && j.letValue(t.Name) != nil:
			value = calculus.AsFunction(j.letValue(t.Name))
			for range t.Primes {
				value = term.DerivativeOf(value, x)
			}
		case t.Op == term.Symbol:
			value = j.claimOf(t).Meaning
		default:
			return nil
		}
		return calculus.AsFunction(value).At(t.Span)
	}
	return side.Rewrite(write)
}

// implicitLine judges one equation.
func (j calculusJudge) implicitLine(line *term.Term) ruling {
	main := &j.main[0]
	if refused, strange := j.strangeLetter(calculus.AsLetters(line).Rewrite(withoutY)); strange {
		return refused
	}
	slope, worked := j.slopeOf(j.task.Subject), j.worker().WorkOut(line)
	if line.Size() > maxSize {
		return tooLarge()
	} else if slope == nil || calculus.HasOperator(worked) {
		return undecided()
	}
	if holds, _ := main.holds(j.budget, calculus.AsLetters(worked)); holds {
		if line.Args[0].Op == term.Derivative && line.Args[0].Body().Has(term.Applied) && !calculus.HasOperator(line.Args[1]) &&
			j.curve().Contains(line.Args[0].Body().SameAs) {
			main.prepare(j.budget, main.current)
		}
		return correct(Aside, "derive.aside")
	}
	switch relation := j.withSlope(worked, slope); {
	case relation == equiv.Unknown:
		return undecided()
	case relation == same && j.slopeOf(line) == nil:
		if y := line.Args[0]; y.Op == term.Applied && !line.Args[1].Has(term.Applied) { // the equation is solved for y
			main.prepare(j.budget, main.current)
		}
		return correct(Aside, "derive.aside")
	case relation == same:
		r := j.recordImplicit(main, line)
		j.answered = j.answered || main.solver.Finished(line)
		return r
	}
	return j.falseImplicit(line, worked)
}

// withoutY is a replacement that leaves no y and none of its derivatives.
func withoutY(t *term.Term) *term.Term {
	if t.Op == term.Symbol && strings.TrimRight(t.Name, "'") == "y" {
		return term.Int(1)
	}
	return nil
}

// withSlope compares the sides of an equation that has a value put in for y'. It does not decide one that holds on a part of the curve.
func (j calculusJudge) withSlope(equation, slope *term.Term) equiv.Relation {
	left, right := calculus.WithSlope(equation, slope, j.task.Variable).Sides()
	relation := j.main[0].compare(j.budget, left, right)
	if relation == same {
		return same
	}
	held, failed := 0, 0
	for _, at := range j.worker().PointsOn(j.curve(), j.task.Variable) {
		a, b := left.Float(at), right.Float(at)
		if gap := math.Abs(a - b); gap <= 1e-7*max(math.Abs(a), math.Abs(b), 1e-3) {
			held++
		} else if !math.IsNaN(gap) {
			failed++
		}
	}
	switch {
	case held > 1 && failed == 0:
		return same
	case held > 0:
		return equiv.Unknown
	}
	return relation
}

// recordImplicit writes a true equation in y' on a track. Only one that is as good as solved can be a leap.
func (j calculusJudge) recordImplicit(t *track, written *term.Term) ruling {
	line := move.NewLine(written, nil)
	factor, _ := calculus.Gathered(j.worker().WorkOut(written))
	own, _ := calculus.Gathered(j.worker().WorkOut(t.premise.Written))
	if factor == nil || own == nil { // the budget has run out
		return undecided()
	}
	isBare := !calculus.HasOperator(written) && factor.IsConstant() && !own.IsConstant() && !t.current.Advanced && !t.prepared && !j.allowed
	r := ruling{verdict: verdict.Correct, code: NoNearer}
	switch before := t.current.Written; {
	case isBare:
		r = ruling{verdict: verdict.Unsupported, code: Leap}
	case term.Same(written, before) && !t.solver.Finished(written), t.distance(j.budget, line) > t.distance(j.budget, t.current):
	case written.Args[0].Op == term.Derivative && term.Same(written.Args[0], t.premise.Written.Args[0]):
	default:
		id := "gather"
		if calculus.HasOperator(before) {
			id = "implicit-derivative"
		} else if t.solver.Finished(written) {
			id = "isolate-derivative"
		}
		r.code, r.rules = Move, []*rule.Rule{rule.ByID(id)}
		t.advance(j.budget, line)
	}
	t.remember(line, !isBare)
	if t.solver.Finished(written) {
		if t.solved = true; !isBare {
			t.progress = 1
		}
	}
	return r
}

func (j calculusJudge) falseImplicit(line, worked *term.Term) ruling {
	main, c := &j.main[0], claim{move.NewLine(line, nil), line}
	if main.solver.Finished(line) {
		j.answered = false
	}
	inSlope, repeated := j.slopeOf(line) != nil, j.isRepeated(c)
	for i := len(j.slips) - 1; i >= 0 && inSlope && !repeated; i-- {
		if t := &j.slips[i]; j.withSlope(worked, j.slopeOf(t.premise.Written)) == same {
			j.recordImplicit(t, line)
			return followThrough()
		}
	}
	if head := line.Args[0]; head.Op == term.Derivative && !term.Same(head, j.task.Subject.Args[0]) {
		return j.falseAside(line)
	}
	r := ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("calculus.not-on-curve")}
	diagnosis, found := j.findSlip(c)
	if found {
		r.code, r.span, r.why = verdict.Code(diagnosis.Rule.ID), diagnosis.Span, diagnosis.Message
	}
	if inSlope && !repeated {
		j.openSlip(c.Line, found)
	}
	return r
}
