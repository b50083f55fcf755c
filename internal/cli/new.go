package cli

import (
	"context"
	"embed"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// schemaFile is where a starter file tells editors to look, beside itself.
const schemaFile = "problem.schema.json"

//go:embed starter/*.yaml
var starters embed.FS

func (a *app) newCommand() *cobra.Command {
	var line string
	cmd := &cobra.Command{
		Use:   "new [FILE]",
		Short: a.text("cli.new-short"),
		Long:  a.text("cli.new-long"),
		Example: `  steptrace new braking.yaml
  steptrace new --lang ru mechanics/braking
  steptrace new --task 'solve 3(x - 2) = 5x + 4' linear`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			starter, err := starters.ReadFile("starter/" + string(a.lang) + ".yaml")
			if cmd.Flags().Changed("task") {
				starter, err = a.taskStarter(cmd.Context(), line)
			}
			if err != nil {
				return err
			}
			return a.createProblem(problemPath(argumentOr(args, 0, "problem"), "problem"), starter, map[string][]byte{schemaFile: spec.Schema()})
		},
	}
	cmd.Flags().StringVar(&line, "task", "", a.text("cli.new-task"))
	return cmd
}

// taskStarter returns the file of a task, with a comment on how to vary it.
func (a *app) taskStarter(ctx context.Context, line string) ([]byte, error) {
	if _, err := tutor.CompileTask(ctx, line); err != nil {
		return nil, err
	}
	quoted := "'" + strings.ReplaceAll(strings.Join(strings.Fields(line), " "), "'", "''") + "'"
	return []byte(message.New("cli.task-starter").With("schema", schemaFile).With("task", quoted).In(a.lang)), nil
}
