package slip

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

const plenty = 200_000

// named returns the id of the rule that explains a false line, or "none".
func named(tb testing.TB, wrong *term.Term, sources ...*term.Term) (string, Diagnosis) {
	if d, ok := Find(budget.New(tb.Context(), plenty), sources, wrong, nil); ok {
		return d.Rule.ID, d
	}
	return "none", Diagnosis{}
}

func parseAll(texts ...string) []*term.Term {
	terms := make([]*term.Term, len(texts))
	for i, text := range texts {
		terms[i] = term.MustParse(text)
	}
	return terms
}

// exampleOf returns the true line and the false one of a rule's example.
func exampleOf(r *Rule) []*term.Term {
	lines := parseAll(r.from, r.to)
	if !slices.Contains(complexRules, r) {
		return lines
	}
	return mapped(lines, func(t *term.Term) *term.Term { return t.Substitute("i", term.New(term.Imaginary)) })
}

func TestEachExampleIsNamedByItsRule(t *testing.T) {
	for _, r := range slices.Concat(specific, generic) {
		lines := exampleOf(r)
		if got, _ := named(t, lines[1], lines[0]); got != r.ID {
			t.Errorf("%s, then %s: got %s, want %s", r.from, r.to, got, r.ID)
		}
	}
}

func TestEachRuleIsWordedInEachLanguage(t *testing.T) {
	for _, r := range All() {
		for _, lang := range message.Languages() {
			for _, phrase := range []message.Phrase{r.Name(), message.New("slip." + r.ID)} {
				if text := phrase.In(lang); strings.HasPrefix(text, "slip.") {
					t.Errorf("%s is not in the catalogue for %s", text, lang)
				}
			}
		}
	}
}

// A labelled is a line of testdata/lines.txt.
type labelled struct {
	place        string
	sources      []*term.Term
	marked, text string // the false line, with and without its «»
	rule         string
}

func readLines(tb testing.TB) []labelled {
	data, err := os.ReadFile("testdata/lines.txt")
	if err != nil {
		tb.Fatal(err)
	}
	var all []labelled
	for i, line := range strings.Split(string(data), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, " => ")
		marked := strings.TrimSpace(fields[1])
		all = append(all, labelled{
			place: fmt.Sprintf("lines.txt:%d", i+1), sources: parseAll(strings.Split(fields[0], ";;")...),
			marked: marked, text: strings.NewReplacer("«", "", "»", "").Replace(marked), rule: fields[2],
		})
	}
	return all
}

func TestLabelledLines(t *testing.T) {
	for _, l := range readLines(t) {
		got, d := named(t, term.MustParse(l.text), l.sources...)
		if got != l.rule {
			t.Errorf("%s: %s: got %s, want %s", l.place, l.text, got, l.rule)
		}
		text := []rune(l.text)
		marked := string(text[:d.Span.Start]) + "«" + string(text[d.Span.Start:d.Span.End]) + "»" + string(text[d.Span.End:])
		if l.marked != l.text && marked != l.marked {
			t.Errorf("%s: got %s, want %s", l.place, marked, l.marked)
		}
	}
}

func TestConditionsDecideWhatIsRight(t *testing.T) {
	sources, wrong := parseAll("sqrt(x^2) + 2(x + 1)"), term.MustParse("3x + 1")
	for where, want := range map[string]bool{"x > 0": true, "x < 0": false} {
		if _, ok := Find(budget.New(t.Context(), plenty), sources, wrong, term.MustParse(where)); ok != want {
			t.Errorf("where %s: explained is %t, want %t", where, ok, want)
		}
	}
}

// TestEveryRuleBreaksTheMeaning applies each rule to its example, with the larger numbers drawn anew.
// A wrong rule may be right by luck, as 2 + 2 is 2·2, so it need only break most lines.
func TestEveryRuleBreaksTheMeaning(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, r := range slices.Concat(specific, generic) {
		broken, kept := 0, 0
		for round := range 5 {
			lines := exampleOf(r)
			if round > 0 {
				lines = mapped(lines, redrawn(random))
			}
			b := budget.New(t.Context(), 100*plenty)
			for _, garbled := range newSearches(b, lines[:1], lines[1], nil)[0].apply(r) {
				switch equiv.NewComparer(equiv.Assumptions{Complex: slices.Contains(complexRules, r)}).Compare(b, listed(lines[0]), listed(garbled)).Relation {
				case equiv.Same:
					kept++
				case equiv.Gains, equiv.Loses, equiv.Differs:
					broken++
				}
			}
		}
		if broken <= kept {
			t.Errorf("%s broke %d lines, and kept the meaning of %d", r.ID, broken, kept)
		}
	}
}

// listed returns a linear equation with a period as its cases between -10 and 10, and any other line as it is.
func listed(line *term.Term) *term.Term {
	if !line.Has(term.Index) {
		return line
	}
	var cases []*term.Term
	for k := -30; k <= 30; k++ {
		member := line.Replace(term.AnyWhole("k"), term.Int(k))
		if root := member.Gap().Float(pointAt("x", 0)) / slope(member); math.Abs(root) < 10 {
			cases = append(cases, member)
		}
	}
	return term.Any(cases...)
}

// redrawn returns a function that changes each whole number above 3 to another, the same wherever it stands.
func redrawn(random *rand.Rand) func(*term.Term) *term.Term {
	shift := 1 + random.IntN(9)
	return func(line *term.Term) *term.Term {
		return line.Rewrite(func(part *term.Term) *term.Term {
			if n, ok := part.Int(); ok && part.Op == term.Number && n > 3 {
				return term.Int(n + shift)
			}
			return nil
		})
	}
}

func TestInventedLinesAreSeldomExplained(t *testing.T) {
	for shape, limit := range map[string]int{"%dx + %d = %d": 2, "%dx - %d = %dx + 1": 2, "%dx = %d - %d": 4, "x = %d - %d + %d": 20} {
		const trials = 200
		random := rand.New(rand.NewPCG(3, 4))
		n := func() int { return 2 + random.IntN(11) }
		explained := 0
		for range trials {
			a, b, c, d := n(), n(), n(), n()
			if a == c {
				c++
			}
			sources := parseAll(
				fmt.Sprintf("%d(x - %d) = %dx + %d", a, b, c, d),
				fmt.Sprintf("%dx - %d = %dx + %d", a, a*b, c, d),
				fmt.Sprintf("%dx = %d", a-c, d+a*b),
				fmt.Sprintf("x = %d/(%d)", d+a*b, a-c),
			)
			if id, _ := named(t, term.MustParse(fmt.Sprintf(shape, n(), n(), n())), sources...); id != "none" {
				explained++
			}
		}
		t.Logf("%s: %d of %d", shape, explained, trials)
		if explained > limit {
			t.Errorf("%s: %d of %d invented lines were explained", shape, explained, trials)
		}
	}
}

func TestLongLinesRunOutOfBudget(t *testing.T) {
	source := term.MustParse(strings.Repeat("2(x - 3)^2/(x + 1) - ", 20) + "1 = x")
	b := budget.New(t.Context(), plenty)
	if d, ok := Find(b, []*term.Term{source}, term.MustParse("x = 77"), nil); ok || !b.Spent() {
		t.Errorf("got %v, and spent is %t", d.Rule, b.Spent())
	}
}

func TestTheManualListsEveryRule(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/developer/diagnosis.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| code | name | after | the false line |\n|---|---|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	var want []string
	cell := strings.NewReplacer("|", `\|`).Replace
	for _, r := range All() {
		want = append(want, fmt.Sprintf("| `%s` | %s | `%s` | `%s` |", r.ID, r.Name().In(message.English), cell(r.from), cell(r.to)))
	}
	if !slices.Equal(strings.Split(strings.TrimSpace(table), "\n"), want) {
		t.Errorf("the table of wrong rules in docs/developer/diagnosis.md should be:\n%s", strings.Join(want, "\n"))
	}
}

func BenchmarkFind(b *testing.B) {
	lines := readLines(b)
	wrong := make([]*term.Term, len(lines))
	for i, l := range lines {
		wrong[i] = term.MustParse(l.text)
	}
	for i := 0; b.Loop(); i = (i + 1) % len(lines) {
		named(b, wrong[i], lines[i].sources...)
	}
}

// BenchmarkFindNothing is the worst case: every rule is tried on every state of a plan.
func BenchmarkFindNothing(b *testing.B) {
	sources := parseAll("(2x - 1)/3 - (x - 4)/5 = (x + 5)/2 - 2", "10(2x - 1) - 6(x - 4) = 15(x + 5) - 60",
		"20x - 10 - 6x + 24 = 15x + 75 - 60", "14x + 14 = 15x + 15", "-x = 1", "x = -1")
	wrong := term.MustParse("3x + 8 = 41")
	for b.Loop() {
		named(b, wrong, sources...)
	}
}
