package lint

import (
	"context"
	"fmt"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// followHints plays the student who only asks for hints and types what they reveal.
func (l *linter) followHints(ctx context.Context, e *tutor.Exercise) {
	a := e.Start()
	var last tutor.Hint
	var typed []string
	for a.Progress() < 1 {
		hint, err := a.Hint(ctx)
		if err != nil {
			return
		}
		repeats := hint.Receipt == last.Receipt && hint.Reveal == "" || slices.Contains(typed, hint.Reveal)
		if last = hint; repeats || hint.Level == 0 {
			progress := fmt.Sprintf("%.0f%%", 100*a.Progress())
			l.report(review.Warning, review.Hints, l.placeOfFormula(hint.Formula), message.New("lint.hints-stall").With("progress", progress), l.inSeed(e.Seed))
			return
		}
		if hint.Reveal == "" {
			continue
		}
		typed = append(typed, hint.Reveal)
		reply, err := a.Step(ctx, hint.Reveal)
		if err == nil && reply.Verdict < verdict.Unsupported {
			l.report(review.Fault, review.Hints, l.placeOfFormula(hint.Formula), message.New("lint.reveal-refused").
				With("step", hint.Reveal).With("verdict", reply.Verdict.String()), l.inSeed(e.Seed))
			return
		}
	}
}

// placeOfFormula returns where a formula is written, or else where the problem says what to do.
func (l *linter) placeOfFormula(id string) spec.Position {
	for _, f := range l.File.Formulas {
		if f.ID.Text == id {
			return f.Equation.Pos
		}
	}
	if tasks := l.File.Tasks(); len(tasks) > 0 && id == "" {
		return tasks[0].Line.Pos
	}
	if len(l.File.Find) > 0 {
		return l.File.Find[0].Pos
	}
	return spec.Position{}
}
