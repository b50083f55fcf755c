package derive

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// NewReductions begins the row reductions that a student does on the side, in a problem that gives some matrices and has no task.
func NewReductions(given []task.Name) *Derivation {
	own := term.MatrixOf(1, 0, term.Int(0), term.Int(0))
	if i := slices.IndexFunc(given, func(n task.Name) bool { return n.Value.Columns > 1 }); i >= 0 {
		own = given[i].Value
	}
	return New(&task.Task{Verb: task.Evaluate, Subject: own, Named: given, Where: term.True, Decimals: -1})
}

// Reducing returns such a derivation with one more line, and what is said of that line.
// It leaves d as it was, and returns nil if the line is no row reduction that can be checked.
func (d *Derivation) Reducing(ctx context.Context, text string) (*Derivation, Outcome) {
	next := *d
	j := next.draft(ctx)
	r := j.judge(text)
	if r.verdict == verdict.Invalid || r.verdict == verdict.Suspicious || !j.reduces && (j.line.RowOperations == nil || j.line.Chains != nil) {
		return nil, Outcome{}
	}
	if r.verdict >= verdict.Unsupported && j.reduces {
		r = ruling{verdict: verdict.Correct, code: Aside, why: message.New("matrix.on-the-side")}
	}
	j.main = d.sheet.main
	out, err := next.keep(ctx, j, r, keyOf(d.task, text))
	if err != nil {
		return nil, Outcome{}
	}
	return &next, out
}
