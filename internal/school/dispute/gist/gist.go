// Package gist says what a line claims, apart from how it is spelt and from the numbers
// of its variant, so that lines which claim the same can be dealt with together.
//
// [Lens.Of] turns a judged line into a [Gist], which is text and may be stored.
// [Lens.Group] sorts gists into groups. The same input always gives the same groups.
package gist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A Gist is what the faulty part of a line claims. It has just one of Formulas, Values and Spelling.
type Gist struct {
	True     bool     // in its own variant
	Formulas []string // that it may be a use of, the likeliest first: its numbers are written back as names
	Values   []string // the names whose right values it gives with no working
	Spelling string   // of a line that is no equation in the problem's names
	Task     string   // with its numbers, if the line is of one: the line means nothing apart from it
}

// A Lens looks at the lines of one problem. It serves one goroutine at a time.
type Lens struct {
	variants []*tutor.Exercise
	tape     expr.Tape
}

// NewLens returns a lens that tries lines on some variants of a problem: one at least.
func NewLens(variants []*tutor.Exercise) *Lens { return &Lens{variants: variants} }

// Of returns the gist of a line that got a reply in a variant of the lens's problem.
func (l *Lens) Of(e *tutor.Exercise, text string, reply tutor.Reply) Gist {
	g := Gist{True: reply.Verdict > verdict.Incorrect}
	if t, ok := e.View().Task(reply.Part); ok {
		g.Task, g.Spelling = strings.TrimSpace(reply.Part+" "+t.Opening), writing(text, reply.Line)
		return g
	}
	if _, options := e.Picked(reply.Part, text); options != nil { // whose letters differ from one student to the next
		words := make([]string, len(options))
		for i, o := range options {
			words[i] = o.Text.In(message.English)
		}
		g.Spelling = reply.Part + ")" + strings.Join(slices.Sorted(slices.Values(words)), ";")
		if e.GivensVary() { // and so may the right one {
			g.Spelling += "#" + strconv.FormatUint(e.Seed, 10)
		}
		return g
	}
	faulty := slices.DeleteFunc(slices.Clone(reply.Rulings), func(r judge.Ruling) bool {
		return r.Verdict != reply.Verdict || r.Code == judge.Inequality
	})
	size := 0
	for _, r := range faulty {
		size += len(r.Expr)
	}
	if size == 0 || size > maxSize {
		if g.Spelling = spelling(text, reply.Line); !e.Traced() || e.TakesTries(reply.Part) { // an answer means nothing apart from its variant
			g.Spelling += "#" + strconv.FormatUint(e.Seed, 10) + reply.Part
		}
		return g
	}
	if g.Values = bareValues(e, faulty); g.Values != nil {
		return g
	}
	if len(faulty) == 1 {
		for _, reading := range l.readBack(e, faulty[0].Expr) {
			g.Formulas = append(g.Formulas, write(e, reading))
		}
		return g
	}
	rows, changed := make([]expr.Expr, len(faulty)), false
	for i, r := range faulty {
		rows[i] = l.readBack(e, r.Expr)[0]
		changed = changed || !rows[i].Equal(r.Expr)
	}
	// As it was written, a vector equation reads better than its rows do.
	if whole := notation.Text(&notation.Line{Chains: reply.Line.Chains}); !changed && !reply.Line.Continues && l.parse(whole).rows != nil {
		g.Formulas = append(g.Formulas, whole)
	}
	g.Formulas = append(g.Formulas, write(e, rows...))
	return g
}

// writing returns what the lines of a task share if they differ only in notation and in the order of terms, factors and cases.
func writing(text string, line *notation.Line) string {
	if line != nil && !line.Rejects {
		if terms, err := term.FromLine(line); err == nil && len(terms) == 1 {
			t := terms[0]
			if t.Op == term.Equal && term.Same(t.Args[0], term.Ditto) {
				t = t.Args[1]
			}
			return strconv.FormatUint(uint64(t.Key()), 36)
		}
	}
	return spelling(text, nil)
}

func spelling(text string, line *notation.Line) string {
	if line != nil {
		text = notation.LaTeX(&notation.Line{Continues: line.Continues, Chains: line.Chains})
	}
	text, _, _ = strings.Cut(text, "#")
	return strings.Join(strings.Fields(text), "")
}

// bareValues returns the names that the rulings give right values to, if that is all they do.
func bareValues(e *tutor.Exercise, rulings []judge.Ruling) []string {
	var names []string
	for _, r := range rulings {
		slot, stated := e.Model.Value(r.Claim)
		if !stated || r.Verdict != verdict.Unsupported || e.Model.IsSymbolic(slot) {
			return nil
		}
		names = append(names, e.Name(slot))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// write spells rows as one equation: of two vectors, if there are several.
func write(e *tutor.Exercise, rows ...expr.Expr) string {
	sides := []*notation.Node{{Op: notation.Matrix, Columns: 1}, {Op: notation.Matrix, Columns: 1}}
	for _, row := range rows {
		left, right := row.Operands()
		sides[0].Args = append(sides[0].Args, left.Tree(e.Tree))
		sides[1].Args = append(sides[1].Args, right.Tree(e.Tree))
	}
	if len(rows) == 1 {
		sides = []*notation.Node{sides[0].Args[0], sides[1].Args[0]}
	}
	return notation.Text(&notation.Line{Chains: []notation.Chain{{Sides: sides, Relations: []notation.Relation{notation.Equal}}}})
}

// LaTeX typesets a formula of a gist. It is empty if the problem no longer has its names.
func (l *Lens) LaTeX(formula string) string {
	line, err := notation.Read(formula, l.variants[0].Vocabulary)
	if err != nil {
		return ""
	}
	return notation.LaTeX(line)
}

// Nearest returns the ID of the problem's formula whose names are most like those of a gist's.
func (l *Lens) Nearest(formula string) (id string) {
	p, written := l.variants[0].Problem, slices.Concat(l.parse(formula).rows...).Slots()
	most := 0.0
	for _, row := range p.Rows {
		all := slices.Concat(row.Slots, written)
		slices.Sort(all)
		if overlap := float64(len(all)) / float64(len(slices.Compact(all))); overlap > most {
			most, id = overlap, p.Formulas[row.Formula].ID.Text
		}
	}
	return id
}

// A Trial is how a formula fares with other numbers.
type Trial struct {
	Tried, Held int  // variants
	General     bool // it also holds when the givens that no variant changes are moved
	// Loose is a name in it that is in no formula of the problem, and so has no value to try.
	Loose string
}

// Try tries a formula of a gist on the lens's variants.
func (l *Lens) Try(formula string) Trial { return l.try(l.parse(formula).rows) }

func (l *Lens) try(rows []expr.Expr) Trial {
	if rows == nil {
		return Trial{}
	}
	p := l.variants[0]
	for _, slot := range slices.Concat(rows...).Slots() {
		if q := p.Quantities[slot]; q.Role == problem.Unknown && q.Rows == nil && slices.Contains(p.Open, slot) {
			return Trial{Loose: p.Name(slot)}
		}
	}
	t := Trial{Tried: len(l.variants), General: p.NonzeroGivensMoved != nil}
	for _, v := range l.variants {
		holdsAt := func(x []float64) bool {
			return x == nil || !slices.ContainsFunc(rows, func(row expr.Expr) bool { return !v.Model.HoldsAt(&judge.Claim{Expr: row}, x, &l.tape) })
		}
		held := holdsAt(v.Point) && holdsAt(v.LettersMoved)
		if held {
			t.Held++
		}
		t.General = t.General && held && holdsAt(v.GenericFor(slices.Concat(rows...)))
	}
	return t
}
