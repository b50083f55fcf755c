// Package balance judges the working of a chemical equation to balance.
//
// An equation that is not balanced yet claims nothing, so it is never wrong. What is wrong is to
// change the substances. On "balance Al + O2 -> Al2O3":
//
//	2Al + O2 -> Al2O3        a move: aluminium is balanced
//	2Al + O3 -> Al2O3        incorrect: a subscript has changed
//	2Al + 3/2 O2 -> Al2O3    it balances, but is not finished
//	4Al + 3O2 -> 2Al2O3      solved
//
// On paper the coefficients are filled into one line, so the last of these earns everything by itself.
// Counts of atoms and other notes are remarks, and a half-reaction is checked on its own.
package balance

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The reasons for a verdict, besides those of packages verdict and derive.
const (
	ChangedFormula verdict.Code = "changed-formula"
	OtherSubstance verdict.Code = "other-substance"
	NotBalanced    verdict.Code = "not-balanced"
)

// The progress of a line that balances but is not finished, and the most for one that does not balance.
const (
	nearlyDone = 0.8
	underWay   = 0.6
)

// A Working is one student's lines on a reaction. It serves one goroutine at a time.
type Working struct {
	reaction *task.Reaction
	current  []*big.Rat // the coefficients of the latest equation, for the terms of the balanced one
	progress float64
	answered bool               // the latest equation is the answer
	credits  map[string]float64 // the progress that each equation made
}

// New begins the working.
func New(r *task.Reaction) *Working {
	w := &Working{reaction: r, credits: map[string]float64{}}
	w.current, _ = w.match(r.Written)
	return w
}

// Progress returns how far the best line has come. It never falls.
func (w *Working) Progress() float64 { return w.progress }

// Solved reports whether a line has finished the task.
func (w *Working) Solved() bool { return w.progress == 1 }

// Judge judges one line.
func (w *Working) Judge(text string) derive.Outcome {
	l, err := w.read(text)
	var out derive.Outcome
	switch {
	case err != nil:
		out = derive.Outcome{Verdict: verdict.Invalid, Code: verdict.Unreadable, Message: err.Message, Span: err.Span}
	case l.reaction == nil:
		out = correct(verdict.Remark, message.New("chem.remark"))
	case w.isHalfReaction(*l.reaction):
		out = judgeHalf(*l.reaction)
	default:
		out = w.judgeEquation(l)
	}
	if out.Line = l.shown(); out.Rules == nil {
		out.Rules = []string{}
	}
	return out
}

// Allow pays for a line that a teacher vouches for as for the next line of the plan.
func (w *Working) Allow() {
	if plan := w.Plan(); plan != nil {
		w.Judge(plan[0].Reaction.String())
	}
}

func correct(code verdict.Code, why message.Phrase, moves ...*rule.Rule) derive.Outcome {
	out := derive.Outcome{Verdict: verdict.Correct, Code: code, Message: why}
	for _, move := range moves {
		if !slices.Contains(out.Rules, move.ID) {
			out.Rules = append(out.Rules, move.ID)
		}
	}
	return out
}

func incorrect(code verdict.Code, why message.Phrase) derive.Outcome {
	return derive.Outcome{Verdict: verdict.Incorrect, Code: code, Message: why}
}

func (w *Working) judgeEquation(l line) derive.Outcome {
	coefficients, fault := w.match(*l.reaction)
	if w.answered = false; fault != nil {
		return *fault
	}
	before, after := w.unbalanced(w.current), w.unbalanced(coefficients)
	if l.isAnswer && len(after) > 0 {
		return incorrect(NotBalanced, message.New("chem.not-balanced").WithPhrase("unbalanced", named(after)))
	}
	if slices.Equal(after, []string{chem.Charge}) && w.addsElectrons(*l.reaction) {
		return judgeHalf(*l.reaction)
	}
	mended := without(before, after)
	var moves []*rule.Rule
	for _, of := range mended {
		moves = append(moves, moveFor(of))
	}
	w.current = coefficients
	progress, why := nearlyDone, message.New("chem.multiple")
	switch {
	case len(after) > 0:
		progress, why = w.partway(after), message.New("chem.nearer")
		if len(mended) == 0 {
			why = message.New("chem.no-nearer")
		}
		why = why.WithPhrase("balanced", named(mended)).WithPhrase("unbalanced", named(after))
	case slices.ContainsFunc(coefficients, func(c *big.Rat) bool { return !c.IsInt() }):
		why = message.New("chem.fractions")
	case coefficients[0].Cmp(w.reaction.Balanced.Terms[0].Coefficient) == 0:
		if progress, why, w.answered = 1, message.New("chem.balanced"), true; len(before) == 0 && !w.Solved() {
			moves = append(moves, rule.WholeCoefficients)
		}
	}
	if progress > w.progress {
		w.credits[w.with(coefficients).String()], w.progress = progress-w.progress, progress
	}
	if moves == nil {
		return correct(derive.NoNearer, why)
	}
	return correct(derive.Move, why, moves...)
}

// partway returns the progress of an equation in which some things are not balanced:
// the share of those that the task leaves unbalanced which it has mended, less any that it has spoilt.
func (w *Working) partway(unbalanced []string) float64 {
	atFirst := w.reaction.Written.Unbalanced()
	spoilt := len(without(unbalanced, atFirst))
	mended := float64(len(without(atFirst, unbalanced))) - float64(spoilt)/2
	return underWay * mended / float64(max(len(atFirst), 1))
}

func (w *Working) with(coefficients []*big.Rat) chem.Reaction {
	return w.reaction.Balanced.With(coefficients)
}

func (w *Working) unbalanced(coefficients []*big.Rat) []string {
	return w.with(coefficients).Unbalanced()
}

// match returns the coefficient that an equation gives each term of the balanced one, or else what is wrong with it.
func (w *Working) match(r chem.Reaction) ([]*big.Rat, *derive.Outcome) {
	terms := w.reaction.Balanced.Terms
	coefficients := make([]*big.Rat, len(terms))
	for i := range coefficients {
		coefficients[i] = new(big.Rat)
	}
	var strangers []chem.Term
	for _, t := range r.Terms {
		if i := slices.IndexFunc(terms, func(own chem.Term) bool { return own.Same(t.Species) && own.Product == t.Product }); i >= 0 {
			coefficients[i].Add(coefficients[i], t.Coefficient)
		} else {
			strangers = append(strangers, t)
		}
	}
	for i, own := range terms {
		if coefficients[i].Sign() > 0 || !slices.ContainsFunc(w.reaction.Written.Terms, func(t chem.Term) bool { return t.Same(own.Species) }) {
			continue
		}
		if j := slices.IndexFunc(strangers, func(t chem.Term) bool { return t.Product == own.Product && t.HasElementsOf(own.Species) }); j >= 0 {
			return nil, new(incorrect(ChangedFormula, message.New("chem.changed").WithPhrase("written", strangers[j].Formula()).WithPhrase("meant", own.Formula())))
		}
		if strangers == nil {
			return nil, new(incorrect(OtherSubstance, message.New("chem.dropped").WithPhrase("meant", own.Formula())))
		}
	}
	if strangers != nil {
		return nil, new(incorrect(OtherSubstance, message.New("chem.foreign").WithPhrase("written", strangers[0].Formula())))
	}
	return coefficients, nil
}

// isHalfReaction reports whether an equation is one on the way to that of the task: it has electrons
// that the task lacks, or is a part of a reaction of ions, or has water and its ions yet to cancel.
func (w *Working) isHalfReaction(r chem.Reaction) bool {
	written := w.reaction.Written
	if _, fault := w.match(r); fault == nil {
		return false
	} else if w.addsElectrons(r) {
		return true
	} else if fault.Code == ChangedFormula {
		return false
	}
	return w.reaction.Medium != "" || slices.Contains(r.Conserved(), chem.Charge) && len(r.Terms) < len(written.Terms)
}

// addsElectrons reports whether an equation has electrons, and that of the task has none.
func (w *Working) addsElectrons(r chem.Reaction) bool {
	return slices.ContainsFunc(r.Terms, chem.Term.IsElectron) && !slices.ContainsFunc(w.reaction.Written.Terms, chem.Term.IsElectron)
}

// judgeHalf rules on a half-reaction. Its electrons are the last thing to be put in, so with them it must balance.
func judgeHalf(r chem.Reaction) derive.Outcome {
	switch unbalanced := r.Unbalanced(); {
	case len(unbalanced) == 0:
		return correct(derive.Aside, message.New("chem.half-balanced"))
	case slices.Equal(unbalanced, []string{chem.Charge}) && slices.ContainsFunc(r.Terms, chem.Term.IsElectron):
		return incorrect(NotBalanced, message.New("chem.half-wrong"))
	default:
		return correct(verdict.Remark, message.New("chem.half-unbalanced").WithPhrase("unbalanced", named(unbalanced)))
	}
}

// Earned returns what the lines have earned, given the texts of those that hints revealed.
func (w *Working) Earned(revealed []string) derive.Earned {
	e := derive.Earned{Working: w.progress, Answered: w.answered}
	for _, text := range revealed {
		shown := New(w.reaction)
		shown.Judge(text)
		gain, copied := w.credits[text]
		if !copied { // the student went on from it
			gain = 1 / float64(max(len(New(w.reaction).Plan()), 1))
		}
		e.Revealed, e.AnswerRevealed = min(e.Revealed+gain, e.Working), e.AnswerRevealed || shown.answered
	}
	return e
}

func moveFor(of string) *rule.Rule {
	if of == chem.Charge {
		return rule.BalanceCharge
	}
	return rule.BalanceElement
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}

func name(of string) message.Phrase {
	if of == chem.Charge {
		return message.New("chem.charge")
	}
	return message.Verbatim(of)
}

func named(all []string) (list message.List) {
	for _, of := range all {
		list = append(list, name(of))
	}
	return list
}
