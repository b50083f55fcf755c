package law

import (
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

func TestEveryLaw(t *testing.T) {
	t.Parallel()
	if len(All()) < 150 {
		t.Errorf("the library has only %d laws", len(All()))
	}
	for _, l := range All() {
		var dims []expr.Dim
		for i, letter := range l.Letters {
			if letter.Kind == nil || l.row().Count(int32(i)) == 0 {
				t.Fatalf("%s: %s has no kind, or is not in the equation", l.ID, letter.Text)
			}
			dims = append(dims, expr.Dim{Dimension: letter.Kind.Unit.Dimension, Known: true})
		}
		// With its numbers left to fit any dimension, a wrong law could pass.
		left, right := l.row().Operands()
		check := expr.Dimensions{Of: dims, Purity: expr.SmallPure}
		if a, b := check.Dim(left), check.Dim(right); check.Check(l.row()) != nil || a.Dimension != b.Dimension {
			t.Errorf("%s: the dimensions of %s disagree: %v and %v", l.ID, l.Equation, a, b)
		}
		for _, lang := range message.Languages() {
			if l.In(lang) == "" {
				t.Errorf("%s has no name in %s", l.ID, lang)
			}
		}
		sides := l.line().Chains[0].Sides
		if m := Recognise(sides[0], sides[1]); len(l.points()) < 2 || m == nil || m.Garbled || !m.Textbook {
			t.Errorf("%s is not recognised as it stands: %+v", l.ID, m)
		}
	}
}

func TestRecognise(t *testing.T) {
	t.Parallel()
	none, _ := notation.NewVocabulary(nil, notation.Options{Units: true})
	for text, want := range map[string]string{
		"F = ma":                         "newton-second textbook",
		"a = F_net/m":                    "newton-second textbook",
		"force = mass × acceleration":    "newton-second textbook",
		"F_2 = m_2 a":                    "newton-second",
		"v^2 - v_0^2 = 2ad":              "timeless textbook",
		"PV = νRT":                       "ideal-gas textbook",
		"P_1 V_1/T_1 = P_2 V_2/T_2":      "combined-gas textbook",
		"Q = cmΔt":                       "heating textbook",
		"E_к = mv²/2":                    "kinetic-energy textbook",
		"c = sqrt(a^2 + b^2)":            "pythagoras textbook",
		"n_1 sin θ_1 = n_2 sin θ_2":      "snell textbook",
		"sin θ = opp/hyp":                "sine textbook",
		"E = h c/lambda":                 "photon-wavelength textbook",
		"F = m/a":                        "newton-second textbook garbled clashes",
		"KE = mv^2":                      "kinetic-energy textbook garbled",
		"F_2 = m_2/a":                    "",
		"z = x + y":                      "",
		"F + m - a = F + (m - a)":        "",
		"F = 12 kg * a":                  "",
		"скорость = путь/время":          "uniform-motion textbook",
		"m_1 v_1 + m_2 v_2 = (m_1+m_2)u": "sticking-collision textbook",
	} {
		got := ""
		for line, err := range notation.Readings(text, none.OnPaper(IsName)) {
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if m := Recognise(line.Chains[0].Sides[0], line.Chains[0].Sides[1]); m != nil && got == "" {
				got = describe(m)
			}
		}
		if got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func describe(m *Match) string {
	words := []string{m.Law.ID}
	for word, is := range map[string]bool{"textbook": m.Textbook, "garbled": m.Garbled, "clashes": m.Clashes} {
		if is {
			words = append(words, word)
		}
	}
	slices.Sort(words[1:])
	slices.Reverse(words[1:])
	return strings.Join(words, " ")
}

func TestWritten(t *testing.T) {
	t.Parallel()
	if got, want := Find("timeless").Written(map[string]string{"u": "v_0", "s": "u"}), "v^2 = v_0^2 + 2*a*u"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
