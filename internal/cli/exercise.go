package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/load"
)

// openExercise draws a variant of the problem at a path, or of that name in the bank.
func openExercise(ctx context.Context, pathOrName string, seed uint64) (*tutor.Exercise, error) {
	p, err := load.Problem(pathOrName)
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
