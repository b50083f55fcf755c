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
	const printedTo = 0.006 // progress is written to two or three decimals
	differs := func(what, got, want string) message.Phrase {
		return message.New("step.unexpected").With("what", what).With("got", got).With("want", want)
	}
	ids := func(formulas []string) string {
		return "[" + strings.Join(slices.Sorted(slices.Values(formulas)), " ") + "]"
	}
	share := func(x float64) string { return strconv.FormatFloat(x, 'g', 3, 64) }
	switch {
	case len(want.Verdicts) > 0 && !slices.Contains(want.Verdicts, r.Verdict.String()):
		return differs("verdict", r.Verdict.String(), strings.Join(want.Verdicts, "|"))
	case want.Formulas != nil && r.Verdict == verdict.Correct && ids(r.Formulas) != ids(want.Formulas):
		return differs("formulas", ids(r.Formulas), ids(want.Formulas))
	case want.Progress != nil && math.Abs(r.Progress-*want.Progress) > printedTo:
		return differs("progress", share(r.Progress), share(*want.Progress))
	case want.Code != "" && want.Code != string(r.Code):
		return differs("code", string(r.Code), want.Code)
	case want.Solved != nil && r.Solved != *want.Solved:
		return differs("solved", strconv.FormatBool(r.Solved), strconv.FormatBool(*want.Solved))
	}
	return nil
}
