package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// evidence is what can be found out about one claim. It decides nothing, and
// its questions may be asked in any order. A search is made when one first needs it.
type evidence struct {
	worker *worker
	claim  *judge.Claim

	derived  once[*derivation]
	followed once[bool]
}

// A once is the result of a search, if that has been made.
type once[T any] struct {
	result T
	made   bool
}

// derivation returns the formulas that account for the claim, or nil.
func (e *evidence) derivation() *derivation {
	if !e.derived.made {
		e.derived = once[*derivation]{e.search(), true}
	}
	return e.derived.result
}

// search goes on to the costly readings only if nothing plainer explains the claim.
func (e *evidence) search() *derivation {
	w, c := e.worker, e.claim
	if e.aboutGivens() {
		return w.fromGivens(c)
	}
	d := w.fromFormulas(c)
	if d != nil && (!d.fitted || e.isValue()) || e.followsFromOwnLines() {
		return d
	}
	if harder := w.fromHarderReadings(c, d != nil); harder != nil {
		return harder
	}
	return d
}

// showsFormulas reports whether the claim has a derivation that takes knowledge to write.
func (e *evidence) showsFormulas() bool {
	d := e.derivation()
	return d != nil && !d.fitted
}

// isStandardLaw reports whether the claim is a law that follows from the formulas with the givens free.
// That is knowledge, though it may have a form that anyone could fit.
func (e *evidence) isStandardLaw() bool {
	return e.claim.ByLaw && e.derivation() != nil && len(e.derivation().held) == 0
}

// isFitted reports whether the claim has only a derivation that the values alone would give, and is more than a value.
func (e *evidence) isFitted() bool {
	d := e.derivation()
	return d != nil && d.fitted && !e.isValue()
}

// followsFromOwnLines reports whether the student's earlier lines give the claim, or it is the value that ends their chain.
func (e *evidence) followsFromOwnLines() bool {
	return e.isOwnWork() || e.claim.EndsChain && e.statesValue()
}

func (e *evidence) isOwnWork() bool {
	if !e.followed.made {
		e.followed = once[bool]{e.worker.isOwnWork(e.claim), true}
	}
	return e.followed.result
}

func (e *evidence) copiesStatement() bool { return !e.aboutGivens() && e.worker.isCopy(e.claim) }

func (e *evidence) aboutGivens() bool {
	return !slices.ContainsFunc(e.claim.Mentions, e.worker.isUnknown)
}

// worksFormulaInGivens reports whether a claim with no unknown in it works one of the author's formulas out.
func (e *evidence) worksFormulaInGivens() bool {
	return e.aboutGivens() && e.showsFormulas() && !e.restsOnStatedAlone() && !e.triesAnswersOut()
}

// triesAnswersOut reports whether a claim in numbers alone only puts answers in: several in
// a formula, or any that no correct steps have reached when the statement gives the equation.
func (e *evidence) triesAnswersOut() bool {
	w, tried := e.worker, 0
	for _, slot := range e.derivation().held {
		switch {
		case !slices.Contains(w.model.Sought, slot):
		case len(w.model.Stated) > 0 && w.isUnreached(slot):
			return true
		case w.lacks(slot):
			tried++
		}
	}
	return tried > 1
}

// restsOnStatedAlone reports whether the claim comes from stated equations, with none of the author's formulas.
func (e *evidence) restsOnStatedAlone() bool {
	return e.showsFormulas() && !slices.ContainsFunc(e.derivation().rows, e.worker.tracer.isNamed)
}

// triesGuessInStated reports whether the claim is a stated equation with a value put in that no correct steps reached.
func (e *evidence) triesGuessInStated() bool {
	return e.restsOnStatedAlone() && slices.ContainsFunc(e.derivation().held, e.worker.isUnreached)
}

// rearrangesBareAnswer reports whether the claim is an earlier answer in letters, which had no working, in another form.
func (e *evidence) rearrangesBareAnswer() bool {
	w, c := e.worker, e.claim
	return e.showsFormulas() && slices.ContainsFunc(w.notes.Entries, func(earlier judge.Entry) bool {
		if earlier.Verdict != verdict.Unsupported || earlier.Value || !slices.Equal(earlier.Mentions, c.Mentions) || !slices.ContainsFunc(c.Mentions, w.isLetter) {
			return false
		}
		_, ok := w.follows(c, []*judge.Claim{earlier.Claim})
		return ok
	})
}

// onlyTidies reports whether own work merely resembles a new formula. Any number may stand
// for a value that the student lacks, and so may arithmetic that goes on with a chain.
func (e *evidence) onlyTidies() bool {
	if !e.showsFormulas() {
		return false
	}
	w, d := e.worker, e.derivation()
	isNew := func(row int) bool { return !w.notes.HasShown(w.model.Rows[row].Formula) }
	mayResemble := slices.ContainsFunc(d.held, w.lacks) || d.reading != nil && e.claim.EndsChain
	return mayResemble && slices.ContainsFunc(d.rows, isNew) && e.isOwnWork()
}

func (e *evidence) isValue() bool {
	_, ok := e.worker.model.Value(e.claim)
	return ok
}

func (e *evidence) statesValue() bool { return e.worker.statesValue(e.claim) }

// searchWasCutShort reports whether a longer search might have found a derivation.
func (e *evidence) searchWasCutShort() bool {
	return e.derivation() == nil && (e.worker.budget.Spent() || e.worker.largeSets < 0 && countCoefficients(e.claim.Expr) > 1)
}

// statesValue reports whether a claim only gives the value of one quantity, or of a
// power, multiple or function of it: "x = 26", "2x = 52", "cos(phi) = 0.587".
func (w *worker) statesValue(c *judge.Claim) bool {
	if _, ok := w.model.Value(c); ok {
		return true
	}
	named, other := c.Expr.Operands()
	if other.Has(expr.Var) {
		named, other = other, named
	}
	if c.OwnName && other.IsValue() {
		return true
	}
	if len(c.Mentions) != 1 || named.Count(c.Mentions[0]) != 1 || !other.IsValue() {
		return false
	}
	isZero := len(other) == 1 && other[0].Value == 0
	return isZero && len(named) <= 4 || !named.Has(expr.Add) && !named.Has(expr.Sub)
}
