package limit

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func read(text string) *term.Term {
	switch text = strings.TrimSpace(text); text {
	case "inf":
		return Infinity
	case "-inf":
		return term.Negated(Infinity)
	case "none":
		return None
	case "unknown", "":
		return nil
	}
	return term.MustParse(text)
}

// check compares the values of a table with those in its last column but one. The last holds conditions.
func check(t *testing.T, table string, build func(columns []string) *term.Term) {
	t.Helper()
	for row := range strings.Lines(strings.TrimSpace(table)) {
		row, where, _ := strings.Cut(row, " where ")
		columns := strings.Split(row, " ; ")
		got, want := Value(budget.New(t.Context(), 200_000), build(columns), read(where)), read(columns[len(columns)-1])
		at := func(letter string) float64 {
			return map[bool]float64{true: 7, false: 0.3 + float64(letter[0])/400}[letter == "n"]
		}
		if IsFinite(got) && IsFinite(want) && term.Near(1+got.Float(at), 1+want.Float(at)) || got == want || got != nil && want != nil && term.Same(got, want) {
			continue
		}
		t.Errorf("%s: got %v", strings.TrimSpace(row), got)
	}
}

func TestLimits(t *testing.T) {
	check(t, `
(x^2 - x - 6)/(x^2 - 9) ; x ; 3 ; 5/6
(sqrt(x + 4) - 3)/(x - 5) ; x ; 5 ; 1/6
(root(x, 3) - 1)/(sqrt(x) - 1) ; x ; 1 ; 2/3
(sqrt(2 + x) - sqrt(2))/x ; x ; 0 ; sqrt(2)/4
sqrt(x^2 + 8x) - x ; x ; inf ; 4
sqrt(x^2 + 1)/x ; x ; -inf ; -1
x^3 - 5x^2 ; x ; -inf ; -inf
sin(7x)/tan(2x) ; x ; 0 ; 7/2
(2cos(x) - 2 + x^2)/x^4 ; x ; 0 ; 1/12
(sin(tan(x)) - tan(sin(x)))/x^7 ; x ; 0 ; -1/30
1/sin(x)^2 - 1/x^2 ; x ; 0 ; 1/3
(1 - x)*tan(pi*x/2) ; x ; 1 ; 2/pi
(sin(x) - cos(x))/(x - pi/4) ; x ; pi/4 ; sqrt(2)
acos(x)/sqrt(1 - x) ; x ; 1- ; sqrt(2)
x*(pi/2 - atan(x)) ; x ; inf ; 1
(x^2 - 4)/|x - 2| ; x ; 2- ; -4
(x^2 - 4)/|x - 2| ; x ; 2 ; none
1/x ; x ; 0 ; none
1/x^2 ; x ; 0 ; inf
tan(x) ; x ; pi/2+ ; -inf
floor(x) ; x ; 2- ; 1
floor(x)/x ; x ; inf ; 1
x*ln(x) ; x ; 0 ; 0
sqrt(x) ; x ; 0- ; unknown
x^x ; x ; 0+ ; 1
(1 + 3/x)^(2x) ; x ; inf ; e^6
((1 + x)^(1/x) - e)/x ; x ; 0 ; -e/2
cos(x)^(1/x^2) ; x ; 0 ; e^(-1/2)
x^100/e^x ; x ; inf ; 0
ln(ln(x))/ln(x) ; x ; inf ; 0
e^(1/x) ; x ; 0 ; none
1/(1 + e^(1/x)) ; x ; 0- ; 1
ln(1 + e^x)/x ; x ; inf ; 1
tanh(x) ; x ; -inf ; -1
(2^n + 3^n)^(1/n) ; n ; inf ; 3
(2^(n + 1) + 3^(n + 1))/(2^n + 3^n) ; n ; inf ; 3
4^n/2^(2n + 1) ; n ; inf ; 1/2
n/(n!)^(1/n) ; n ; inf ; e
((n + 1)! - n!)/(n + 1)! ; n ; inf ; 1
x*sin(1/x) ; x ; 0 ; 0
(x + sin(x))/x ; x ; inf ; 1
sin(1/x) ; x ; 0 ; none
x*sin(x) ; x ; inf ; none
x*(2 + sin(x)) ; x ; inf ; unknown
(-1)^n ; n ; inf ; none
(n + (-1)^n)/n ; n ; inf ; 1
(-1/2)^n ; n ; inf ; 0
sin(pi*n) ; n ; inf ; 0
sin(pi*x) ; x ; inf ; none
sin(pi*sqrt(n^2 + 1)) ; n ; inf ; unknown
int(sin(t^2), t, 0, x)/x^3 ; x ; 0 ; 1/3
int(e^(t^2), t, x, x^2)/(x - 1) ; x ; 1 ; e
sin(a*x)/sin(b*x) ; x ; 0 ; a/b
(x^n - a^n)/(x - a) ; x ; a ; n*a^(n - 1)
(a^x - b^x)/x ; x ; 0 ; ln(a/b)
(sin(x + h) - sin(x))/h ; h ; 0 ; cos(x)
(sqrt(x + h) - sqrt(x))/h ; h ; 0 ; 1/(2sqrt(x))
(1 + a/x)^(b*x) ; x ; inf ; e^(a*b)
sqrt(x^2 + a*x) - x ; x ; inf ; a/2
a*x ; x ; inf ; unknown
e^(-a*x) ; x ; inf ; unknown
x*e^(-a*x) ; x ; inf ; 0 where a > 0
x^(1 - p) ; x ; inf ; 0 where p > 1
r^n ; n ; inf ; 0 where -1 < r < 1
`, func(c []string) *term.Term {
		side := map[byte]int8{'+': 1, '-': -1}[c[2][len(c[2])-1]]
		return term.LimitOf(read(c[0]), c[1], read(strings.TrimRight(c[2], "+-")), side)
	})
}

func TestSums(t *testing.T) {
	check(t, `
k^2 - 2k ; 1 ; 5 ; 25
3k + 2 ; 1 ; 40 ; 2540
k^3 ; 1 ; 1000 ; 500500^2
k*(3k - 1) ; 1 ; n ; n^2*(n + 1)
5*2^k ; 0 ; 20 ; 5(2^21 - 1)
k*2^k ; 1 ; n ; (n - 1)*2^(n + 1) + 2
a*r^(k - 1) ; 1 ; n ; a*(1 - r^n)/(1 - r)
1/k ; 1 ; 10 ; 7381/2520
1/k ; 1 ; n ; unknown
1/(k*(k - 1)) ; 1 ; 50 ; unknown
1/((k + 1)(k + 2)) ; 1 ; 3000 ; 1/2 - 1/3002
1/(4k^2 - 1) ; 1 ; n ; n/(2n + 1)
(2k + 1)/(k^2*(k + 1)^2) ; 1 ; inf ; 1
1/(k*(k + 3)) ; 1 ; inf ; 11/18
1/(k*(k + 1)(k + 2)) ; 1 ; inf ; 1/4
1/(sqrt(k) + sqrt(k + 1)) ; 1 ; 9999 ; 99
ln(1 + 1/k) ; 1 ; n ; ln(n + 1)
ln(1 - 1/k^2) ; 2 ; inf ; -ln(2)
k*k! ; 1 ; n ; (n + 1)! - 1
k/(k + 1)! ; 1 ; inf ; 1
4(1/3)^k ; 1 ; inf ; 2
(2^k + 3^k)/6^k ; 1 ; inf ; 3/2
(-1)^k*3/4^(k + 1) ; 0 ; inf ; 3/5
k/2^k ; 1 ; inf ; 2
e^(-2k) ; 0 ; inf ; 1/(1 - e^(-2))
x^k ; 0 ; inf ; 1/(1 - x)
2^k/k! ; 1 ; inf ; e^2 - 1
(-1)^(k + 1)/k ; 1 ; inf ; ln(2)
1/k^2 ; 1 ; inf ; pi^2/6
(-1)^k*x^(2k + 1)/(2k + 1)! ; 0 ; inf ; sin(x)
1/k^3 ; 1 ; inf ; unknown
1/k ; 1 ; inf ; inf
1/(k*ln(k)) ; 2 ; inf ; inf
k/(1 - 2k) ; 1 ; inf ; -inf
(3/2)^k ; 0 ; inf ; inf
(-1)^k ; 0 ; inf ; none
(-2)^k ; 0 ; inf ; none
`, func(c []string) *term.Term { return term.SeriesOf(read(c[0]), "k", read(c[1]), read(c[2])) })
}

func TestTaylorPolynomials(t *testing.T) {
	check(t, `
e^(2x) ; 0 ; 3 ; 1 + 2x + 2x^2 + 4x^3/3
tan(x) ; 0 ; 7 ; x + x^3/3 + 2x^5/15 + 17x^7/315
asin(x) ; 0 ; 5 ; x + x^3/6 + 3x^5/40
sqrt(x) ; 4 ; 2 ; 2 + (x - 4)/4 - (x - 4)^2/64
ln(x) ; 2 ; 2 ; ln(2) + (x - 2)/2 - (x - 2)^2/8
sin(x) ; pi/6 ; 2 ; 1/2 + sqrt(3)(x - pi/6)/2 - (x - pi/6)^2/4
sin(x)/x ; 0 ; 2 ; 1 - x^2/6
(1 + x)^a ; 0 ; 2 ; 1 + a*x + a*(a - 1)*x^2/2
x^3 ; 0 ; 2 ; 0
|x| ; 0 ; 1 ; unknown
sqrt(x) ; 0 ; 1 ; unknown
ln(x) ; 0 ; 1 ; unknown
`, func(c []string) *term.Term {
		return term.New(term.Taylor, read(c[0]), term.Letter("x"), read(c[1]), read(c[2]))
	})
}
