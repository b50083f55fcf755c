package term

import "testing"

func TestTidy(t *testing.T) {
	for text, want := range map[string]string{
		"3x + 2 - x + 5":            "2x + 7",
		"2x*3x - x^2":               "5x^2",
		"0.25x + x/4":               "x/2",
		"2(x + 1) - (x + 1) + x":    "2x + 1",
		"-(x + 1)":                  "-(x + 1)",
		"(x - 1)(x + 1)/(x - 1)":    "(x - 1)(x + 1)/(x - 1)",
		"(5 + sqrt(49))/(2*3)":      "2",
		"27^(2/3) + 8^(1/2) + |-1|": "10 + 8^(1/2)",
		"2a^(9 - 5) b^(-2)":         "2a^4/b^2",
		"0/0 + 1":                   "0/0 + 1",
		"x + 0 = 3*1":               "x = 3",
	} {
		if got := Tidy(MustParse(text)); !Same(got, MustParse(want)) {
			t.Errorf("Tidy(%s) = %s, want %s", text, got, want)
		}
	}
}

func TestIsTidy(t *testing.T) {
	for want, texts := range map[bool][]string{
		true:  {"0.5x", "1/2 x", "x^(-1)", "-3/4", "0", "(2 + sqrt(3))/4", "2(x + 1)", "1/(2x)", "3 x^2/y", "2^x"},
		false: {"6/8", "1*x", "x + 0", "x + 2x", "2*3", "x x", "sqrt(4)", "2^3", "x/1", "-(-x)", "1/(1/x)", "1.5/2"},
	} {
		for _, text := range texts {
			if IsTidy(MustParse(text)) != want {
				t.Errorf("IsTidy(%s) = %t", text, !want)
			}
		}
	}
}

func TestSameIgnoresOrderAlone(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"a b + c", "c + b a", true},
		{"x = 1 or x = 2", "x = 2 or x = 1", true},
		{"a/b", "b/a", false},
		{"a - b", "b - a", false},
		{"a + a + b", "a + b + b", false},
	} {
		if Same(MustParse(c.a), MustParse(c.b)) != c.same {
			t.Errorf("Same(%s, %s) = %t", c.a, c.b, !c.same)
		}
	}
}
