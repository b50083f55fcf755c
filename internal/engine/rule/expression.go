package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Moves that only name what a student did: the solver has no reason to make them.
var (
	reorderRule   = define(Rule{ID: "reorder", unoffered: true, task: "simplify 1 + x", gives: "x + 1"})
	rewriteRule   = define(Rule{ID: "rewrite", unoffered: true, task: "simplify x", gives: "sqrt(2)^2 x/2"})
	splitTermRule = define(Rule{ID: "split-term", Undone: "collect", unoffered: true, task: "factor x^2 + 5x + 6", gives: "x^2 + 2x + 3x + 6"})
)

var restoreLetterRule = define(Rule{ID: "restore-letter", unoffered: true, task: "simplify sqrt(x)^2/sqrt(x)", gives: "sqrt(x)"})

var (
	values = together(arithmeticRule, trigValues, logValues, takeOutOfRoots, deep(arithmeticRule, (*rewriter).counted))

	// In a task of numbers alone, each level of operations is a move.
	byLevels = strategy{
		addFractions, divideNumbers, writeNumbers,
		together(arithmeticRule, operate, shallowly(values), shallow(collectRule, (*rewriter).collectTerms)),
	}

	// One of these comes before each verb's own moves.
	ofNumbers = slices.Concat(byLevels, strategy{tidyUp})
	ofLetters = strategy{divideFractions, trigValues, cancelAtOnce, factorFractions, collect}

	simplifying = strategy{
		values, reduction, absoluteValue,
		raisePowers, sameBases, oneNotation, addExponents, splitPowers, multiplyRoots, primeBases, factorRadicands,
		factorToCancel, cancel, pythagorean, clearBrackets, changeBase, combineLogs,
		rationaliseTerms, factorDenominators, addUpFractions, divideSurds, multiplyFractions, liftNegativeExponents, signInFront,
	}
	expanding = strategy{
		values, cancel, raisePowers, addExponents, multiplyRoots, multiplyOut, splitTerms, splitLogs, reduction, angleSum, signInFront,
	}
	factoring = strategy{
		values, cancel, hiddenSquare, factorOnce, raisePowers, clearBrackets, addUpOnlyFractions, multiplyFractions,
	}

	// ofLastResort are moves that a finished line may leave unmade. If a task's subject needs no other move,
	// the first of these that applies is what the task is about, and no line that allows it is finished.
	ofLastResort = strategy{multiplyOut, positiveExponents, rootsToExponents, rationalise, toTableAngles, toDoubleAngle}

	// taught is every move of algebra, with those that no strategy needs.
	taught = distinct(slices.Concat(simplifying, ofLastResort, byIdentity,
		strategy{hiddenSquare, toExponents, group, commonDenominator, splitFraction, completeSquare, logsInside, splitLogs}))
	inAlgebra = slices.Concat(ofLetters, taught)
	inSurds   = slices.Concat(strategy{tidyUp}, taught)
)

func distinct(moves strategy) (once strategy) {
	for _, m := range moves {
		if !slices.Contains(once, m) {
			once = append(once, m)
		}
	}
	return once
}

var addUpOnlyFractions = shallow(commonDenominatorRule, func(w *rewriter, t *term.Term) *term.Term {
	if t.Op != term.Add || !slices.ContainsFunc(t.Args, isFraction) {
		return nil
	}
	return w.at(addUpFractions, t)
})

// A goal is the form that a task asks for: a line has it when no move of the strategy applies.
type goal struct {
	moves strategy
	// identities is whether a shorter line is also searched for among trigonometric identities.
	identities bool
	// lenient is whether the forms of [Solver.isFairForm] finish the task too.
	lenient bool
}

// aim returns the task's goal, which it finds on first use.
func (s *Solver) aim() *goal {
	if s.goal != nil {
		return s.goal
	}
	first := ofLetters
	if s.numeric {
		first = ofNumbers
	}
	switch s.task.Verb {
	case task.Expand:
		s.goal = &goal{moves: slices.Concat(first, expanding)}
	case task.Factor:
		s.goal = &goal{moves: slices.Concat(strategy{group}, first, factoring)}
		if s.task.Complex {
			s.goal.moves = append(s.goal.moves, onFactors(shallow(complexFactorRule, (*rewriter).complexFactors)))
		}
		if s.task.FactorsNumber() {
			s.goal = &goal{moves: intoPrimes}
		}
	default:
		s.goal = &goal{moves: slices.Concat(first, simplifying), identities: true, lenient: true}
		if !s.ofParts && !s.task.Subject.IsStatement() && !isUnworked(s.task.Subject) && !s.isComplex(s.task.Subject) {
			s.narrowGoal()
		}
	}
	return s.goal
}

// narrowGoal makes sure that the task's own subject does not pass for its answer.
func (s *Solver) narrowGoal() {
	b, line := formBudget(), term.InRadians(s.task.Subject)
	for range maxSteps {
		step, ok := s.next(b, s.goal.moves, line)
		if !ok {
			break
		}
		if !step.Free {
			s.goal.lenient = !s.isFairForm(b, line)
			return
		}
		line = step.Line
	}
	if len(s.byIdentities(b, line)) > 0 {
		s.goal.lenient = !s.isFairForm(b, line)
		return
	}
	for _, m := range ofLastResort {
		if _, ok := s.apply(b, m, line); !ok {
			continue
		}
		// The strategy must not undo the move.
		moves := append(slices.Clip(s.goal.moves), m)
		if _, ok := s.follow(b, moves, line); ok {
			s.goal.moves, s.goal.lenient = moves, false
			clear(s.lighter)
			return
		}
	}
}

func (s *Solver) planExpression(b *budget.Budget, line *term.Term, lets []Let) ([]Step, bool) {
	if s.task.Verb == task.Show {
		return s.planShow(b, line, lets)
	}
	if s.wantsForm() {
		return s.planForm(b, line, lets)
	}
	toGoal := s.toGoal
	if s.isComplex(line) {
		toGoal = s.planComplex
	}
	steps, ok := toGoal(b, line)
	if step, restored := restoreLetters(endOf(line, steps), lets); ok && restored {
		var rest []Step
		rest, ok = s.Plan(b, step.Line, nil)
		steps = slices.Concat(steps, []Step{step}, rest)
	}
	for i := range steps {
		steps[i].Lets = lets
	}
	return steps, ok
}

// restoreLetters writes the task's own letters in place of new ones.
func restoreLetters(line *term.Term, lets []Let) (Step, bool) {
	restored := line
	for _, let := range lets {
		restored = restored.Substitute(let.Letter, let.Value)
	}
	return Step{Rule: restoreLetterRule, Line: restored, Lets: lets}, restored != line
}

// toGoal follows the task's strategy. What comes after a line that already has a fair form is free.
func (s *Solver) toGoal(b *budget.Budget, line *term.Term) ([]Step, bool) {
	g := s.aim()
	if line = term.InRadians(line); s.passes(b, line) {
		return nil, true
	}
	steps, ok := s.follow(b, g.moves, line)
	if ok && g.identities {
		steps = append(steps, s.byIdentities(b, endOf(line, steps))...)
	}
	for i := 0; i < len(steps)-1; i++ {
		if s.passes(b, steps[i].Line) {
			for i++; i < len(steps); i++ {
				steps[i].Free = true
			}
		}
	}
	return steps, ok && !b.Spent() && !s.keepsBracket(endOf(line, steps))
}

func (s *Solver) expressionMoves(b *budget.Budget, line *term.Term, lets []Let) []Step {
	var steps []Step
	offer := func(step Step, ok bool) {
		if ok && !slices.ContainsFunc(steps, func(old Step) bool { return term.Same(old.Line, step.Line) }) {
			step.Lets = lets
			steps = append(steps, step)
		}
	}
	if plan, _ := s.Plan(b, line, lets); len(plan) > 0 {
		offer(plan[0], true)
	}
	if !s.wantsForm() { // where its plan counts the moves that the form is about
		for _, step := range s.singleMoves(b, line) {
			offer(step, true)
		}
	}
	offer(restoreLetters(line, lets))
	return steps
}

// singleMoves makes each move that applies to a line.
func (s *Solver) singleMoves(b *budget.Budget, line *term.Term) []Step {
	if s.isComplex(line) {
		return s.complexSteps(b, line)
	}
	all := inAlgebra
	if s.numeric {
		// The moves of algebra do arithmetic in passing, so they wait until none is left.
		if all = byLevels; !slices.ContainsFunc(byLevels, func(m *move) bool { _, ok := s.apply(b, m, line); return ok }) {
			all = inSurds
		}
	}
	var steps []Step
	for _, m := range all {
		if step, ok := s.apply(b, m, line); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

// simplest returns an expression, or each side of a statement, simplified.
func (s *Solver) simplest(b *budget.Budget, t *term.Term) *term.Term {
	if t.IsStatement() {
		return t.Map(func(arg *term.Term) *term.Term { return s.simplest(b, arg) })
	}
	steps, _ := s.Simplifier().Plan(b, t, nil)
	return endOf(t, steps)
}

// workedOut returns t with each constant in it as a tidy exact value.
func (s *Solver) workedOut(b *budget.Budget, t *term.Term) *term.Term {
	worked := t.Rewrite(func(part *term.Term) *term.Term {
		if part.IsStatement() || !part.IsConstant() {
			return nil
		}
		return s.simplest(b, part)
	})
	return s.collected(worked)
}
