package notation

import (
	"reflect"
	"strings"
	"testing"
)

func TestAFaultIsMarkedInTheFormula(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{ // the fault is between « and »
		`2x - «4» <= 5`:        `2x - «4» \le 5`,
		`2*«3» = x`:            `2 \cdot «3» = x`,
		`~ [1, 2; 0, «-3»]`:    `\sim \begin{bmatrix} 1 & 2 \\ 0 & «-3» \end{bmatrix}`,
		`\frac{x + «1»}{2}`:    `\frac{x + «1»}{2}`,
		`= ∫ «u^5» du`:         `= \int «u^{5}»\,du`,
		`x + «2y + 3» - 1 = 0`: `x + «2y» + «3» - 1 = 0`,
		`x = 1«2»3`:            `x = «123»`,
	} {
		before, rest, _ := strings.Cut(text, "«")
		fault, after, _ := strings.Cut(rest, "»")
		start := len([]rune(before))
		got := MarkedLaTeX(mustRead(t, before+fault+after, OpenVocabulary()), Span{start, start + len([]rune(fault))})
		if want = strings.NewReplacer("«", FaultClass, "»", "}").Replace(want); got != want {
			t.Errorf("%s is marked as %s, want %s", text, got, want)
		}
	}
}

func TestGridOfALine(t *testing.T) {
	t.Parallel()
	got, _ := GridOf(mustRead(t, "= -3det([1, 2; 3, 4]) + det([a | 1/2; 0 | -1])", OpenVocabulary()))
	want := Grid{Before: "= -3*det([1, 2; 3, 4]) + det(", After: ")", Rows: [][]string{{"a", "1/2"}, {"0", "-1"}}, Bar: 1}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
