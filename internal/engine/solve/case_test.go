package solve_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/solve"
)

// A testCase is a system and what should come of it. In testdata it starts with "== title",
// and each later line is a keyword and its items, which semicolons part:
//
//	given a = 1        eq x^2 = a        where x > 0        integer x y
//	swap x y           find x y          declare x y        order 1 0
//	want x = 1         rejected x = -1   open m             floating F
//	sensitive          error TEXT
//
// Slots are numbered as names first appear. What is wanted is also sought.
type testCase struct {
	solve.System
	title, place string
	names        []string

	want           []solve.Given
	rejected       [][]solve.Given
	open, floating []int32
	order          string
	sensitive      bool
	err            string
}

func load(tb testing.TB, pattern string) (cases []*testCase) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no files for %s: %v", pattern, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for i, line := range strings.Split(string(data), "\n") {
			place := fmt.Sprintf("%s:%d", path, i+1)
			if title, ok := strings.CutPrefix(line, "== "); ok {
				cases = append(cases, &testCase{title: title, place: place})
			} else if line != "" {
				cases[len(cases)-1].add(reader{tb, place}, line)
			}
		}
	}
	return cases
}

func build(tb testing.TB, lines ...string) *testCase {
	c := &testCase{place: tb.Name()}
	for _, line := range lines {
		c.add(reader{tb, line}, line)
	}
	return c
}

// A reader fails a test at a place in its data.
type reader struct {
	testing.TB
	place string
}

func (r reader) must(err error) {
	if err != nil {
		r.Fatalf("%s: %v", r.place, err)
	}
}

func (c *testCase) add(r reader, line string) {
	switch keyword, rest, _ := strings.Cut(line, " "); keyword {
	case "given":
		c.Givens = append(c.Givens, c.values(r, rest)...)
	case "eq":
		for item := range strings.SplitSeq(rest, ";") {
			e, _ := c.relation(r, item)
			c.Equations = append(c.Equations, e)
		}
	case "where":
		for item := range strings.SplitSeq(rest, ";") {
			c.Conditions = append(c.Conditions, inequality(c.relation(r, item)))
		}
	case "integer":
		for _, slot := range c.slots(rest) {
			c.Conditions = append(c.Conditions, solve.Condition{Slots: []int32{slot}, Holds: func(x []float64) bool { return x[slot] == math.Round(x[slot]) }})
		}
	case "swap":
		c.Interchangeable = append(c.Interchangeable, c.slots(rest))
	case "find":
		c.Sought = c.slots(rest)
	case "declare":
		c.slots(rest)
	case "want":
		c.want = c.values(r, rest)
		for _, w := range c.want {
			c.Sought = append(c.Sought, w.Slot)
		}
	case "rejected":
		c.rejected = append(c.rejected, c.values(r, rest))
	case "open":
		c.open = c.slots(rest)
	case "floating":
		c.floating = c.slots(rest)
	case "order":
		c.order = "[" + rest + "]"
	case "sensitive":
		c.sensitive = true
	case "error":
		c.err = rest
	default:
		r.Fatalf("%s: unknown keyword %q", r.place, keyword)
	}
}

func inequality(e expr.Expr, relation notation.Relation) solve.Condition {
	return solve.Condition{Slots: e.Slots(), Holds: func(x []float64) bool {
		difference := new(expr.Tape).Eval(e, x)
		return relation == notation.Less && difference < 0 || relation == notation.Greater && difference > 0
	}}
}

func (c *testCase) slots(names string) (slots []int32) {
	for name := range strings.FieldsSeq(names) {
		if !slices.Contains(c.names, name) {
			c.names, c.Slots = append(c.names, name), c.Slots+1
		}
		slots = append(slots, int32(slices.Index(c.names, name)))
	}
	return slots
}

func (c *testCase) relation(r reader, text string) (expr.Expr, notation.Relation) {
	line, err := notation.Read(text, notation.OpenVocabulary())
	r.must(err)
	var sides [2]expr.Expr
	for i := range sides {
		value, err := expr.Lower(line.Chains[0].Sides[i], func(name *notation.Name) expr.Value {
			return expr.Scalar(expr.Variable(c.slots(name.Text)[0]))
		})
		r.must(err)
		sides[i] = value.Cells[0]
	}
	return expr.Binary(expr.Sub, sides[0], sides[1]), line.Chains[0].Relations[0]
}

func (c *testCase) values(r reader, items string) (values []solve.Given) {
	for item := range strings.FieldsFuncSeq(items, func(r rune) bool { return r == ';' }) {
		e, _ := c.relation(r, item)
		name, value := e.Operands()
		values = append(values, solve.Given{Slot: name.Root().Slot, Value: new(expr.Tape).Eval(value, nil)})
	}
	return values
}

func (c *testCase) givenSlots() (slots []int32) {
	for _, given := range c.Givens {
		slots = append(slots, given.Slot)
	}
	return slots
}
