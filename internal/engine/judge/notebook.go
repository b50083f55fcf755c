package judge

import (
	"math/big"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A Notebook is what one student has written so far. An empty one costs the same
// whatever the size of the problem. It serves one goroutine at a time.
type Notebook struct {
	Model *Model
	// Entries are the claims of earlier steps, oldest first. Suspicious and trivial ones are left out.
	Entries []Entry
	// Results are the expressions, other than lone names, that the steps have given a value.
	Results []Result
	// Shown are the formulas that the steps have shown, oldest first.
	Shown []int
	// Slips, if it is set, returns the values that each known slip leads to.
	Slips func() [][]float64

	method     Method
	known      []Knowledge // by slot, once anything is known. It is replaced, and never changed
	shown      big.Int     // the set of Shown. It too is replaced
	found      int         // the unknowns that it has a value for
	orders     []order     // those that the steps so far allow
	vocabulary *notation.Vocabulary
	own        ownNames
	workings   []working
	barred     []int          // the formulas behind the steps by a closed route
	functions  function.Table // once the student has any of their own
	last       chainEnd
	tape       expr.Tape
}

// An Entry is an earlier claim.
type Entry struct {
	*Claim
	Verdict verdict.Verdict
	// Value is set when it only gives one quantity a value. The notebook then has that value.
	Value bool
}

// A Result is an expression that the student has worked out, with its value as they wrote it.
type Result struct {
	Expr    expr.Expr
	Value   float64
	Reached bool // by a correct step
}

// Knowledge is what a student has of one quantity.
type Knowledge struct {
	Value   float64 // as they wrote it, in SI
	Stated  bool    // as "name = value"
	Reached bool    // by correct steps

	found bool
}

// A chainEnd is what a line that starts with "=" carries on from.
type chainEnd struct {
	start   *notation.Node
	upper   *notation.Node // the start of the first of two alternatives, for the upper sign of a ±
	correct bool
	broken  bool // an unreadable line has come since, which may be the one that is meant
}

// NewNotebook returns an empty notebook, whose true claims the method will trace.
func NewNotebook(m *Model, method Method) *Notebook {
	return &Notebook{Model: m, method: method, orders: m.orders, vocabulary: m.spellings}
}

// Knows returns what the student has of a quantity, and whether they have its value at all.
func (n *Notebook) Knows(slot int32) (Knowledge, bool) {
	if n.Model.Quantities[slot].Role == problem.Given {
		return Knowledge{Value: n.Model.Point[slot], Stated: true, Reached: true}, true
	}
	k := n.knowledge(slot)
	return k, k.found
}

// knowledge returns what the student's own lines have said of a quantity.
func (n *Notebook) knowledge(slot int32) Knowledge {
	if n.known == nil || slot < 0 {
		return Knowledge{}
	}
	return n.known[slot]
}

// Has reports whether the student has a number for a quantity.
func (n *Notebook) Has(slot int32) bool {
	_, ok := n.Knows(slot)
	return ok && !n.Model.IsSymbolic(slot)
}

// IsSymbolic reports whether a quantity has no number, because it depends on a letter or on nothing.
func (m *Model) IsSymbolic(slot int32) bool {
	return m.LettersMoved != nil && !expr.Near(m.LettersMoved[slot], m.Point[slot], expr.Same)
}

// Found returns the unknowns that the student has a value for, in order.
func (n *Notebook) Found() (slots []int32) {
	for slot, k := range n.known {
		if k.found {
			slots = append(slots, int32(slot))
		}
	}
	return slots
}

// CountFound returns how many those are.
func (n *Notebook) CountFound() int { return n.found }

// Solved reports whether every sought quantity has been stated as a value.
func (n *Notebook) Solved() bool {
	return len(n.Model.Sought) > 0 && !slices.ContainsFunc(n.Model.Sought, func(slot int32) bool { return !n.knowledge(slot).Stated })
}

// HasReached reports whether correct steps have reached the values of some quantities.
func (n *Notebook) HasReached(slots ...int32) bool {
	return !slices.ContainsFunc(slots, func(slot int32) bool { k, _ := n.Knows(slot); return !k.Reached })
}

// ChainStart returns what a line that starts with "=" would carry on from, or nil.
func (n *Notebook) ChainStart() *notation.Node { return n.last.start }

// AssumeStated makes premises of the stated equations, as if the student had written them.
// It does so only if they are fewer than their unknowns, or else any true claim would follow.
func (n *Notebook) AssumeStated() {
	var entries []Entry
	unknowns := map[int32]bool{}
	for _, row := range n.Model.Stated {
		c := &Claim{Expr: row}
		n.Model.Examine(c, &n.tape)
		entries = append(entries, Entry{Claim: c, Verdict: verdict.Correct})
		for _, slot := range c.Mentions {
			if n.Model.Quantities[slot].Role == problem.Unknown {
				unknowns[slot] = true
			}
		}
	}
	if len(entries) < len(unknowns) {
		n.Entries = append(n.Entries, entries...)
	}
}

// NameOf returns the student's name for a quantity, which differs from the author's
// when they have numbered interchangeable roots the other way.
func (n *Notebook) NameOf(slot int32) int32 { return n.orders[0].nameOf(slot) }

// record writes down a true claim.
func (n *Notebook) record(c *Claim, f Finding) {
	n.show(f.Formulas)
	for _, slot := range f.Computed {
		n.learn(slot, Knowledge{Value: n.Model.Point[slot], Reached: true})
	}
	if named, value := c.Expr.Operands(); f.Verdict >= verdict.Unsupported && !f.Copy && len(named.Bare()) > 1 && named.Has(expr.Var) && !value.Has(expr.Var) {
		n.Results = append(n.Results, Result{named, n.tape.Eval(value, n.Model.Point), f.Verdict == verdict.Correct})
	}
	if f.Verdict < verdict.Unsupported || f.Copy || f.Code == Trivial || len(c.Mentions) == 0 {
		return
	}
	n.numberRootsOf(c)
	entry := Entry{Claim: c, Verdict: f.Verdict}
	slot, stated := n.Model.Value(c)
	if !stated && len(c.Mentions) == 1 {
		// "x = 98/14" gives x as surely as "x = 7" does, and so does "2x = 14" with no working.
		_, _, assigns := c.Assignment()
		slot, entry.Value = c.Mentions[0], f.Verdict == verdict.Unsupported
		if assigns || entry.Value {
			n.learn(slot, Knowledge{Value: n.asWritten(c, slot), Reached: f.Verdict == verdict.Correct})
		}
	}
	if stated {
		entry.Value = !n.Model.IsSymbolic(slot)
		n.learn(slot, Knowledge{Value: n.asWritten(c, slot), Stated: !c.Unchecked && n.isPrecise(c, slot), Reached: f.Verdict == verdict.Correct})
	}
	n.Entries = append(n.Entries, entry)
}

// asWritten returns the value that a claim gives its one unknown.
func (n *Notebook) asWritten(c *Claim, slot int32) float64 {
	if slope, ok := c.Slope.At(slot); ok {
		return n.Model.Point[slot] - c.Residual.Value/slope.Value
	}
	return n.Model.Point[slot]
}

func (n *Notebook) learn(slot int32, k Knowledge) {
	if n.Model.Quantities[slot].Role != problem.Unknown {
		return
	}
	before := n.knowledge(slot)
	if !before.found {
		n.found++
	} else if before.Stated && !k.Stated {
		k.Value = before.Value
	}
	known := make([]Knowledge, len(n.Model.Quantities))
	copy(known, n.known)
	n.known, known[slot] = known, Knowledge{k.Value, k.Stated || before.Stated, k.Reached || before.Reached, true}
}

// Clone returns a notebook that can be written in without changing this one. It copies nothing that grows.
func (n *Notebook) Clone() *Notebook {
	clone := *n
	clone.Entries, clone.Results, clone.Shown = slices.Clip(n.Entries), slices.Clip(n.Results), slices.Clip(n.Shown)
	clone.tape = expr.Tape{}
	return &clone
}

// tapes are lent for one line, so that no notebook has to grow one or to keep it.
var tapes = sync.Pool{New: func() any { return new(expr.Tape) }}

func (n *Notebook) borrowTape() *expr.Tape {
	lent, _ := tapes.Get().(*expr.Tape)
	n.tape = *lent
	return lent
}

func (n *Notebook) returnTape(lent *expr.Tape) {
	*lent, n.tape = n.tape, expr.Tape{}
	tapes.Put(lent)
}

// Overrule writes down the claims of a line as correct working that shows some formulas,
// whatever was said of them.
func (n *Notebook) Overrule(out *Outcome, formulas []int) {
	n.show(formulas)
	for _, r := range out.Rulings {
		if r.Verdict < verdict.Correct && r.Code != Inequality && r.Residual.Defined() {
			n.record(r.Claim, Finding{Verdict: verdict.Correct})
		}
	}
}

func (n *Notebook) show(formulas []int) {
	for _, formula := range formulas {
		if !n.HasShown(formula) {
			n.Shown, n.shown = append(n.Shown, formula), *new(big.Int).SetBit(&n.shown, formula, 1)
		}
	}
}

// HasShown reports whether a formula is among those shown.
func (n *Notebook) HasShown(formula int) bool { return n.shown.Bit(formula) == 1 }
