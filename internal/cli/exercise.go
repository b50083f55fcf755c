package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/load"
)

// A source is where a command takes its exercise from: its first argument, or else --task.
type source struct {
	task string
	seed uint64
}

// sourceFlags adds --task and --seed to a command, which takes a problem and up to so many more arguments.
func (a *app) sourceFlags(cmd *cobra.Command, s *source, more int) {
	cmd.Flags().StringVar(&s.task, "task", "", a.text("cli.flag-task"))
	a.seedFlag(cmd, &s.seed)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("task") {
			return takes(0, more)(cmd, args)
		}
		return takes(1, 1+more)(cmd, args)
	}
}

// open returns a command's exercise, and the arguments after the problem.
func (s *source) open(cmd *cobra.Command, args []string) (*tutor.Exercise, []string, error) {
	if !cmd.Flags().Changed("task") {
		e, err := openExercise(cmd.Context(), args[0], s.seed)
		return e, args[1:], err
	}
	p, err := tutor.CompileTask(cmd.Context(), s.task)
	if err != nil {
		return nil, nil, err
	}
	e, err := tutor.NewExercise(cmd.Context(), p, 0)
	return e, args, err
}

// openExercise draws a variant of the problem at a path, or of that name in the bank.
func openExercise(ctx context.Context, pathOrName string, seed uint64) (*tutor.Exercise, error) {
	p, err := loadProblem(ctx, pathOrName)
	if err != nil {
		return nil, err
	}
	return tutor.NewExercise(ctx, p, seed)
}

// seedFlag adds --seed to a command.
func (a *app) seedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 0, a.text("cli.flag-seed"))
}

// completeProblem offers the bank's names for the first argument. Where none fits,
// and for later arguments, the shell offers files.
func completeProblem(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	for _, name := range load.Names() {
		if len(args) == 0 && strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
