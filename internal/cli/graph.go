package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/drawing"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) graphCommand() *cobra.Command {
	var seed uint64
	var dot, route, bare bool
	cmd := &cobra.Command{
		Use:               "graph PROBLEM [STEPS]",
		Short:             a.text("graph.short"),
		Long:              a.text("graph.long"),
		Example:           "  steptrace graph quadratic > quadratic.svg\n  steptrace graph --route distance steps.txt > route.svg\n  steptrace graph --dot distance",
		Args:              takes(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			exercise, err := openExercise(cmd.Context(), args[0], seed)
			if err != nil {
				return err
			}
			if !exercise.Traced() {
				return message.New("graph.no-working").With("name", args[0])
			}
			var options drawing.Options
			var shown []int
			if len(args) > 1 {
				if shown, err = a.formulasShown(cmd.Context(), exercise, args[1]); err != nil {
					return err
				}
				options.Marks = drawing.Progress(exercise.Variant, shown)
			}
			if route {
				options.Only = drawing.Ahead(exercise.Variant, shown)
			}
			options.Language, options.Equations, options.Paper = a.lang, !bare, true
			draw := drawing.SVG
			if dot {
				draw = drawing.DOT
			}
			_, err = io.WriteString(a.stdout, draw(exercise.Variant, options))
			return err
		},
	}
	a.seedFlag(cmd, &seed)
	cmd.Flags().BoolVar(&dot, "dot", false, a.text("graph.flag-dot"))
	cmd.Flags().BoolVar(&route, "route", false, a.text("graph.flag-route"))
	cmd.Flags().BoolVar(&bare, "no-equations", false, a.text("graph.flag-no-equations"))
	return cmd
}

// formulasShown plays a file of steps.
func (a *app) formulasShown(ctx context.Context, exercise *tutor.Exercise, path string) ([]int, error) {
	attempt := exercise.Start()
	for line, err := range a.readSteps(path) {
		if err == nil {
			_, err = attempt.Respond(ctx, line.Text, a.lang)
		}
		if err != nil {
			return nil, err
		}
	}
	return attempt.Shown(), nil
}
