package equiv

import (
	"iter"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A trial is a line of testdata, read.
type trial struct {
	place       string
	formulas    []string
	assumptions Assumptions
}

func readTrial(place, text string) trial {
	fields := strings.Split(text, " :: ")
	tr := trial{place: place, formulas: fields[:2], assumptions: Assumptions{Where: term.True}}
	for _, field := range fields[2:] {
		if letters, ok := strings.CutPrefix(field, "for "); ok {
			tr.assumptions.Unknowns = strings.Fields(letters)
		} else if field == "over C" {
			tr.assumptions.Complex = true
		} else {
			tr.assumptions.Where = term.All(tr.assumptions.Where, term.MustParse(field))
		}
	}
	return tr
}

func (tr trial) term(i int) *term.Term {
	if tr.assumptions.Complex {
		return withImaginary(term.MustParse(tr.formulas[i]))
	}
	return term.MustParse(tr.formulas[i])
}

// lineBudget is ample for school algebra.
const lineBudget = 1_000_000

func TestRelations(t *testing.T) {
	t.Parallel()
	for _, r := range rows(t, "relations.txt") {
		tr := readTrial(r.place, r.a+" :: "+r.b)
		got := NewComparer(tr.assumptions).Compare(budget.New(t.Context(), lineBudget), tr.term(0), tr.term(1))
		label := got.Relation.String()
		if got.Narrower {
			label = "narrower"
		}
		if label != r.label {
			t.Errorf("%s: %s :: %s is %s at %v, want %s", r.place, r.a, r.b, label, got.Witness, r.label)
		} else if got.Relation > Same && !tr.assumptions.Complex && !tellsApart(got, tr.term(0), tr.term(1)) {
			t.Errorf("%s: %v is no witness", r.place, got.Witness)
		}
	}
}

// A comparer that runs out of budget must not guess, nor remember what it left half done.
func TestShortBudgets(t *testing.T) {
	t.Parallel()
	for _, r := range rows(t, "relations.txt") {
		tr := readTrial(r.place, r.a+" :: "+r.b)
		from, to := tr.term(0), tr.term(1)
		want := NewComparer(tr.assumptions).Compare(budget.New(t.Context(), lineBudget), from, to).Relation
		c, got := NewComparer(tr.assumptions), Unknown
		for operations := 1; got == Unknown && operations < lineBudget; operations += 1 + operations/2 {
			got = c.Compare(budget.New(t.Context(), operations), from, to).Relation
		}
		if got != want {
			t.Errorf("%s: %s :: %s is %s on a short budget, and %s on a full one", r.place, r.a, r.b, got, want)
		}
	}
}

// tellsApart checks a witness in floats. One that was rounded cannot be checked so.
func tellsApart(c Comparison, from, to *term.Term) bool {
	for _, value := range c.Witness {
		if value.Contains(func(part *term.Term) bool { return part.Op == term.Number && part.Name != "" }) {
			return true
		}
	}
	at := func(letter string) float64 { return c.Witness[letter].Float(nil) }
	switch {
	case !from.IsStatement():
		return !term.Near(from.Float(at), to.Float(at))
	case c.Relation == Loses:
		return from.Holds(at) && (to.Has(term.Index) || !to.Holds(at))
	}
	return (to.Has(term.Index) || to.Holds(at)) && !from.Holds(at)
}

func TestSolutions(t *testing.T) {
	t.Parallel()
	for _, r := range rows(t, "solutions.txt") {
		tr := readTrial(r.place, r.a+" :: "+r.b)
		got, ok := NewComparer(tr.assumptions).Solutions(budget.New(t.Context(), lineBudget), tr.term(0))
		if ok != (tr.formulas[1] != "none") || ok && !term.Same(got, tr.term(1)) {
			t.Errorf("%s: %s gives %v, want %s", r.place, tr.formulas[0], got, tr.formulas[1])
		}
	}
}

// BenchmarkCompare times one comparison under each heading of the testdata, by a comparer that has met neither formula.
func BenchmarkCompare(b *testing.B) {
	for heading, all := range sections(b, "relations.txt") {
		b.Run(heading, func(b *testing.B) {
			trials, formulas := make([]trial, len(all)), make([][2]*term.Term, len(all))
			for i, r := range all {
				trials[i] = readTrial(r.place, r.a+" :: "+r.b)
				formulas[i] = [2]*term.Term{trials[i].term(0), trials[i].term(1)}
			}
			for i := 0; b.Loop(); i = (i + 1) % len(all) {
				NewComparer(trials[i].assumptions).Compare(budget.New(b.Context(), lineBudget), formulas[i][0], formulas[i][1])
			}
		})
	}
}

func sections(b *testing.B, name string) iter.Seq2[string, []row] {
	return func(yield func(string, []row) bool) {
		for all := rows(b, name); len(all) > 0; {
			count := 1
			for count < len(all) && all[count].heading == all[0].heading {
				count++
			}
			if !yield(all[0].heading, all[:count]) {
				return
			}
			all = all[count:]
		}
	}
}
