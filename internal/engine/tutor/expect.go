package tutor

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Unexpected says how a reply differs from what an author expects, or returns nil if it does not.
func (r *Reply) Unexpected(want spec.Expectation) message.Phrase {
	differs := func(what, got, want string) message.Phrase {
		return message.New("step.unexpected").With("what", what).With("got", got).With("want", want)
	}
	ids := func(formulas []string) string {
		return "[" + strings.Join(slices.Sorted(slices.Values(formulas)), " ") + "]"
	}
	measured := func(b spec.Bound) float64 {
		if b.Of == "score" {
			return r.Score
		}
		return r.Progress
	}
	broken := slices.IndexFunc(want.Bounds, func(b spec.Bound) bool { return !within(measured(b), b) })
	switch {
	case len(want.Verdicts) > 0 && !slices.Contains(want.Verdicts, r.Verdict.String()):
		return differs("verdict", r.Verdict.String(), strings.Join(want.Verdicts, "|"))
	case want.Formulas != nil && r.Verdict == verdict.Correct && ids(r.Shows()) != ids(want.Formulas):
		if r.Rules != nil {
			return differs("rules", ids(r.Rules), ids(want.Formulas))
		}
		return differs("formulas", ids(r.Formulas), ids(want.Formulas))
	case broken >= 0:
		b := want.Bounds[broken]
		return differs(b.Of, share(measured(b)), strings.TrimPrefix(b.Relation, "=")+share(b.Limit))
	case want.Code != "" && want.Code != string(r.Code):
		return differs("code", string(r.Code), want.Code)
	case want.Solved != nil && r.Solved != *want.Solved:
		return differs("solved", strconv.FormatBool(r.Solved), strconv.FormatBool(*want.Solved))
	}
	return nil
}

func share(x float64) string { return strconv.FormatFloat(x, 'g', 3, 64) }

func within(x float64, b spec.Bound) bool {
	const printedTo = 0.006 // shares are written to two or three decimals
	switch b.Relation {
	case "<":
		return x < b.Limit
	case "<=":
		return x <= b.Limit
	case ">":
		return x > b.Limit
	case ">=":
		return x >= b.Limit
	}
	return math.Abs(x-b.Limit) <= printedTo
}
