package notation

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func mustRead(t *testing.T, text string, v *Vocabulary) *Line {
	t.Helper()
	line, err := Read(text, v)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return line
}

// shape writes a tree with every bracket, and declared names in «».
func shape(n *Node) string {
	switch n.Op {
	case Number:
		return n.Number.Text
	case Symbol:
		return "«" + n.Name.Text + "»"
	}
	parts := []string{map[Op]string{Neg: "neg", Add: "+", Sub: "-", Mul: "*", Div: "/", Pow: "^", Bars: "bars", Call: "call", Measure: "measure"}[n.Op]}
	for _, arg := range n.Args {
		parts = append(parts, shape(arg))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestNamesWinOverOperators(t *testing.T) {
	t.Parallel()
	v := declare(t, "a b c A |a| |b| (c,c) a*b A^-1 det(A) a+c, units")
	for text, want := range map[string]string{
		`A^{-1}`: "«A^-1»", `A⁻¹`: "«A^-1»", `A^(-1)`: "«A^-1»", `A^-12`: "(^ «A» (neg 12))",
		`\det A`: "«det(A)»", `det A`: "«det(A)»", `\det\left(A\right)`: "«det(A)»",
		`|a||b|`: "(* «|a|» «|b|»)", `|a|*|b|`: "(* «|a|» «|b|»)", `\lvert\vec{a}\rvert`: "«|a|»", `abs(a)`: "«|a|»", `|c|`: "(bars «c»)",
		`sqrt(c,c)`: "(call «(c,c)»)", `sqrt((c, c))`: "(call «(c,c)»)", `dot(c,c)`: "«(c,c)»",
		`2*a \cdot b`: "(* 2 «a*b»)", `2*a·b^2`: "(* (* 2 «a») (^ «b» 2))", `c/a*b`: "(* (/ «c» «a») «b»)",
		`a+c`: "«a+c»", `2a+c`: "(+ (* 2 «a») «c»)", `b-a+c`: "(+ (- «b» «a») «c»)", `a+c b`: "(+ «a» (* «c» «b»))",
		`-a b`: "(neg (* «a» «b»))", `-5 °C`: "(measure (neg 5))",
	} {
		if got := shape(mustRead(t, text, v).Chains[0].Sides[0]); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestTemperatureThenDifference(t *testing.T) {
	t.Parallel()
	var offsets []float64
	for line, err := range Readings("T = 5 °C", declare(t, "T, units")) {
		if err != nil {
			t.Fatal(err)
		}
		offsets = append(offsets, line.Chains[0].Sides[1].Unit.Offset)
	}
	if got := fmt.Sprint(offsets); got != "[273.15 0]" {
		t.Errorf("offsets are %s", got)
	}
}

func TestSpans(t *testing.T) {
	t.Parallel()
	text := `α = (m₁ + 2)·\frac{g}{3\,\mathrm{kg}}`
	product := mustRead(t, text, declare(t, "alpha m_1 g, units")).Chains[0].Sides[1]
	for want, n := range map[string]*Node{
		`(m₁ + 2)`: product.Args[0], `m₁`: product.Args[0].Args[0],
		`\frac{g}{3\,\mathrm{kg}}`: product.Args[1], text[len("α = "):]: product,
	} {
		if got := string([]rune(text)[n.Span.Start:n.Span.End]); got != want {
			t.Errorf("span is %s, want %s", got, want)
		}
	}
}

func TestVocabulary(t *testing.T) {
	t.Parallel()
	v := declare(t, "v_0=u phi")
	wider := v.With(mustRead(t, "let k_1 = 2u", v).Let)
	for text, want := range map[string]string{`v_{0}`: "v_0", "v0": "v_0", "u": "v_0", `\varphi`: "phi", "k₁": "k_1"} {
		if name := wider.Lookup(text); name == nil || name.Text != want {
			t.Errorf("Lookup(%s) = %v, want %s", text, name, want)
		}
	}
	for _, text := range []string{"k_1", "", "sin", "u u", "v"} {
		if name := v.Lookup(text); name != nil {
			t.Errorf("Lookup(%q) = %v", text, name)
		}
	}
}

func TestFaultyNames(t *testing.T) {
	t.Parallel()
	for second, want := range map[string]string{
		"φ_{1}": "same-name", `\varphi_1`: "same-name", "": "bad-name", "2x": "bad-name", "a=b": "bad-name",
		"f(x": "bad-name", `\foo`: "bad-name", "x_": "bad-name", strings.Repeat("x", maxName+1): "bad-name",
	} {
		names := []*Name{{Text: "phi_1"}, {Text: "y", Aliases: []string{second}}}
		_, err := NewVocabulary(names, Options{})
		fault, ok := errors.AsType[*NameError](err)
		if !ok || fault.Name != names[1] || fault.Spelling != second || fault.Message.ID != "notation."+want {
			t.Errorf("%q: got %v, want %s", second, err, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	t.Parallel()
	v := declare(t, "c_1 c_2 F_net alpha m")
	for text, want := range map[string]string{"c_3": "c_1, c_2?", "F_nett": "F_net?", "M": "m?", "alpah": "alpha?", "mz": "called z."} {
		if _, err := Read(text+" = 1", v); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		id    string
		limit int
		text  func(n int) string
	}{
		{"too-long", MaxRunes, func(n int) string { return strings.Repeat("α", n) }},
		{"too-deep", MaxNesting, func(n int) string { return strings.Repeat("(", n-1) + "1" + strings.Repeat(")", n-1) }},
		{"too-many-sides", MaxSides, func(n int) string { return strings.Repeat("1=", n-1) + "1" }},
		{"too-many-chains", MaxChains, func(n int) string { return strings.Repeat("x=1;", n) }},
		{"matrix-size", MaxMatrix, func(n int) string { return "[" + strings.Repeat("1;", n) + "]" }},
	} {
		mustRead(t, c.text(c.limit), OpenVocabulary())
		_, err := Read(c.text(c.limit+1), OpenVocabulary())
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Message.ID != "notation."+c.id {
			t.Errorf("got %v, want %s", err, c.id)
		}
	}
}

const fuzzNames = "a b m g s t x x_1 x_2 T v_0 mu alpha F_net |a| (a,b)=a·b A A^-1 det(A) Δt, units"

func FuzzReadings(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.text)
	}
	vocabularies := []*Vocabulary{declare(f, fuzzNames), OpenVocabulary()}
	f.Fuzz(func(t *testing.T, text string) {
		for _, v := range vocabularies {
			v.Lookup(text)
			checkReadings(t, text, v)
		}
	})
}

// TestScrambledLines splices the examples, which reaches odd corners sooner than random bytes do.
func TestScrambledLines(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	all, random := examples(t), rand.New(rand.NewPCG(3, 4))
	for range 15000 {
		e := all[random.IntN(len(all))]
		var text []rune
		for range 1 + random.IntN(4) {
			part := []rune(pick(grower{Rand: random}, e, all[random.IntN(len(all))]).text)
			from := random.IntN(len(part))
			text = append(text, part[from:from+1+random.IntN(len(part)-from)]...)
		}
		checkReadings(t, string(text), e.vocabulary)
	}
}

// overALimit reports whether printing has only made a line too long or too deep.
func overALimit(err error) bool {
	fault, ok := errors.AsType[*Error](err)
	return ok && strings.HasPrefix(fault.Message.ID, "notation.too-")
}

// checkReadings tests what Readings promises of any text.
func checkReadings(t *testing.T, text string, v *Vocabulary) {
	inText := func(s Span) bool { return 0 <= s.Start && s.Start <= s.End && s.End <= utf8.RuneCountInString(text) }
	count, failed := 0, false
	for line, err := range Readings(text, v) {
		count++
		if fault, ok := errors.AsType[*Error](err); ok {
			failed = true
			if !inText(fault.Span) || fault.Message.In(message.Russian) == fault.Message.ID {
				t.Errorf("%q: bad error %+v", text, fault)
			}
			continue
		}
		for i, chain := range line.Chains {
			for j, side := range chain.Sides {
				if side == nil && (!line.Continues || j > 0) || side != nil && side.Contains(func(n *Node) bool { return !inText(n.Span) }) {
					t.Fatalf("%q: side %d of chain %d is amiss", text, j, i)
				}
			}
		}
		for _, printed := range []string{Text(line), LaTeX(line)} {
			if printed == "" {
				t.Errorf("%q prints as nothing", text)
			}
		}
		if _, err := Read(Text(line), v); err != nil && count == 1 && !overALimit(err) {
			t.Errorf("%q prints as %q, which is refused: %v", text, Text(line), err)
		}
	}
	if count == 0 || count > MaxReadings || failed && count > 1 {
		t.Errorf("%q: %d results", text, count)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, extra := range []int{0, 2000} {
		list := []string{"m_1", "g", "T", "a"}
		for i := range extra {
			list = append(list, fmt.Sprint("m_", i+2))
		}
		v := declare(b, strings.Join(list, " ")+", units")
		b.Run(fmt.Sprint(extra, "MoreNames"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read("m_1*g - T = m_1*a", v); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkLongestLines takes every reading of lines that repeat something costly.
func BenchmarkLongestLines(b *testing.B) {
	v := declare(b, fuzzNames)
	for i, part := range []string{"a", "2 m+", "1,5*", "a/bg+", "sin30", "(1,2)", "2 m ", "|2|a", "mu", "2(1)", "1+2 m+", "z", "1°"} {
		text := "x=" + strings.Repeat(part, (MaxRunes-3)/len([]rune(part))) + "1"
		b.Run(fmt.Sprint(i), func(b *testing.B) {
			for b.Loop() {
				for range Readings(text, v) { //nolint:revive // the work is in the iterator
				}
			}
		})
	}
}

func BenchmarkUnknownName(b *testing.B) {
	v := declare(b, "m g alpha mu N F_f a v t s, units")
	for b.Loop() {
		if _, err := Read("N = m g cos(theta)", v); err == nil {
			b.Fatal("theta is known")
		}
	}
}
