package tutor

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A law gives the quantity Y from A and B. Its forms are rearrangements, the first as
// the author writes it, and its slips are false for positive values.
type law struct{ forms, slips []string }

var laws = []law{
	{[]string{"Y = A + B", "Y - B = A", "2Y - 2A - 2B = 0", "(Y - A)/B = 1"}, []string{"Y = A - B", "Y = A + 2B", "Y = A"}},
	{[]string{"Y = A*B", "A = Y/B", `\frac{Y}{A B} = 1`, "ln(Y) = ln(A) + ln(B)"}, []string{"Y = A/B", "Y = A*B/2", "Y = A^2*B"}},
	{[]string{"Y = A/B", "Y*B = A", "1/Y = B/A", "Y^2*B^2 = A^2"}, []string{"Y = B/A", "Y = -A/B", "Y = A/B^2"}},
	{[]string{"Y = sqrt(A^2 + B^2)", "Y² − A² = B²", "(Y - A)*(Y + A) = B^2"}, []string{"Y = A + B", "Y = A^2 + B^2", "Y = sqrt(A^2 + 2B^2)"}},
	{[]string{"Y = A*B/(A + B)", "1/Y = 1/A + 1/B", "A = Y*B/(B - Y)"}, []string{"Y = 1/A + 1/B", "Y = A*B/(A - B)"}},
}

// A tree is a random problem in which every unknown y_i comes by one law from two
// quantities that nothing else uses, so that a step has just one derivation.
type tree struct {
	*Exercise
	nodes []node
}

type node struct {
	law
	operands [2]string
	children []int
}

func randomTree(t *testing.T, random *rand.Rand) tree {
	var nodes []node
	var quantities, givens, formulas []string
	var grow func(depth int) (name string, index int)
	grow = func(depth int) (string, int) {
		if depth == 0 || depth < 3 && random.IntN(3) == 0 {
			name := fmt.Sprint("g_", len(givens))
			quantities, givens = append(quantities, name+": given"), append(givens, fmt.Sprintf("%s: %d", name, 3+7*len(givens)+random.IntN(7)))
			return name, -1
		}
		n := node{law: laws[random.IntN(len(laws))]}
		for side := range n.operands {
			name, child := grow(depth - 1)
			if n.operands[side] = name; child >= 0 {
				n.children = append(n.children, child)
			}
		}
		i, name := len(nodes), fmt.Sprint("y_", len(nodes))
		nodes, quantities = append(nodes, n), append(quantities, name+": unknown")
		formulas = append(formulas, fmt.Sprintf("f%d: %q", i, n.write(n.forms[0], i)))
		return name, i
	}
	root, _ := grow(3)
	file := fmt.Sprintf("title: Tree\nstatement: Find it.\nquantities: {%s}\ngiven: {%s}\nfind: %s\nformulas: {%s}\n",
		strings.Join(quantities, ", "), strings.Join(givens, ", "), root, strings.Join(formulas, ", "))
	t.Log(file)
	return tree{exerciseOf(t, "tree.yaml", []byte(file)), nodes}
}

func (n node) write(form string, i int) string {
	return strings.NewReplacer("Y", fmt.Sprint("y_", i), "A", n.operands[0], "B", n.operands[1]).Replace(form)
}

// combine writes a form of one formula with some of those below it substituted in, and returns their IDs.
func (tr tree) combine(random *rand.Rand, form string, i int) (text string, ids []string) {
	n := tr.nodes[i]
	ids = []string{fmt.Sprint("f", i)}
	for _, child := range n.children {
		if random.IntN(2) == 0 {
			inner, more := tr.combine(random, tr.nodes[child].forms[0], child)
			name, value, _ := strings.Cut(inner, " = ")
			n.operands[slices.Index(n.operands[:], name)], ids = "("+value+")", append(ids, more...)
		}
	}
	return n.write(form, i), ids
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func forRandomTrees(t *testing.T, run func(t *testing.T, tr tree, random *rand.Rand)) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 2))
			run(t, randomTree(t, random), random)
		})
	}
}

func TestCombinationsShowTheirFormulas(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tr tree, random *rand.Rand) {
		for range 20 {
			i := random.IntN(len(tr.nodes))
			text, want := tr.combine(random, pick(random, tr.nodes[i].forms), i)
			reply := step(t, tr.Start(), text)
			if slices.Sort(want); reply.Verdict != verdict.Correct || !slices.Equal(reply.Formulas, want) {
				t.Errorf("%s: %s %v, want correct %v", text, reply.Verdict, reply.Formulas, want)
			}
		}
	})
}

func TestMutationsAreNeverCorrect(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tr tree, random *rand.Rand) {
		for range 20 {
			i := random.IntN(len(tr.nodes))
			text, _ := tr.combine(random, pick(random, tr.nodes[i].slips), i)
			if reply := step(t, tr.Start(), text); reply.Verdict == verdict.Correct || len(reply.Formulas) > 0 {
				t.Errorf("%s: %s %v", text, reply.Verdict, reply.Formulas)
			}
		}
	})
}

func TestAttemptsAreMonotonicRepeatableAndReprintable(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tr tree, random *rand.Rand) {
		first, second, reprinted := tr.Start(), tr.Start(), tr.Start()
		for range 15 {
			i := random.IntN(len(tr.nodes))
			text, _ := tr.combine(random, pick(random, slices.Concat(tr.nodes[i].forms, tr.nodes[i].slips)), i)
			progress, score := first.Progress(), first.Score().Value
			a, b := step(t, first, text), step(t, second, text)
			// Only a wrong line may cost anything.
			if first.Progress() < progress || first.Score().Value < score && a.Verdict != verdict.Incorrect {
				t.Errorf("%s lowered progress from %v, or the score from %v", text, progress, score)
			}
			if !reflect.DeepEqual(first.StepResult(text, &a, message.English), second.StepResult(text, &b, message.English)) {
				t.Errorf("%s was judged in two ways", text)
			}
			again := step(t, reprinted, pick(random, []string{a.LaTeX(), notation.Text(a.Line)}))
			if again.Verdict != a.Verdict || !slices.Equal(again.Formulas, a.Formulas) || again.LaTeX() != a.LaTeX() {
				t.Errorf("%s is %s %v, but printed as %s it is %s %v", text, a.Verdict, a.Formulas, again.LaTeX(), again.Verdict, again.Formulas)
			}
		}
	})
}
