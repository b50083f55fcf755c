package cli

import (
	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/spec"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "schema",
		Short:             a.text("cli.schema-short"),
		Long:              a.text("cli.schema-long"),
		Example:           "  steptrace schema > " + schemaFile,
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := a.stdout.Write(spec.Schema())
			return err
		},
	}
}
