package judge

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// vocabularyOf adds the spellings that depend on a variant's numbers: x_1 and x_2
// for an x that has a rejected root or is the unknown of a stated equation,
// and S_16 for S_n when n is the given 16.
func vocabularyOf(v *problem.Variant) *notation.Vocabulary {
	var manyValued []*notation.Name
	counts := map[string]string{}
	for slot, q := range v.Quantities {
		value, name := v.Point[slot], q.Symbol.Name
		isTheUnknown := len(v.Stated) > 0 && !v.Measured && len(v.Sought) == 1 && v.Sought[0] == int32(slot)
		if isTheUnknown || slices.ContainsFunc(v.Rejected, func(r problem.Rejected) bool { return !expr.Near(r.Point[slot], value, expr.Exact) }) {
			manyValued = append(manyValued, name)
		}
		isCounter := name.Text == "n" || name.Text == "k" || name.Text == "N"
		if isCounter && q.Role == problem.Given && q.Unit == nil && value >= 0 && value == math.Trunc(value) {
			counts[name.Text] = strconv.FormatFloat(value, 'f', 0, 64)
		}
	}
	vocabulary := v.Vocabulary.WithRoots(manyValued...)
	for _, s := range v.Symbols {
		stem, index, _ := strings.Cut(s.Text, "_")
		if count, ok := counts[strings.Trim(index, "{}")]; ok {
			vocabulary = vocabulary.WithSpelling(s.Name, stem+"_"+count)
		}
	}
	return vocabulary
}

// numberRootsOf lets the student write x_1 and x_2 once an equation of theirs may have several roots in x.
func (n *Notebook) numberRootsOf(c *Claim) {
	lacks := func(slot int32) bool { return !n.Has(slot) }
	i := slices.IndexFunc(c.Mentions, lacks)
	if i < 0 || slices.ContainsFunc(c.Mentions[i+1:], lacks) {
		return
	}
	slot := c.Mentions[i]
	if _, _, assigns := c.Assignment(); !assigns && len(expr.Isolate(c.Expr, slot)) != 1 {
		n.vocabulary = n.vocabulary.WithRoots(n.Model.Quantities[slot].Symbol.Name)
	}
}

// NumberAllRoots lets the student write x_1 and x_2 for any unknown x, whatever their equations are.
func (n *Notebook) NumberAllRoots() {
	var names []*notation.Name
	for _, q := range n.Model.Quantities {
		if q.Role == problem.Unknown {
			names = append(names, q.Symbol.Name)
		}
	}
	n.vocabulary = n.vocabulary.WithRoots(names...)
}
