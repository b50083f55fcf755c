package tutor

import (
	"context"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// mayReduce is the signs of which a row reduction has at least one. It saves reading most lines again.
var mayReduce = []string{"~", "∼", `\sim`, "|", "->", "<-", "→", "←", "↔", "arrow", `\to`}

// reduce judges a line of row reduction, which shows none of the problem's formulas. It reports false if the line is none.
func (w *working) reduce(ctx context.Context, text string) (Reply, bool) {
	if !slices.ContainsFunc(mayReduce, func(sign string) bool { return strings.Contains(text, sign) }) {
		return Reply{}, false
	}
	if w.reductions == nil {
		w.reductions = derive.NewReductions(w.exercise.GivenMatrices())
	}
	next, out := w.reductions.Reducing(ctx, text)
	if next == nil {
		return Reply{}, false
	}
	w.reductions = next
	return Reply{Verdict: out.Verdict, Code: out.Code, Formulas: []string{}, Message: out.Message, Span: out.Span, Line: out.Line, carriesOn: out.Code == verdict.FollowThrough}, true
}
