package naming

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

const sledge = `
quantities:
  M: {about: the mass of the sledge, unit: kg}
  v_0: {about: the initial speed, unit: m/s}
  N: {about: the normal force, unit: N}
  F: {about: сила трения, unit: N}
  d_1: {about: the height of the hill, unit: m}
  d_2: {about: the distance on the level, unit: m}
  Q: {about: the kinetic energy lost, unit: J}
given: {M: 12, v_0: 3, N: 100, F: 20, d_1: 2}
find: d_2
formulas: {loss: Q = M*v_0^2/2, work: Q = F*d_2}
`

func TestCandidates(t *testing.T) {
	t.Parallel()
	file, err := spec.Parse("sledge.yaml", []byte(sledge), nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := problem.Compile(file)
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Variant(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	table := New(v)
	// Each name is alone on the left, and is set equal to a value in the unit. "!" marks the sure quantity.
	for _, c := range []struct{ name, unit, gloss, want string }{
		{"u", "m/s", "", "v_0!"},
		{"u", "", "", "v_0"},
		{"F_f", "", "", "F!"},
		{"F_тр", "kg", "", "F!"},
		{"W", "N", "", ""},
		{"m_sledge", "", "", "M!"},
		{"height", "m", "", "d_1! d_2"},
		{"s_2", "m", "", "d_2"},
		{"KE", "J", "", "Q"},
		{"x", "m", "", "d_1 d_2"},
		{"x", "", "be the distance", "d_1 d_2!"},
		{"u", "m/s", "be something else", ""},
		{"z", "m/s", "", ""},
	} {
		use := Use{Spelling: notation.SpellingOf(c.name), Alone: true, Gloss: c.gloss}
		if u, ok := unit.Lookup(c.unit); ok {
			use.Dim = expr.Dim{Dimension: u.Dimension, Known: true}
		}
		var got []string
		found := table.Candidates(use)
		for _, s := range found.Likely {
			if got = append(got, s.Text); s == found.Sure {
				got[len(got)-1] += "!"
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
