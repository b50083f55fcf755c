package expr

import (
	"math"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

func lowerStatistic(t *testing.T, text string) Expr {
	t.Helper()
	v, _ := notation.NewVocabulary(nil, notation.Options{})
	line, err := notation.Read(text, v.WithStatistics(nil))
	if err != nil {
		t.Fatal(err)
	}
	value, err := Lower(line.Chains[0].Sides[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	return value.Cells[0]
}

// The values are those of printed tables.
func TestStatistics(t *testing.T) {
	var tape Tape
	for text, want := range map[string]float64{
		"Φ(1.25)": 0.8944, "Phi^-1(0.975)": 1.96, "P(|Z| > 1.96)": 0.05, "P(1 >= Z > -1)": 0.6827, "z_{0.05}": 1.6449, "z_0.975": 1.96,
		"normalcdf(-1E99, 70, 65, 4)": 0.8944, "invNorm(0.9, 100, 15)": 119.2233,
		"t_{0.025, 9}": 2.2622, "t_{9; 0.025}": 2.2622, "tcdf(2.2622, inf, 9)": 0.025, "χ²_{0.05, 20}": 31.4104, "chi2cdf(0, 3.8415, 1)": 0.95,
		"binompdf(10, 0.5, 5)": 0.2461, "binomcdf(10, 0.5, 5)": 0.623, "binomcdf(10, 0.5, 10)": 1, "binomcdf(10, 0.5, -1)": 0,
		"poissonpdf(2, 3)": 0.1804, "poissoncdf(2, 3)": 0.8571,
		"median(5, 1, 5, 2, 9)": 5, "median(4, 1, 3, 2)": 2.5, "quartile1(7, 1, 3, 5, 9)": 2, "quartile3(6, 1, 2, 3, 4, 5)": 5,
		"stdev(2, 4, 9)": 3.6056, "pvariance(2, 4, 9)": 8.6667,
	} {
		e := lowerStatistic(t, text)
		if got := tape.Eval(e, nil); !(math.Abs(got-want) < 1e-4) {
			t.Errorf("%s is %g, want %g", text, got, want)
		}
		if printed := e.Tree(nil).Text(); !Near(tape.Eval(lowerStatistic(t, printed), nil), tape.Eval(e, nil), Same) {
			t.Errorf("%s is printed as %s, which is something else", text, printed)
		}
	}
}

func TestDistributionsOutsideTheirDomains(t *testing.T) {
	for _, text := range []string{"invNorm(1)", "invNorm(-2)", "invT(2, 5)", "invT(0.5, 0)", "invChi2(0.5, -1)", "tcdf(1/0, 3)", "binomcdf(10, 2, 3)", "binomcdf(1e9, 0.5, 3)", "poissoncdf(-1, 2)"} {
		if r := new(Tape).Residual(lowerStatistic(t, text), nil); r.Defined() {
			t.Errorf("%s is %g", text, r.Value)
		}
	}
}

func TestSlopesOfDistributions(t *testing.T) {
	const step = 1e-5
	for f, at := range map[notation.Func][2]float64{
		notation.TCDF: {1.3, 7}, notation.InvT: {0.9, 7}, notation.ChiCDF: {5, 7}, notation.InvChi: {0.9, 7},
		notation.BinomCDF: {2*mostTrials + 12, 0.15}, notation.PoissonCDF: {3.4, 2},
	} {
		a, b, value := at[0], at[1], distributions[f].value
		da, db := slopesOf(f, a, b, value(a, b))
		wantA, wantB := (value(a+step, b)-value(a-step, b))/(2*step), (value(a, b+step)-value(a, b-step))/(2*step)
		if !Near(da, wantA, 1e-4) || !Near(db, wantB, 1e-4) {
			t.Errorf("function %d has the slopes %g and %g, want %g and %g", f, da, db, wantA, wantB)
		}
	}
}
