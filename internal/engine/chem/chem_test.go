package chem

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

func TestSpecies(t *testing.T) {
	for _, c := range []struct {
		spellings, text string
		mass            float64
	}{
		{`H2SO4|H₂SO₄|\mathrm{H_2SO_4}|H_{2}SO_{4}|Н2SО4`, "H2SO4", 98.07},
		{`Fe2(SO4)3|Fe_2\left(SO_4\right)_3`, "Fe2(SO4)3", 399.86},
		{`CuSO4·5H2O|CuSO4*5H2O|CuSO4.5H2O|CuSO_4 \cdot 5H_2O`, "CuSO4·5H2O", 249.68},
		{"K4[Fe(CN)6]", "K4[Fe(CN)6]", 368.35},
		{"SO4^2-|SO₄²⁻|SO4 2-|SO42-|SO_4^{2-}|SO4^(2-)|SO4^-2", "SO4^2-", 96.06},
		{"Fe3+|Fe³⁺|Fe^+3", "Fe^3+", 55.85},
		{"NH4+|NH₄⁺", "NH4^+", 18.04},
		{"[CuCl4]2-", "[CuCl4]^2-", 205.35},
		{"Co", "Co", 58.93},
		{"CO", "CO", 28.01},
	} {
		for text := range strings.SplitSeq(c.spellings, "|") {
			if s, ok := ParseSpecies(text); !ok || s.String() != c.text || math.Abs(s.Mass()-c.mass) > 0.011 {
				t.Errorf("%s is %s of mass %g (%t), want %s of mass %g", text, s, s.Mass(), ok, c.text, c.mass)
			}
		}
	}
	for _, text := range []string{"", "h2o", "Xy", "H2O)", "(H2O", "H0", "2H2O", "e", "((((((H))))))", "(H99999)99999", "H2 O"} {
		if s, ok := ParseSpecies(text); ok {
			t.Errorf("%q is read as %s", text, s)
		}
	}
}

func TestElements(t *testing.T) {
	for element, mass := range atomicMasses {
		if mass < 1 || !symbol.MatchString(element) {
			t.Errorf("%s has the mass %g", element, mass)
		}
	}
	s, _ := ParseSpecies("CuCl2")
	if got := s.TableMasses(); !slices.Equal(got[:3], []float64{135, 134.5, 134.5}) {
		t.Errorf("tables give CuCl2 %v", got)
	}
}

func TestBalanced(t *testing.T) {
	for text, want := range map[string]string{
		"Fe + O2 -> Fe2O3":              "4Fe + 3O2 -> 2Fe2O3",
		"H2+O2=H2O":                     "2H2 + O2 -> 2H2O",
		"H2+ O2 --> H2O.":               "2H2 + O2 -> 2H2O",
		`\ce{N2(g) + H2(g) <=> NH3(g)}`: "N2(g) + 3H2(g) <=> 2NH3(g)",
		"C₂H₆ + 3½O₂ → CO₂↑ + H₂O(ж)":                  "2C2H6 + 7O2 -> 4CO2 + 6H2O(l)",
		`KClO_3 \xrightarrow{t} KCl + \frac{3}{2} O_2`: "2KClO3 -> 2KCl + 3O2",
		"Cu + Ag+ -> Cu2+ + Ag":                        "Cu + 2Ag^+ -> Cu^2+ + 2Ag",
		"Al - e- -> Al3+":                              "Al -> 3e^- + Al^3+",
		"KMnO4 + HCl = KCl + MnCl2 + H2O + Cl2":        "2KMnO4 + 16HCl -> 2KCl + 2MnCl2 + 8H2O + 5Cl2",
		"H2 -> O2":                                     "chem.no-way",
		"H2 + H2O -> O2":                               "chem.no-way",
		"C + O2 -> CO + CO2":                           "chem.many-ways",
		"H2 + O2":                                      "chem.one-arrow",
		"H2 -> H -> H2":                                "chem.one-arrow",
		"H2 + -> H":                                    "chem.missing-formula",
		"0H2 -> H":                                     "chem.bad-formula",
		"1/0 H2 -> H":                                  "chem.bad-formula",
		"fe + o2 -> feo":                               "chem.bad-formula",
	} {
		r, err := ParseReaction(text)
		if err == nil {
			r, err = r.Balanced()
		}
		if got := outcome(r, err); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
		if err != nil {
			continue
		}
		if again, _ := ParseReaction(r.LaTeX()); again.String() != want {
			t.Errorf("%s reads back as %s", r.LaTeX(), again)
		}
	}
}

func TestSpareSpecies(t *testing.T) {
	water, _ := ParseSpecies("H2O")
	proton, _ := ParseSpecies("H+")
	r, _ := ParseReaction("MnO4- + Fe2+ -> Mn2+ + Fe3+")
	if got, want := outcome(r.Balanced(water, proton)), "MnO4^- + 5Fe^2+ + 8H^+ -> Mn^2+ + 5Fe^3+ + 4H2O"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func outcome(r Reaction, err error) string {
	if why, failed := errors.AsType[message.Message](err); failed {
		return why.ID
	}
	return r.String()
}
