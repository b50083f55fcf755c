package cli

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/drawing"
	"github.com/steptrace/steptrace/internal/engine/notation"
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
			options := drawing.Options{Language: a.lang, Equations: !bare, Paper: true}
			var attempt *tutor.Attempt
			if len(args) > 1 {
				if attempt, err = a.play(cmd.Context(), exercise, args[1]); err != nil {
					return err
				}
			}
			var drawn string
			switch chain, isTask := chainOf(cmd.Context(), exercise, attempt, options); {
			case isTask && dot:
				drawn = chain.DOT()
			case isTask:
				drawn = chain.SVG()
			case !exercise.Traced():
				return message.New("graph.no-working").With("name", args[0])
			case dot:
				drawn = drawing.DOT(exercise.Variant, marked(options, exercise, attempt, route))
			default:
				drawn = drawing.SVG(exercise.Variant, marked(options, exercise, attempt, route))
			}
			_, err = io.WriteString(a.stdout, drawn)
			return err
		},
	}
	a.seedFlag(cmd, &seed)
	cmd.Flags().BoolVar(&dot, "dot", false, a.text("graph.flag-dot"))
	cmd.Flags().BoolVar(&route, "route", false, a.text("graph.flag-route"))
	cmd.Flags().BoolVar(&bare, "no-equations", false, a.text("graph.flag-no-equations"))
	return cmd
}

// marked adds to the options how far an attempt, which may be nil, has come among the formulas.
func marked(options drawing.Options, e *tutor.Exercise, attempt *tutor.Attempt, route bool) drawing.Options {
	var shown []int
	if attempt != nil {
		shown = attempt.Shown()
		options.Marks = drawing.Progress(e.Variant, shown)
	}
	if route {
		options.Only = drawing.Ahead(e.Variant, shown)
	}
	return options
}

// chainOf returns the tutor's own solution, if the exercise is one task and it has one.
// An attempt may have taken any route, so it is placed on the chain by its progress.
func chainOf(ctx context.Context, e *tutor.Exercise, attempt *tutor.Attempt, options drawing.Options) (*drawing.Chain, bool) {
	if e.File.Task == nil {
		return nil, false
	}
	solution, ok := e.Solution(ctx, 0)
	chain := &drawing.Chain{Options: options, Title: e.Title().In(options.Language), Task: e.Tasks[0].Subject.LaTeX(), Made: -1}
	if reaction := e.Tasks[0].Reaction; reaction != nil {
		chain.Task = reaction.Written.LaTeX()
	}
	for _, step := range slices.Concat(solution.Steps...) {
		chain.Moves = append(chain.Moves, drawing.Move{Name: step.Name.In(options.Language), LaTeX: notation.LaTeX(step.Line)})
	}
	if attempt != nil {
		chain.Made = int(attempt.Progress() * float64(len(chain.Moves)))
	}
	return chain, ok
}

// play returns the attempt that a file of steps makes.
func (a *app) play(ctx context.Context, exercise *tutor.Exercise, path string) (*tutor.Attempt, error) {
	attempt := exercise.Start()
	for line, err := range a.readSteps(path) {
		if err == nil {
			_, err = attempt.Respond(ctx, line.Text, a.lang)
		}
		if err != nil {
			return nil, err
		}
	}
	return attempt, nil
}
