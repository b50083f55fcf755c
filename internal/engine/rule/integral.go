package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Constant is the letter that the tutor adds to an antiderivative.
const Constant = "C"

var (
	tableRule        = define(Rule{ID: "table-integral", task: "integrate 3x^2 + cos(2x)", gives: "x^3 + sin(2x)/2"})
	termByTermRule   = define(Rule{ID: "term-by-term", task: "integrate x + 2ln(x)", gives: "int(x, x) + 2int(ln(x), x)"})
	substitutionRule = define(Rule{ID: "substitution", task: "integrate 2x cos(x^2)", gives: "int(cos(u), u)"})
	partsRule        = define(Rule{ID: "parts", task: "integrate x cos(x)", gives: "x sin(x) - int(sin(x), x)"})
	recurrenceRule   = define(Rule{
		ID: "solve-for-integral", task: "integrate e^x sin(x)",
		from: "e^x sin(x) - e^x cos(x) - int(e^x sin(x), x)", gives: "e^x sin(x)/2 - e^x cos(x)/2",
	})
	divisionRule  = define(Rule{ID: "long-division", task: "integrate x^2/(x^2 + 1)", gives: "int(1 - 1/(x^2 + 1), x)"})
	fractionsRule = define(Rule{ID: "partial-fractions", task: "integrate 1/(x^2 + x)", gives: "int(1/x - 1/(x + 1), x)"})
	numeratorRule = define(Rule{
		ID: "split-numerator", task: "integrate 2x/(x^2 + 2x + 2)", gives: "int((2x + 2)/(x^2 + 2x + 2) - 2/(x^2 + 2x + 2), x)",
	})
	identityRule = define(Rule{ID: "integrand-identity", task: "integrate 2cos(x)^2", gives: "int(1 + cos(2x), x)"})
)

func ruleOf(technique calculus.Technique) *Rule {
	return [...]*Rule{
		calculus.Table: tableRule, calculus.TermByTerm: termByTermRule, calculus.Substitution: substitutionRule,
		calculus.Parts: partsRule, calculus.Recurrence: recurrenceRule, calculus.MultiplyOut: expandRule,
		calculus.LongDivision: divisionRule, calculus.PartialFractions: fractionsRule, calculus.SplitNumerator: numeratorRule,
		calculus.CompleteSquare: completeSquareRule, calculus.Identity: identityRule,
	}[technique]
}

func integrals() subject {
	return subject{
		owns: func(part *term.Term) bool { return part.Op == term.Integral || part.Op == term.Evaluated },
		next: (*Solver).integrate, moves: (*Solver).integralMoves, finish: (*Solver).finishIntegral, finished: (*Solver).isIntegralFinished,
	}
}

// innermost returns the integrals of a line that hold no operator, each once.
func innermost(line *term.Term) (all []*term.Term) {
	for part := range line.Parts() {
		if part.Op == term.Integral && !calculus.HasOperator(part.Body()) && !slices.ContainsFunc(all, part.SameAs) {
			all = append(all, part)
		}
	}
	return all
}

// integrate takes the first integral that is not in the table one step on. When all are, it takes them at once.
func (s *Solver) integrate(b *budget.Budget, line *term.Term, lets []Let) []Step {
	if !every(line.Terms(), limit.IsFinite) { // one piece diverges
		if value := s.worker(b).WorkOut(line); !limit.IsFinite(value) {
			return []Step{{Rule: divergesRule, Line: value}}
		}
	}
	own, _ := s.Recurring(line, lets)
	open := slices.DeleteFunc(innermost(line), func(t *term.Term) bool { return slices.Contains(own, t) })
	switch {
	case len(open) == 0 && own != nil:
		return []Step{{Rule: recurrenceRule, Line: s.SolvedForIntegral(line, lets)}}
	case len(open) == 0:
		return s.putInLimits(b, line)
	}
	done := line
	for _, integral := range open {
		if steps := s.prepareDefinite(b, line, integral, lets); steps != nil {
			return steps
		}
		step, ok := s.integrator.First(b, integral.Body(), integral.Variable())
		if ok && step.Technique == calculus.Recurrence && step.Left == nil {
			step = s.towardsRecurrence(b, line, integral, step, lets)
		}
		switch {
		case !ok:
			return nil
		case step.Technique != calculus.Table:
			if steps := s.taken(b, line, integral, step, lets); steps != nil && (step.Inner == nil || s.keepsValue(b, line, steps[0].Line)) {
				return steps
			}
			return nil
		}
		done = done.Replace(integral, calculus.Between(step.Done, integral))
	}
	return []Step{{Rule: tableRule, Line: calculus.Opened(done)}}
}

// taken returns the step that a technique makes in a line, or none if no letter is left for it.
func (s *Solver) taken(b *budget.Budget, line, integral *term.Term, step calculus.Step, lets []Let) []Step {
	made := Step{Rule: ruleOf(step.Technique), Free: step.Technique == calculus.TermByTerm}
	x, letter, bounds := integral.Variable(), integral.Variable(), integral.Bounds()
	if step.Inner != nil {
		if letter = s.substitution(&made, line, x, step, lets); letter == "" {
			return nil
		}
		bounds = s.ChangedBounds(b, integral, step.Inner)
	}
	terms := []*term.Term{calculus.Between(step.Done, integral)}
	for _, piece := range step.Left {
		terms = append(terms, term.Product(piece.Constant, term.IntegralOf(piece.Integrand.Substitute(x, term.Letter(letter)), letter, bounds...)))
	}
	made.Line = calculus.Opened(line.Replace(integral, term.Sum(terms...)))
	return []Step{made}
}

// substitution chooses the new letter, which is the student's own if one means the same, and notes it in a step.
func (s *Solver) substitution(made *Step, line *term.Term, x string, step calculus.Step, lets []Let) string {
	value := step.Inner
	for _, let := range lets {
		value = value.Substitute(let.Letter, let.Value)
	}
	if i := slices.IndexFunc(lets, func(let Let) bool { return term.Same(term.Tidy(let.Value), term.Tidy(value)) }); i >= 0 {
		return lets[i].Letter
	}
	candidates := []string{"u", "t", "w", "z", "s"}
	if step.Outer != nil {
		candidates = []string{"t", "theta", "u", "w"}
	}
	letter := s.unusedLetter(line, lets, candidates...)
	if letter == "" {
		return ""
	}
	old, fresh := term.Letter(x), term.Letter(letter)
	left, right, variable := fresh, step.Inner, old
	if step.Outer != nil {
		left, right, variable = old, step.Outer.Substitute(x, fresh), fresh
	}
	change := calculus.Neat(term.Product(calculus.Derivative(right, variable.Name), term.New(term.Differential, variable)))
	made.Asides = []*term.Term{term.All(term.New(term.Equal, left, right), term.New(term.Equal, term.New(term.Differential, left), change))}
	made.Lets = append(slices.Clip(lets), Let{letter, value})
	return letter
}

// unusedLetter returns the first of some letters that is written nowhere, or "".
func (s *Solver) unusedLetter(line *term.Term, lets []Let, candidates ...string) string {
	for _, letter := range candidates {
		isIt := func(part *term.Term) bool { return part.Op == term.Symbol && part.Name == letter }
		if !line.Contains(isIt) && !s.task.Subject.Contains(isIt) && !s.task.Where.Contains(isIt) &&
			!slices.ContainsFunc(lets, func(let Let) bool { return let.Letter == letter }) {
			return letter
		}
	}
	return ""
}

// Integrand returns what a share integrates as a function of x, with the student's letters written out.
func Integrand(share calculus.Share, x string, lets []Let) *term.Term {
	f, letter := share.Integrand(), share.Operator.Variable()
	if i := slices.IndexFunc(lets, func(let Let) bool { return let.Letter == letter }); i >= 0 {
		f = term.Product(f, calculus.Derivative(lets[i].Value, x))
	} else if letter != x {
		f = f.Substitute(letter, term.Letter(x))
	}
	for _, let := range lets {
		f = f.Substitute(let.Letter, let.Value)
	}
	return f
}

// Recurring returns the integrals in a line that are the task's own come back, and what multiple of it they make.
func (s *Solver) Recurring(line *term.Term, lets []Let) (own []*term.Term, multiple *term.Term) {
	whole := s.task.Subject
	shares, rest := calculus.Shares(line)
	if whole.Op != term.Integral || len(shares)+len(rest) < 2 {
		return nil, nil
	}
	var multiples []*term.Term
	for _, share := range shares {
		t := share.Operator
		sameLimits := slices.EqualFunc(t.Bounds(), whole.Bounds(), term.Same) || t.Variable() != whole.Variable()
		if t.Op != term.Integral || !sameLimits {
			continue
		}
		if k := calculus.Ratio(Integrand(share, whole.Variable(), lets), whole.Body(), whole.Variable()); k != nil {
			own, multiples = append(own, t), append(multiples, k)
		}
	}
	if multiple = term.Tidy(term.Sum(multiples...)); multiple.Is(1) || multiple.Is(0) {
		return nil, nil
	}
	return own, multiple
}

// SolvedForIntegral returns the I of I = E + kI, where the right side is a line. It is nil if the integral has not come back.
func (s *Solver) SolvedForIntegral(line *term.Term, lets []Let) *term.Term {
	own, k := s.Recurring(line, lets)
	if own == nil {
		return nil
	}
	for _, integral := range own {
		line = line.Replace(integral, term.Int(0))
	}
	share := term.Tidy(quotientOf(term.Int(1), term.Difference(term.Int(1), k)))
	return calculus.Opened(term.Product(share, term.Tidy(line)))
}

// towardsRecurrence returns a step by parts that shows how the task's integral comes back, or else the step that skips that.
func (s *Solver) towardsRecurrence(b *budget.Budget, line, integral *term.Term, whole calculus.Step, lets []Let) calculus.Step {
	shares, rest := calculus.Shares(line)
	for _, step := range calculus.Steps(b, integral.Body(), integral.Variable()) {
		if step.Technique != calculus.Parts || len(shares) == 0 || s.task.Subject.Op != term.Integral {
			continue
		}
		next := s.taken(b, line, integral, step, lets)[0].Line
		if own, _ := s.Recurring(next, lets); own != nil || len(shares) == 1 && rest == nil && isAsPlain(step, integral) {
			return step
		}
	}
	return whole
}

// isAsPlain reports whether a step by parts leaves an integrand that is no longer than it was.
func isAsPlain(step calculus.Step, integral *term.Term) bool {
	return step.Left[0].Integrand.Size() <= integral.Body().Size()+1
}

// integralMoves makes every step that a student might try on each integral.
func (s *Solver) integralMoves(b *budget.Budget, line *term.Term, lets []Let) []Step {
	var steps []Step
	for _, integral := range innermost(line) {
		for _, step := range calculus.Steps(b, integral.Body(), integral.Variable()) {
			steps = append(steps, s.taken(b, line, integral, step, lets)...)
		}
		steps = append(steps, symmetries(line, integral)...)
	}
	return steps
}

// finishIntegral brings the task's letters back and does the arithmetic, at no cost.
func (s *Solver) finishIntegral(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	switch {
	case s.asksForm():
		return s.planExpression(b, line, lets)
	case !calculus.HasIndefinite(s.task.Subject):
		return s.finishValue(b, line, lets)
	}
	step := Step{Rule: arithmeticRule, Line: line, Free: true, Lets: lets}
	for _, let := range lets {
		if step.Line.Mentions(let.Letter) {
			step.Rule, step.Line = restoreLetterRule, calculus.Restored(step.Line, let.Letter, let.Value)
		}
	}
	if step.Line == line && s.isIntegralFinished(line) {
		return nil, true
	}
	step.Line = term.Tidy(step.Line)
	return []Step{step}, s.isIntegralFinished(step.Line)
}

func (s *Solver) isIntegralFinished(line *term.Term) bool {
	switch {
	case s.asksForm():
		return s.expressionFinished(line)
	case !calculus.HasIndefinite(s.task.Subject):
		return s.isValueFinished(line)
	}
	return s.hasTaskLetters(line) && (s.isTidy(line) || term.Same(term.Tidy(line), line))
}
