package task

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// Each line is read as the verb, subject, unknowns, condition, digits and decimals after it.
var readings = [][2]string{
	{"solve 3(x - 2) = 5x + 4", "solve | 3(x - 2) = 5x + 4 | x | | 0 -1"},
	{"SOLVE: $2x = 16$.", "solve | 2x = 16 | x | | 0 -1"},
	{"Solve the inequality 5 - 2a > 1", "solve | 5 - 2a > 1 | a | | 0 -1"},
	{"solve x + y = 3; x - y = 1", "solve | x + y = 3 and x - y = 1 | x y | | 0 -1"},
	{"solve a + b = 3, a - b = 1", "solve | a + b = 3 and a - b = 1 | a b | | 0 -1"},
	{"solve x_1 + x_2 = 3 and x_1 = k", "solve | x_1 + x_2 = 3 and x_1 = k | x_1 x_2 | | 0 -1"},
	{"solve a x = b", "solve | a x = b | x | | 0 -1"},
	{"solve v = u + a t for t", "solve | v = u + a t | t | | 0 -1"},
	{"solve for t: v = u + a t where a > 0", "solve | v = u + a t | t | a > 0 | 0 -1"},
	{"solve x + y = 3, x - y = z for y and x", "solve | x + y = 3, x - y = z | y x | | 0 -1"},
	{"solve sin x = 1/2 where 0 <= x < 2pi", "solve | sin x = 1/2 | x | 0 <= x < 2pi | 0 -1"},
	{"solve sin x = 1/2 for 0 <= x < 2pi", "solve | sin x = 1/2 | x | 0 <= x < 2pi | 0 -1"},
	{"solve a^2 = 2b to 3 digits where b > 0, a > 0 for a", "solve | a^2 = 2b | a | b > 0, a > 0 | 3 -1"},
	{"solve x^2 = 2, correct to 2 d.p., where x > 0 over R", "solve | x^2 = 2 | x | x > 0 | 0 2"},
	{"solve to 3 s.f.: 2^x = 5", "solve | 2^x = 5 | x | | 3 -1"},
	{"solve sin t = 0 on [0, pi) for t", "solve | sin t = 0 | t | 0 <= t < pi | 0 -1"},
	{"решите sin x = 0 на отрезке [0; pi]", "solve | sin x = 0 | x | 0 <= x <= pi | 0 -1"},
	{"solve x^2 > 4 where x in (0, 5)", "solve | x^2 > 4 | x | x in (0, 5) | 0 -1"},
	{"solve\nx + y = 3\nx - y = 1\nwhere x > 0\n", "solve | x + y = 3; x - y = 1 | x y | x > 0 | 0 -1"},
	{"solve x^2 + 1\n= 2x\n+ 4", "solve | x^2 + 1 = 2x + 4 | x | | 0 -1"},
	{"solve x^2 = 4 # for the keen", "solve | x^2 = 4 | x | | 0 -1"},
	{"Factorise fully x^2 - 9", "factor | x^2 - 9 | | | 0 -1"},
	{"factorize x^2 - 9", "factor | x^2 - 9 | | | 0 -1"},
	{"expand and simplify (x + 1)^2", "expand | (x + 1)^2 | | | 0 -1"},
	{"simplify sqrt(a^2 b) where a > 0 where b > 0", "simplify | sqrt(a^2 b) | | a > 0, b > 0 | 0 -1"},
	{`simplify\frac{2x}{4}`, "simplify | (2x)/4 | | | 0 -1"},
	{"calculate sqrt(2) to 0 decimals", "evaluate | sqrt(2) | | | 0 0"},
	{"Prove that (a + b)^2 - 4a b = (a - b)^2", "show | (a + b)^2 - 4a b = (a - b)^2 | | | 0 -1"},
	{"Решите уравнение x^2 = 2 при x > 0 с точностью до 2 знаков после запятой", "solve | x^2 = 2 | x | x > 0 | 0 2"},
	{"решить систему уравнений: x + y = 3; x - y = 1", "solve | x + y = 3; x - y = 1 | x y | | 0 -1"},
	{"решите a t = b относительно t до 1 значащей цифры", "solve | a t = b | t | | 1 -1"},
	{"упростите выражение 2a + 3a", "simplify | 2a + 3a | | | 0 -1"},
	{"Разложите на множители x^2 - 9", "factor | x^2 - 9 | | | 0 -1"},
	{"Раскройте скобки: (x + 1)^2", "expand | (x + 1)^2 | | | 0 -1"},
	{"Найдите значение выражения 1/2 + 1/3", "evaluate | 1/2 + 1/3 | | | 0 -1"},
	{"1. Solve 2x = 6", "solve | 2x = 6 | x | | 0 -1"},
	{"Ex. 3 (b) Solve the following quadratic equation: x^2 = 5x [2 marks]", "solve | x^2 = 5x | x | | 0 -1"},
	{"№12 Решите квадратное уравнение x^2 = 5 с точностью до сотых", "solve | x^2 = 5 | x | | 0 2"},
	{"#4 solve x^2 = 5x by factorising. Show your working.", "solve | x^2 = 5x | x | | 0 -1"},
	{"Solve x^2 = 5 using the quadratic formula, giving your answers to two decimal places", "solve | x^2 = 5 | x | | 0 2"},
	{"solve x^2 = 5 to 3sf", "solve | x^2 = 5 | x | | 3 -1"},
	{"make t the subject of the formula v = u + a t", "solve | v = u + a t | t | | 0 -1"},
	{"Rearrange v = u + a t to make a the subject.", "solve | v = u + a t | a | | 0 -1"},
	{"Express y in terms of x: 2x + y = 3", "solve | 2x + y = 3 | y | | 0 -1"},
	{"Выразите t из формулы s = v t", "solve | s = v t | t | | 0 -1"},
	{"Find the value of x if 2x + 1 = 7", "solve | 2x + 1 = 7 | x | | 0 -1"},
	{"If 2a + 1 = 7, find a.", "solve | 2a + 1 = 7 | a | | 0 -1"},
	{"Factorise x^2 - 9 completely", "factor | x^2 - 9 | | | 0 -1"},
	{"Write 1/x + 2/(x + 1) as a single fraction", "simplify | 1/x + 2/(x + 1) | | | 0 -1"},
	{"Write 360 as a product of its prime factors", "factor | 360 | | | 0 -1"},
	{"Представьте в виде многочлена (a + 1)^2", "expand | (a + 1)^2 | | | 0 -1"},
	{"Приведите подобные слагаемые: 2a + 3a", "simplify | 2a + 3a | | | 0 -1"},
	{"Rationalise the denominator of 1/sqrt(2)", "simplify | 1/sqrt(2) | | | 0 -1"},
	{"Work out 1/2 + 1/3 = ___", "evaluate | 1/2 + 1/3 | | | 0 -1"},
	{"Evaluate 3a^2 - b when a = -2 and b = 5", "evaluate | 3*(-2)^2 - 5 | | | 0 -1"},
	{"Упростите выражение 2a + 3a и найдите его значение при a = 4", "evaluate | 2*4 + 3*4 | | | 0 -1"},
	{"Докажите, что 2a + a = 3a", "show | 2a + a = 3a | | | 0 -1"},
}

func (t *Task) fields() string {
	return fmt.Sprint(t.Verb, t.Subject, t.Unknowns, t.Where, t.Digits, t.Decimals)
}

func TestParse(t *testing.T) {
	for _, c := range readings {
		got, err := Parse(c[0])
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
			continue
		}
		f := strings.Split(c[1], "|")
		where := term.True
		if strings.TrimSpace(f[3]) != "" {
			where = term.MustParse(f[3])
		}
		want := fmt.Sprintf("%s%v %v %v%s", f[0], term.MustParse(f[1]), strings.Fields(f[2]), where, f[4])
		if got.fields() != want {
			t.Errorf("%s:\n got %s\nwant %s", c[0], got.fields(), want)
		}
	}
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	for _, c := range readings {
		want := MustParse(c[0])
		for _, text := range []string{want.String(), want.Text().In(message.English), want.Text().In(message.Russian), want.Statement().In(message.English)} {
			if got, err := Parse(text); err != nil || !term.Same(got.Subject, want.Subject) || got.fields() != want.fields() {
				t.Errorf("%s is printed as %s, which reads as %v (%v)", c[0], text, got, err)
			}
		}
	}
}

func TestOperatorsAndComplexNumbers(t *testing.T) {
	for line, want := range map[string]string{
		"differentiate y = x^2 sin x":                  "x: d/dx (x^2 sin(x))",
		"Найдите производную функции s(t) = a t^2 + x": "t: d/dt (a t^2 + x)",
		"differentiate x^2 + y^2 = 25 implicitly":      "x: x^2 + y^2 = 25",
		"проинтегрируйте x y по y от 0 до pi/2":        "y: ∫_0^(pi/2) x y dy",
		"integrate e^(-u) from 0 to inf to 2 decimals": "u: ∫_0^∞ e^(-u) du",
		"вычислите интеграл ∫_0^1 x dx":                "x: ∫_0^1 x dx",
		"вычислите интеграл x^2":                       "x: ∫ x^2 dx",
		"вычислите интеграл от x^2 от 0 до 1":          "x: ∫_0^1 x^2 dx",
		"evaluate the integral of x^2 from 0 to 1":     "x: ∫_0^1 x^2 dx",
		"find the indefinite integral of sin t":        "t: ∫ sin(t) dt",
		"find ds/dt if s = a t^2":                      "t: d/dt (a t^2)",
		"Given that f(x) = x^3, find f'(x)":            "x: d/dx (x^3)",
		"find the second derivative of y = x^3":        "x: d^2/dx^2 (x^3)",
		"find the limit of 1/n as n → ∞":               "n: lim_(n->∞) 1/n",
		"найдите предел 1/n при n -> inf":              "n: lim_(n->∞) 1/n",
		"find ∫ x dx":                                "x: ∫ x dx",
		"Find the limit lim_{n->inf} 1/n":            "n: lim_(n->∞) 1/n",
		"calculate the derivative of x^3":            "x: d/dx (x^3)",
		"найдите предел lim_{n->inf} 1/n":            "n: lim_(n->∞) 1/n",
		"evaluate the limit lim_{n->inf} 1/n":        "n: lim_(n->∞) 1/n",
		"row reduce the matrix [1, 2 | 3; 4, 5 | 6]": ": [1, 2 | 3; 4, 5 | 6]",
		"решите z^2 = -i над C":                      ": z^2 = -i",
		"запишите 1 + i в тригонометрической форме":  ": 1 + i",
		"evaluate (2i + j) × k":                      ": cross([2; 1; 0], [0; 0; 1])",
		`evaluate |3\hat{i} - 4\hat{j}|`:             ": |[3; -4]|",
	} {
		got := MustParse(line)
		if said := got.Variable + ": " + got.Subject.String(); said != want {
			t.Errorf("%s is %s, want %s", line, said, want)
		}
		for _, text := range []string{got.String(), got.Text().In(message.Russian), got.Statement().In(message.English)} {
			if again, err := Parse(text); err != nil || !term.Same(again.Subject, got.Subject) || again.Polar != got.Polar {
				t.Errorf("%s is printed as %s, which reads as %v (%v)", line, text, again, err)
			}
		}
	}
}

func TestImpliedVerb(t *testing.T) {
	for line, want := range map[string]string{
		"2x + 3 = 7": "solve", "x^2 - 4 > 0": "solve", "x + y = 3, x - y = 1": "solve", "v = u + a t for t": "solve",
		"1/2 + 1/3": "evaluate", "∫ x e^x dx": "evaluate", "lim x->0 sin x/x": "evaluate", "d/dx x^3": "evaluate",
		"": "", "12": "", "x^2 - 9": "", "[1, 2; 3, 4]": "", "solve 2x = 6": "", "find x = 2": "", "slove 2x = 6": "", "2x = (6": "",
	} {
		if verb, ok := ImpliedVerb(line); ok != (want != "") || ok && verb.String() != want {
			t.Errorf("%q: got %v (%t), want %q", line, verb, ok, want)
		}
	}
}

func TestATitleNamesWhatIsEvaluated(t *testing.T) {
	for line, want := range map[string]string{
		"evaluate lim_{x->0} sin(x)/x": "A limit to find",
		"evaluate ∫_0^1 x dx":          "An integral to find",
		"evaluate sum_{k=1}^n k":       "A sum to find",
		"evaluate 1/2 + 1/3":           "A value to work out",
	} {
		if got := MustParse(line).Title().In(message.English); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		line, id string
		column   int
	}{
		{"", "task.no-verb", 1},
		{" 2x + 1 = 7", "task.no-verb", 2},
		{"solved x = 1", "task.no-verb", 1},
		{"find the area of a square", "task.no-verb", 1},
		{"find x^2 + 1", "task.no-verb", 1},
		{"№ 3. Решите 2(x + 1 = 4", "notation.unclosed", 14},
		{"solve", "task.no-subject", 6},
		{"solve x^2 - 4", "task.needs-equation", 7},
		{"solve y' + y > x", "task.differential-equation", 7},
		{"simplify 2x = 4", "task.needs-expression", 10},
		{"show x > 0", "task.needs-identity", 6},
		{"solve 2 = 3", "task.no-unknown", 7},
		{"solve v = a t", "task.which-unknown", 7},
		{"solve x = 1 for y", "task.absent-unknown", 17},
		{"solve x = 1 for 2", "task.needs-letters", 17},
		{"solve x = 1 where", "task.empty-clause", 13},
		{"solve x = 1 where x", "task.needs-condition", 19},
		{"solve x_1 + x_2 + x_3 + x_4 + x_5 + x_6 + x_7 = 0", "task.too-many-unknowns", 7},
		{"solve 2x = 4 => x = 2", "task.working", 7},
		{"factor x^2 - 1 for x", "task.only-solve-for", 16},
		{"evaluate x^2 where 2x = 3", "task.put-values-in", 20},
		{"solve x = 1 to 0 digits", "task.precision-range", 13},
		{"solve x = 1 to 2 digits to 2 decimals", "task.two-precisions", 25},
		{"solve to 2 digits x = 1", "task.no-subject", 7},
		{"solve x = 1 to 2 digits please", "task.after-precision", 25},
		{"solve x^2 = 4 taking the positive root", "task.words", 15},
		{"differentiate a b", "task.which-variable", 15},
		{"integrate x from 0", "task.needs-bounds", 13},
		{"solve x = 1 from 0 to 1", "task.needs-bounds", 13},
		{"solve z^2 = i in polar form", "task.only-evaluate-polar", 15},
		{"solve x^2 = -1 over Q", "task.unsupported", 16},
		{"решите уравнение 2(x + 1 = 4", "notation.unclosed", 19},
		{"solve $x = 1$ where $x >$", "notation.missing-after", 25},
		{"solve " + strings.Repeat("x", 2000), "notation.too-long", 2001},
	} {
		_, err := Parse(c.line)
		if fault, ok := errors.AsType[*notation.Error](err); !ok || fault.Message.ID != c.id || fault.Column() != c.column {
			t.Errorf("%.40s: got %v, want %s at column %d", c.line, err, c.id, c.column)
		}
	}
}

func TestStatement(t *testing.T) {
	for line, want := range map[string]string{
		"solve 2x = 16": "Solve $2x = 16$.",
		"solve a x = 1 to 2 decimals where a > 0": "Solve $a x = 1$ for $x$, where $a > 0$, to 2 decimal places.",
		"solve x + y = 3; x = y":                  `Solve the system $\begin{cases} x + y = 3 \\ x = y \end{cases}$.`,
	} {
		if got := MustParse(line).Statement().In(message.English); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestValuesAreWrittenAsAPersonWould(t *testing.T) {
	values := map[string]*term.Term{}
	for letter, value := range map[string]string{"a": "4", "b": "-5", "c": "1", "d": "-1", "e": "7", "h": "-1/2", "n": "0"} {
		values[letter] = term.MustParse(value)
	}
	for line, want := range map[string]string{
		"solve a(x - b) = c x + n":      "solve 4(x + 5) = x",
		"solve d x^2 + b x - d = -b":    "solve -x^2 - 5x + 1 = 5",
		"solve n x^2 - b x + e = n":     "solve 5x + 7 = 0",
		"solve x - d(x + b) = a(x + n)": "solve x + (x - 5) = 4x",
		"solve x/b + (x + a)/c = x^c":   "solve -x/5 + x + 4 = x",
		"solve x + h x > 1 where x > b": "solve x - (1/2)x > 1 where x > -5",
		"expand (x + b)^2 - 1x + 0":     "expand (x - 5)^2 - 1x + 0",
		"simplify b^2 x - a b x":        "simplify (-5)^2 x + 4*5x",
		"evaluate a - b*c + n":          "evaluate 4 - (-5)*1 + 0",
	} {
		got := MustParse(line, slices.Collect(maps.Keys(values))...).With(values)
		if MustParse(got.String()).fields() != MustParse(want).fields() {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range readings {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, line string) {
		read, err := Parse(line)
		if _, placed := errors.AsType[*notation.Error](err); err != nil && !placed {
			t.Fatalf("%q: %v has no place", line, err)
		}
		if err == nil && read.Statement().In(message.Russian) == "" {
			t.Fatalf("%q has no statement", line)
		}
	})
}
