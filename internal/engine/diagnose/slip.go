package diagnose

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A slip is a kind of small error, with what is said of it.
type slip struct {
	code judge.Code
	id   string
	cost int // the likelier of two rivals costs less
	// evident is set if a wrong value alone is evidence of the slip, with no working to confirm it.
	evident bool
}

var (
	wrongAngleUnit = slip{Degrees, "diagnose.degrees", 0, true}
	radianMode     = slip{Degrees, "diagnose.calculator", 0, true}
	wrongUnit      = slip{Unit, "diagnose.unit", 2, true}
	unconverted    = slip{Unit, "diagnose.unconverted", 2, true}
	wrongSign      = slip{Sign, "diagnose.sign", 4, true}
	wrongFunction  = slip{SwappedFunction, "diagnose.swapped-function", 4, false}
	roundedTooFar  = slip{Rounding, "diagnose.rounding", 6, true}
	wrongPower     = slip{Power, "diagnose.power", 8, false}
	wrongFactor    = slip{Factor, "diagnose.factor", 8, false}
	wrongName      = slip{SwappedName, "diagnose.swapped-name", 10, false}
	wrongValue     = slip{SwappedName, "diagnose.swapped-value", 12, false}
	upsideDown     = slip{Power, "diagnose.inverted", 12, false}
	missingTerm    = slip{MissingTerm, "diagnose.missing-term", 12, false}
	exchangedNames = slip{SwappedName, "diagnose.exchanged", 14, false}
	missingFactor  = slip{Factor, "diagnose.missing-factor", 16, false}
)

// What makes one repair likelier than another of its kind.
const (
	ifUndoes     = 3  // it takes out something that the student wrote
	ifOneFormula = 4  // it leaves the quantities of a single formula
	ifSubject    = -7 // it changes the name that the step sets out to find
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
	general bool
}

// A search proposes repairs for one writing of a claim at a time.
type search struct {
	*inquiry
	*stock
	claim   *judge.Claim
	e       expr.Expr
	nodes   []node
	slack   float64
	repairs []repair
	scratch []float64
}

// Limits on the work for one line.
const (
	maxFaults  = 4   // false rows that are looked into
	maxLength  = 400 // of a claim
	maxRepairs = 32
	maxTraced  = 6
)

// slip returns the likeliest single slip that explains the false link.
func (q *inquiry) slip() (Diagnosis, bool) {
	s := &q.search
	s.inquiry, s.stock = q, q.stock()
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
		if best := q.confirm(r, s.repairs); best != nil {
			return Diagnosis{Code: best.code, Message: message.New(best.id), Span: best.span}, true
		}
	}
	return Diagnosis{}, false
}

// confirm returns the first repair that makes real work of a claim, or else the first
// that the numbers alone vouch for, or nil.
func (q *inquiry) confirm(fault *judge.Ruling, repairs []repair) *repair {
	_, isValue := q.Value(fault.Claim)
	var fallback *repair
	for i := range repairs[:min(len(repairs), maxTraced)] {
		r := &repairs[i]
		if r.general {
			return r
		}
		if !isValue || !isNumeral(rightOf(fault.Expr)) {
			q.Examine(&r.claim, &q.tape)
			f := q.tracer().Trace(&r.claim, q.notes, q.budget)
			if f.Verdict == judge.Correct && (len(f.Formulas) > 0 || f.Copy || f.Rewrite || f.Code == judge.OwnWork && len(r.claim.Mentions) > 1) {
				return r
			}
			if f.Verdict == judge.Suspicious && len(fault.Mentions) > 1 {
				continue
			}
		}
		if fallback == nil && (r.evident || r.cost <= wrongFactor.cost && isValue && isTelling(fault.Expr) && !q.isArithmetic(fault)) {
			fallback = r
		}
	}
	return fallback
}

// isNumeral reports whether e is one number, perhaps with a sign and a unit.
func isNumeral(e expr.Expr) bool {
	return !slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op.Arity() == 2 || in.Op == expr.Call || in.Op == expr.Var })
}

// isTelling reports whether e has a number with too many digits to match another by chance.
func isTelling(e expr.Expr) bool {
	return slices.ContainsFunc(e, func(in expr.Instr) bool {
		digits, _ := in.Written()
		return digits >= 3
	})
}

// offer keeps the repair that puts something in place of the part that instruction i ends, if that mends the claim.
func (s *search) offer(kind *slip, i int, with expr.Expr, merit int) {
	if len(s.repairs) == maxRepairs {
		return
	}
	if left := len(s.e) - 2 - len(rightOf(s.e)); i <= left {
		if _, lone := s.e.At(left).Lone(); lone {
			merit += ifSubject
		}
		if merit += ifLeft; s.out.Line.Continues || s.startsTrueLink(s.e.At(left)) {
			return // that side has been accepted already
		}
	}
	s.keep(kind, s.e.Replace(i, with), s.e.At(i).Span(), merit)
}

// startsTrueLink reports whether a side is the start of a chain whose last link was true.
func (q *inquiry) startsTrueLink(side expr.Expr) bool {
	at := len(q.out.Rulings) - len(q.faults) - 1
	if at < 0 {
		return false
	}
	before, _ := q.out.Rulings[at].Expr.Operands()
	return before.Span() == side.Span()
}

func (s *search) keep(kind *slip, mended expr.Expr, span notation.Span, merit int) {
	r := repair{slip: kind, span: span, merit: merit - kind.cost}
	r.claim = judge.Claim{Expr: mended, Frame: s.claim.Frame, Approximate: s.claim.Approximate}
	if !s.budget.Spend(1+len(mended)/4) || !s.Holds(&r.claim, &s.tape) || s.Dims != nil && (expr.Dimensions{Of: s.Dims}).Check(mended) != nil {
		return
	}
	if s.claim != s.writings[0] {
		r.merit += ifReframed
	}
	if mended.Has(expr.Var) && s.holdsGenerally(mended) {
		// Anything can be mended into "x = x".
		if kind.cost >= wrongName.cost && s.tape.Residual(mended, s.Free[2]).Zero() {
			return
		}
		slots := mended.Slots()
		if r.general = len(slots) > 1; r.general {
			r.merit += ifGeneral
		}
		if slices.ContainsFunc(s.Quantities[slots[0]].Rows, func(row int) bool { return slices.Equal(s.Rows[row].Slots, slots) }) {
			r.merit += ifOneFormula
		}
	}
	s.repairs = append(s.repairs, r)
}

// holdsGenerally reports whether an equation stays true when the givens move. A given
// that is zero may stay so, unless the equation names it.
func (q *inquiry) holdsGenerally(e expr.Expr) bool {
	at := q.Resting
	if slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Op == expr.Var && q.Point[in.Slot] == 0 }) {
		at = q.Generic
	}
	return at != nil && q.tape.Residual(e, at).Zero()
}
