package cli

import (
	"embed"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/spec"
)

// schemaFile is where a starter file tells editors to look, beside itself.
const schemaFile = "problem.schema.json"

//go:embed starter/*.yaml
var starters embed.FS

func (a *app) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new [FILE]",
		Short: a.text("cli.new-short"),
		Long:  a.text("cli.new-long"),
		Example: `  steptrace new braking.yaml
  steptrace new --lang ru mechanics/braking`,
		Args: takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error { return a.writeStarter(argumentOr(args, 0, "problem")) },
	}
}

func (a *app) writeStarter(path string) error {
	starter, err := starters.ReadFile("starter/" + string(a.lang) + ".yaml")
	if err != nil {
		return err
	}
	return a.createProblem(problemPath(path, "problem"), starter, map[string][]byte{schemaFile: spec.Schema()})
}
