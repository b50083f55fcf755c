package exact

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func calculator(t *testing.T) *Calculator { return New(budget.New(t.Context(), math.MaxInt)) }

func TestFunctionsMatchFloatsAndKeepTheirErrorBounds(t *testing.T) {
	t.Parallel()
	coarse := calculator(t)
	fine := coarse.WithBits(2 * commonBits)
	for f := notation.Exp; f <= notation.Acsch; f++ {
		if f == notation.Log {
			continue // it takes two arguments
		}
		for _, x := range []float64{-40.3, -2.5, -0.3, 0.001, 0.7, 1.1, 3, 99.9} {
			e := term.Apply(f, term.Rat(FromFloat(x).Rat()))
			got, want := coarse.Evaluate(e, nil), e.Float(nil)
			switch {
			case math.IsInf(want, 0):
			case (got.flaw == Undefined) != math.IsNaN(want):
				t.Errorf("%v has flaw %d, want %v", e, got.flaw, want)
			case got.flaw == Sound && math.Abs(got.Float()-want) > 1e-10*math.Abs(want):
				t.Errorf("%v is %v, want %v", e, got.Float(), want)
			case got.flaw == Sound && fine.Sub(got, fine.Evaluate(e, nil)).Sign() != 0:
				t.Errorf("%v lies outside its own ball", e)
			}
		}
	}
}

func randomConstant(r *rand.Rand, depth int) string {
	if depth == 0 {
		leaves := []string{"0", "1", "2", "3", "0.1", "1/3", "pi", "e", "1e17", "1e-9", "0.999999999"}
		return leaves[r.IntN(len(leaves))]
	}
	shapes := strings.Fields("#+@ #-@ #*@ #/@ -# |#| #^2 #^-3 #^@ sqrt# root(#,3) ln# log(#,@) sin# cos# tan# asin# acos# atan# exp#")
	operand := func() string { return "(" + randomConstant(r, r.IntN(depth)) + ")" }
	return strings.NewReplacer("#", operand(), "@", operand()).Replace(shapes[r.IntN(len(shapes))])
}

func TestIntervalsHoldTheValue(t *testing.T) {
	t.Parallel()
	r, c := rand.New(rand.NewPCG(1, 2)), calculator(t)
	for range 1000 {
		e := term.MustParse(randomConstant(r, 4))
		x, y := c.enclose(e, nil), c.Evaluate(e, nil)
		outside := func() bool { return c.Sub(y, FromFloat(x.low)).Sign() < 0 || c.Sub(y, FromFloat(x.high)).Sign() > 0 }
		if x.isEmpty() && y.flaw == Sound || x.isKnown() && (y.flaw == Undefined || y.flaw == Sound && outside()) {
			t.Errorf("%v has flaw %d, and is not in %v", e, y.flaw, x)
		}
	}
}

func TestTruth(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		statement, x string
		want         Truth
	}{
		{"x^2 = 2", "sqrt(2)", True},
		{"x^2 = 2", "1.41421356237309504880168872420969807856967187537694807317667973799", False},
		{"tanh(x) < 1", "1000", True},
		{"1/x > 0", "sin(pi)", Senseless},
		{"x < 9^9^9", "1", Unsure},
		{"x = (-1)^n pi/6 + pi n, n ∈ Z", "605pi/6", True},
		{"x = (-1)^n pi/6 + pi n, n ∈ Z", "7pi/6", False},
		{"2pi k < x < pi + 2pi k, k ∈ Z", "-100", True},
		{"2pi k < x < pi + 2pi k, k ∈ Z", "100", False},
		{"2pi k < x < pi + 2pi k, k ∈ Z", "10^55", Unsure},
		{"x = sqrt(-20 - pi k), k ∈ Z", "sqrt(7pi - 20)", True},
		{"x ≠ pi k, k ∈ Z", "3pi", False},
		{"x ≠ pi k, k ∈ Z", "3", True},
		{"x ∈ Z", "log(8, 2)", True},
	} {
		c := calculator(t)
		at := Point{}.With("x", c.Value(term.MustParse(test.x), nil))
		if got := c.Truth(term.MustParse(test.statement), at); got != test.want {
			t.Errorf("%s at %s has truth %d, want %d", test.statement, test.x, got, test.want)
		}
	}
}
