package baseline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

func TestExamplesOfSection4(t *testing.T) {
	t.Parallel()
	m := load(t, "distance.yaml")
	paper := must(NewPaper(m))(t)
	for _, example := range []struct{ name, step, generated, answer string }{
		{"4.1", "(c,c) = (a_1 - b_1)^2 + (a_2 - b_2)^2", "(a_1 - b_1)^2 + (a_2 - b_2)^2", "square difference"},
		{"the first 4.2", "(c,c) = c_1 + c_2 + 12", "c_1^2 + c_2^2", "?"},
		{"the second 4.2", "(c,c) = 16/2", "8", "square difference"},
	} {
		out := firstStep(t, m, paper, example.step)
		var generated []string
		for g := range paper.Generate(out.Rulings[0].Claim, budget.New(t.Context(), judge.Operations)) {
			generated = append(generated, g.Expr.Tree(m.Tree).Text())
		}
		if got := answer(m, out); got != example.answer || slices.Index(generated, example.generated) != 0 {
			t.Errorf("%s generates %q and answers %q, want %q and %q", example.name, generated, got, example.generated, example.answer)
		}
	}
}

// dictionaries writes trees of AND nodes as section 5 does. Another tree starts where a
// component is taken out of its vector.
func dictionaries(t *testing.T, root *relation) []string {
	t.Helper()
	var trees []string
	for roots := []*relation{root}; len(trees) < len(roots); {
		var entries []string
		for nodes := []*relation{roots[len(trees)]}; len(nodes) > 0; nodes = nodes[1:] {
			var numbers []string
			for _, sons := range nodes[0].sons {
				if len(sons) > 1 {
					t.Fatalf("relation %d has an OR node", nodes[0].number)
				}
				for _, son := range sons {
					if son.goal.Of == nil {
						numbers, nodes = append(numbers, fmt.Sprint(son.number)), append(nodes, son)
					} else if roots[len(roots)-1].known[0] != son.goal.Of {
						roots = append(roots, &relation{known: son.known, sons: son.sons})
					}
				}
			}
			if numbers != nil {
				entries = append(entries, fmt.Sprintf("%d: [[[[%s]]]]", nodes[0].number, strings.Join(numbers, ", ")))
			}
		}
		trees = append(trees, "{"+strings.Join(entries, ", ")+"}")
	}
	return trees
}

func TestTreesOfSection5(t *testing.T) {
	t.Parallel()
	m := load(t, "distance.yaml")
	want := []string{"{0: [[[[1]]]], 1: [[[[2]]]], 2: [[[[3]]]]}", "{0: [[[[4]]]], 4: [[[[6, 7]]]]}"}
	if got := dictionaries(t, plant(m)[0]); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if got := len(must(NewPaper(m))(t).solutions); got != 1 {
		t.Errorf("%d solutions, want 1", got)
	}
}

// worstTree returns the problem of section 6 whose tree has degree m and depth p: each
// quantity is the sum of m others, and each of the deepest has m formulas to choose from.
func worstTree(m, p int) []byte {
	var quantities, formulas strings.Builder
	names := 0
	var grow func(depth int) string
	grow = func(depth int) string {
		names++
		name := fmt.Sprint("x_", names)
		fmt.Fprintf(&quantities, "  %s: a node\n", name)
		var terms []string
		for i := range m {
			if depth == p {
				fmt.Fprintf(&formulas, "  %s_%d: %[1]s = %[3]d*d/%[3]d\n", name, i, i+1)
			} else {
				terms = append(terms, grow(depth+1))
			}
		}
		if terms != nil {
			fmt.Fprintf(&formulas, "  %s: %[1]s = %s\n", name, strings.Join(terms, " + "))
		}
		return name
	}
	root := grow(1)
	return fmt.Appendf(nil, "title: A tree\nstatement: Find it.\nquantities:\n  d: the leaf\n%sgiven: {d: 7}\nfind: %s\nformulas:\n%s", &quantities, root, &formulas)
}

func TestCountOfSection6(t *testing.T) {
	t.Parallel()
	for _, tree := range []struct{ m, p, count int }{ // m^(m^(p-1))
		{2, 2, 4}, {3, 2, 27}, {5, 2, 3125}, {2, 3, 16}, {2, 4, 256},
	} {
		if got := len(must(NewPaper(modelOf(t, worstTree(tree.m, tree.p))))(t).solutions); got != tree.count {
			t.Errorf("degree %d, depth %d: %d solutions, want %d", tree.m, tree.p, got, tree.count)
		}
	}
	if got := len(must(NewPaper(modelOf(t, synthetic.Ladder(13))))(t).solutions); got != 1<<13 {
		t.Errorf("a ladder of 13 rungs has %d solutions", got)
	}
}

func TestTooManySolutionsAreRefused(t *testing.T) {
	t.Parallel()
	for name, file := range map[string][]byte{"3^9": worstTree(3, 3), "2^14": synthetic.Ladder(14), "2^60": synthetic.Ladder(60)} {
		_, err := NewPaper(modelOf(t, file))
		if why, _ := errors.AsType[message.Message](err); why.ID != "method.too-many-solutions" {
			t.Errorf("%s solutions: got %v, want a refusal", name, err)
		}
	}
}

func TestASpentBudgetLeavesAStepUndecided(t *testing.T) {
	t.Parallel()
	m := modelOf(t, synthetic.Chain(2000))
	paper := must(NewPaper(m))(t)
	step := fmt.Sprintf("x_2000 = x_0 + %.6f", m.Point[m.Sought[0]]-3)
	if out := firstStep(t, m, paper, step); out.Code != verdict.Undecided {
		t.Errorf("%s is %v (%s)", step, out.Verdict, out.Code)
	}
}
