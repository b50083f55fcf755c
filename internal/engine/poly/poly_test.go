package poly

import (
	"context"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func newRing() *Ring { return NewRing(budget.New(context.Background(), 10_000_000)) }

func parseAll(list string) (all []*term.Term) {
	for text := range strings.SplitSeq(list, ";") {
		if text = strings.TrimSpace(text); text != "" && text != "-" {
			all = append(all, term.MustParse(text))
		}
	}
	return all
}

// operate does one line of testdata/cases.txt.
func operate(r *Ring, operation string, args []*term.Term) (results []*term.Term, ok bool) {
	write := func(all ...Poly) ([]*term.Term, bool) {
		for _, p := range all {
			results = append(results, r.Term(p))
		}
		return results, ok && !r.Failed()
	}
	if operation == "fraction" {
		var above, below Poly
		above, below, ok = r.Fraction(args[0])
		return write(above, below)
	}
	p, ok := r.Poly(args[0])
	q, _ := r.Poly(args[len(args)-1])
	switch operation {
	case "poly":
		return write(p)
	case "reduce":
		return write(r.Reduce(p))
	case "gcd":
		return write(r.GCD(p, q))
	case "squarefree":
		return write(r.SquareFree(p))
	case "divide":
		return write(r.QuoRem(p, q))
	case "resultant":
		return write(r.Resultant(p, q, 0))
	case "factor":
		content, factors, ok := r.Factor(p)
		if ok {
			results = append(results, term.Rat(content))
		}
		for _, f := range factors {
			results = append(results, term.Power(r.Term(f.Poly), term.Int(f.Power)))
		}
		return results, ok
	case "roots":
		roots, ok := r.RealRoots(p)
		for _, x := range roots {
			t := r.RootTerm(x)
			if t == nil {
				t = term.Decimal(new(big.Rat).SetFloat64(x.Float()), 9)
			}
			results = append(results, t)
		}
		return results, ok
	}
	panic("no operation " + operation)
}

// alike is term.Same, wherever the minus of a product is written.
func alike(a, b *term.Term) bool {
	return term.Same(term.Tidy(a), term.Tidy(b)) && len(a.Terms()) == len(b.Terms())
}

func eachCase(t *testing.T, test func(line int, operation string, args []*term.Term, want string)) {
	t.Helper()
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(data), "\n") {
		if line != "" && line[0] != '#' {
			operation, rest, _ := strings.Cut(line, ":")
			args, want, _ := strings.Cut(rest, "->")
			test(i+1, operation, parseAll(args), strings.TrimSpace(want))
		}
	}
}

func TestCases(t *testing.T) {
	eachCase(t, func(line int, operation string, args []*term.Term, want string) {
		r := newRing()
		got, ok := operate(r, operation, args)
		if ok != (want != "-") || ok && !slices.EqualFunc(got, parseAll(want), alike) {
			t.Errorf("testdata/cases.txt:%d: got %v, %v; want %s", line, got, ok, want)
		}
		if r.Failed() {
			t.Errorf("testdata/cases.txt:%d: the ring is no longer usable", line)
		}
	})
}

// However early the budget runs out, an operation ends, and either says so or is right.
func TestShortBudgets(t *testing.T) {
	eachCase(t, func(line int, operation string, args []*term.Term, want string) {
		for operations := 1; operations < 100_000 && want != "-"; operations += 1 + operations/8 {
			r := NewRing(budget.New(context.Background(), operations))
			if got, ok := operate(r, operation, args); ok && !r.Failed() {
				if !slices.EqualFunc(got, parseAll(want), alike) {
					t.Errorf("testdata/cases.txt:%d: got %v in %d operations; want %s", line, got, operations, want)
				}
				return
			}
		}
	})
}

func BenchmarkFactor(b *testing.B) {
	for _, text := range []string{
		"6x^2 - x - 12", "x^3 - 6x^2 + 11x - 6", "x^6 - 1", "x^2 - 6x + 9 - 4y^2", "a x + a y + b x + b y",
		"a^4 + 4b^4", "a^3 + b^3 + c^3 - 3a b c", "x^24 - 1", "a^24 - b^24",
	} {
		b.Run(text, func(b *testing.B) {
			p, _ := newRing().Poly(term.MustParse(text))
			for b.Loop() {
				newRing().Factor(p)
			}
		})
	}
}

func BenchmarkFraction(b *testing.B) {
	t := term.MustParse("(x + 2)/(x^2 - 9) - 3/(x^2 + 3x) + 1/x")
	for b.Loop() {
		newRing().Fraction(t)
	}
}

func BenchmarkRealRoots(b *testing.B) {
	p, _ := newRing().Poly(term.MustParse("(x^2 - x - 1)(x - 3)"))
	for b.Loop() {
		newRing().RealRoots(p)
	}
}
