package form

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/term"
)

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		example    string
		fit, unfit []string
	}{
		{"m x + c", []string{"10x - 16", "4 - x", "x/2 + 1/3", "-3x/4", "7", "sqrt(2) x + pi"}, []string{"4 + 10(x - 2)", "10x + 4 - 20", "2*5x + 1", "(12 - 2)x", "x^2"}},
		{"a*(x - h)^2 + k", []string{"2(x + 1)^2 - 5", "(x - 3)^2", "x^2 + 4"}, []string{"x^2 + 2x + 1", "(2x + 1)^2", "(x - 1)^3"}},
		{"a x + b y = c", []string{"10x - y = 16", "3 = x + 2y", "y = 4"}, []string{"y = 10x - 16", "10x - y - 16 = 0"}},
		{"a x + b y + c = 0", []string{"10x - y - 16 = 0"}, []string{"10x - y - 15 = 1"}},
		{"a sin(b x) cos(c y)", []string{"2A sin(k x) cos(7y)", "cos(y) sin(x)"}, []string{"sin(x - y) + sin(x + y)", "cos(x) sin(y)"}},
	} {
		p := Pattern{term.MustParse(c.example), []string{"x", "y"}}
		for _, text := range c.fit {
			if !p.Fits(term.MustParse(text)) {
				t.Errorf("%s should have the form %s", text, c.example)
			}
		}
		for _, text := range c.unfit {
			if p.Fits(term.MustParse(text)) {
				t.Errorf("%s should not have the form %s", text, c.example)
			}
		}
	}
}
