package cli

import (
	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/licences"
)

func (a *app) licencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "licences",
		Aliases:           []string{"licenses"},
		Short:             a.text("cli.licences-short"),
		Args:              takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := a.stdout.WriteString(licences.Text)
			return err
		},
	}
}
