package diagnose

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A slip is a kind of small error, with what is said of it.
type slip struct {
	code verdict.Code
	id   string
	cost int // the likelier of two rivals costs less
	// narrow is set if a step can be changed that way in only a few ways, so that a change seldom fits by chance.
	narrow bool
	// evident is set if a wrong value alone is evidence of the slip, with no working to confirm it.
	evident bool
}

var (
	wrongAngleUnit = slip{code: Degrees, id: "diagnose.degrees", narrow: true, evident: true}
	radianMode     = slip{code: Degrees, id: "diagnose.calculator", narrow: true, evident: true}
	wrongUnit      = slip{code: Unit, id: "diagnose.unit", cost: 2, narrow: true, evident: true}
	unconverted    = slip{code: Unit, id: "diagnose.unconverted", cost: 2, narrow: true, evident: true}
	wrongSign      = slip{code: Sign, id: "diagnose.sign", cost: 4, narrow: true, evident: true}
	wrongFunction  = slip{code: SwappedFunction, id: "diagnose.swapped-function", cost: 6, narrow: true}
	roundedTooFar  = slip{code: Rounding, id: "diagnose.rounding", cost: 6, narrow: true, evident: true}
	wrongPower     = slip{code: Power, id: "diagnose.power", cost: 8, narrow: true}
	wrongFactor    = slip{code: Factor, id: "diagnose.factor", cost: 8, narrow: true}
	wrongName      = slip{code: SwappedName, id: "diagnose.swapped-name", cost: 10, narrow: true}
	missingTerm    = slip{code: MissingTerm, id: "diagnose.missing-term", cost: 12}
	droppedTerm    = slip{code: MissingTerm, id: "diagnose.missing-term", cost: 12, evident: true}
	wrongValue     = slip{code: SwappedName, id: "diagnose.swapped-value", cost: 12}
	upsideDown     = slip{code: Power, id: "diagnose.inverted", cost: 12}
	wrongNumber    = slip{code: Arithmetic, id: "diagnose.number", cost: 13}
	exchangedNames = slip{code: SwappedName, id: "diagnose.exchanged", cost: 14}
	missingFactor  = slip{code: Factor, id: "diagnose.missing-factor", cost: 16}
	missingName    = slip{code: MissingTerm, id: "diagnose.missing-term", cost: 16}
)

// What makes one repair likelier than another of its kind.
const (
	ifUndoes     = 3  // it takes out something that the student wrote
	ifOneFormula = 4  // it leaves the quantities of a single formula
	ifAsWritten  = 3  // and it is as long as that formula
	ifSubject    = -7 // it changes the name that the step sets out to find
	ifCancelled  = -6 // it leaves terms that cancel each other
	ifLeft       = -1
	ifReframed   = -5  // it takes the step to be in other units than SI
	ifGeneral    = 100 // it holds whatever the givens are
)

// A repair is a false claim with one part changed, so that it is true.
type repair struct {
	*slip
	claim   judge.Claim
	span    notation.Span
	merit   int
	general bool // it holds whatever the givens are
	undoes  bool // it only takes out something that the student wrote
}

// A search proposes repairs for one writing of a claim at a time.
type search struct {
	analysis *analysis
	model    *judge.Model
	known    *problemParts
	claim    *judge.Claim
	e        expr.Expr
	nodes    []node
	slack    float64
	repairs  []repair
	scratch  []float64
}

// Limits on the work for one line.
const (
	maxFaults  = 4   // false rows that are looked into
	maxLength  = 400 // of a claim
	maxRepairs = 32
)

func (r *repair) diagnosis() (Diagnosis, bool) {
	if r == nil {
		return Diagnosis{}, false
	}
	return Diagnosis{Code: r.code, Message: message.New(r.id), Span: r.span}, true
}

// slip returns the repair that is chosen for the false link from all there are, the likeliest first, or nil.
func (q *analysis) slip(choose func(*judge.Ruling, []repair) *repair) *repair {
	s := &q.search
	s.analysis, s.model, s.known = q, q.model, q.diagnoser.problemParts()
	for _, r := range q.faults[:min(len(q.faults), maxFaults)] {
		if len(r.Expr) > maxLength {
			break
		}
		s.repairs = s.repairs[:0]
		q.inSomeWriting(r, func(c *judge.Claim) bool {
			s.propose(c)
			return slices.ContainsFunc(s.repairs, func(r repair) bool { return r.general })
		})
		slices.SortStableFunc(s.repairs, func(a, b repair) int { return cmp.Compare(b.merit, a.merit) })
		if best := choose(r, s.repairs); best != nil {
			return best
		}
	}
	return nil
}

// offer keeps the repair that puts something in place of the part that instruction i ends, if that mends the claim.
func (s *search) offer(kind *slip, i int, with expr.Expr, merit int) {
	s.offerFor(kind, i, i, with, merit)
}

// offerFor is offer for a part that is at fault within the one to replace.
func (s *search) offerFor(kind *slip, fault, i int, with expr.Expr, merit int) {
	if len(s.repairs) == maxRepairs {
		return
	}
	if left := leftOf(s.e); i < len(left) {
		if _, lone := left.Lone(); lone {
			merit += ifSubject
		}
		if merit += ifLeft; s.analysis.out.Line.Continues || s.analysis.startsTrueLink(left) {
			return // that side has been accepted already
		}
	}
	s.keep(kind, s.e.Replace(i, with), s.e.At(fault).Span(), merit)
}

// startsTrueLink reports whether a side is the start of a chain whose last link was true.
func (q *analysis) startsTrueLink(side expr.Expr) bool {
	at := len(q.out.Rulings) - len(q.faults) - 1
	if at < 0 {
		return false
	}
	before, _ := q.out.Rulings[at].Expr.Operands()
	return before.Span() == side.Span()
}

func (s *search) keep(kind *slip, mended expr.Expr, span notation.Span, merit int) {
	r := repair{slip: kind, span: span, merit: merit - kind.cost, undoes: len(mended) < len(s.e)}
	r.claim = judge.Claim{Expr: mended, Frame: s.claim.Frame, Approximate: s.claim.Approximate, Strict: s.claim.Strict}
	if !s.analysis.budget.Spend(1+len(mended)/4) || !s.model.Holds(&r.claim, &s.analysis.tape) || s.model.Dims != nil && (expr.Dimensions{Of: s.model.Dims}).Check(mended) != nil {
		return
	}
	if s.claim != s.analysis.writings[0] {
		r.merit += ifReframed
	}
	if mended.Has(expr.Var) && s.analysis.holdsGenerally(mended) {
		// Anything can be mended into "x = x".
		isIdentity, slots := s.analysis.tape.Residual(mended, s.model.RandomPoint()).Zero(), mended.Slots()
		if isIdentity && kind.cost >= wrongName.cost {
			return
		}
		if r.general = len(slots) > 1 || isIdentity; r.general {
			r.merit += ifGeneral + s.likeness(mended, slots)
		}
	} else if r.general = mended.Has(expr.Var) && s.analysis.reader.IsGeneral(mended, s.analysis.budget); r.general {
		r.merit += ifGeneral - ifOneFormula
	}
	if r.general || kind != &missingName { // some quantity fills almost any gap
		s.repairs = append(s.repairs, r)
	}
}

// likeness returns the merit of an equation in some quantities for looking like a formula.
func (s *search) likeness(e expr.Expr, slots []int32) (merit int) {
	for _, r := range s.model.Quantities[slots[0]].Rows {
		if row := &s.model.Rows[r]; slices.Equal(row.Slots, slots) {
			if merit = ifOneFormula; len(row.Expr) == len(e) {
				return merit + ifAsWritten
			}
		}
	}
	return merit
}
