package problem_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem/problemtest"
	"github.com/steptrace/steptrace/internal/message"
)

func TestSolutions(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"alternatives", `
quantities: {a: , b: , c: , y: }
given: {a: 2, b: 5}
find: y
formulas: {sum: c = a + b, twice: y = 2c, direct: y = 2a + 2b}`, "direct | sum twice"},
		{"a quantity that cancels needs no formula", `
quantities: {m: , g: , F: , a: }
given: {g: 9.8}
find: a
formulas: {weight: F = m*g/2, newton: F = m*a}`, "weight newton"},
		{"a stationary point in one formula", `
quantities: {a: , b: , m: , V: }
given: {a: 2, b: 7}
find: V
formulas: {mean: m = (a + b)/2, spread: V = (a - m)^2 + (b - m)^2}`, "mean spread"},
		{"a stationary point across formulas", `
quantities: {p: , w: , h: , S: }
given: {p: 14}
find: S
formulas: {best: w = p/4, fence: 2w + 2h = p, area: S = w*h}`, "best fence area"},
	} {
		v := problemtest.Variant(t, c.source)
		var got []string
		for solution := range v.Graph.Solutions() {
			got = append(got, problemtest.IDs(v, solution))
		}
		if slices.Sort(got); strings.Join(got, " | ") != c.want {
			t.Errorf("%s: got %q, want %s", c.name, got, c.want)
		}
	}
}

func TestQuotedFormulas(t *testing.T) {
	const rest = `
quantities: {a: , x: , y: }
given: {a: 3}
find: y
formulas: {line: 2x + a = 11, square: y = x^2}`
	for _, c := range []struct {
		statement, quoted string
		stated            int
	}{
		{"Twice a number is {{a}} less than 11. Find its square.", "", 0},
		{"Solve $2x + {{a}} = 11$.", "line", 1},
		{"Solve $11 = 3 + 2x$.", "line", 1},
		{"Solve 2x + 3 = 11, and square the root.", "line", 1},
		{"Find $y = x^2$ for $a = {{a}}$.", "square", 0},
		{"It is not $y = x^3$, nor $z = ?$.", "", 0},
	} {
		v := problemtest.Variant(t, "statement: '"+c.statement+"'"+rest)
		var quoted []int
		for i, f := range v.Formulas {
			if f.Quoted {
				quoted = append(quoted, i)
			}
		}
		if got := problemtest.IDs(v, quoted); got != c.quoted || len(v.Stated) != c.stated {
			t.Errorf("%s: %q is quoted and %d stated, want %q and %d", c.statement, got, len(v.Stated), c.quoted, c.stated)
		}
	}
}

func TestOverlookedRoots(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"quantities: {x: }\nfind: x\nstated: x^2 = 9\nformulas: {root: x = sqrt(9)}", "-3"},
		{"quantities: {x: {where: x > 0}}\nfind: x\nstated: x^2 = 9\nformulas: {root: x = sqrt(9)}", ""},
		{"quantities: {x: }\nfind: x\nstated: 2x = 9", ""},
	} {
		found, _ := problemtest.Variant(t, c.source).OverlookedRoots(t.Context())
		if got := found.Roots.In(message.English); got != c.want {
			t.Errorf("%s: got %q, want %q", c.source, got, c.want)
		}
	}
}

func TestAZeroThatIsNamedMustMove(t *testing.T) {
	v := problemtest.Variant(t, `
quantities: {u: , a: , t: , v: , w: }
given: {u: 0, a: 2, t: 3}
find: v
formulas: {names: v = u + a*t, rests: w = a*t}`)
	if u := v.SlotsOf("u")[0]; v.GenericFor(v.Rows[0].Expr)[u] == 0 || v.GenericFor(v.Rows[1].Expr)[u] != 0 {
		t.Error("u must move for the formula that names it, and only for that")
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"quantities: {a: {digits: 3}, y: }\ngiven: {a: 2}\nfind: y\nformulas: {f: y = 2a}", `a is not in "find"`},
		{"quantities: {a: , y: {digits: 3, decimals: 1}}\ngiven: {a: 2}\nfind: y\nformulas: {f: y = 2a}", "Keep one of them"},
		{"quantities: {a: , y: }\ngiven: {a: 4}\nfind: y\nformulas: {f: y^2 = a}", "-2"},
	} {
		if _, err := problemtest.Try(t, c.source); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.source, err, c.want)
		}
	}
}
