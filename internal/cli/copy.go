package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

func (a *app) copyCommand() *cobra.Command {
	var d database
	cmd := &cobra.Command{
		Use:     "copy-to-postgres",
		Short:   a.text("database.copy-short"),
		Long:    a.text("database.copy-long"),
		Example: "  steptrace copy-to-postgres --data /var/lib/steptrace --database postgres://steptrace@localhost/school",
		PreRunE: a.flagsFromEnvironment,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 || !store.IsPostgres(d.url) { // an argument is likely the URL, and so is not repeated
				return wrongCall(cmd, message.New("database.no-target"))
			}
			file, err := a.sqliteFile(d)
			if err != nil {
				return err
			}
			rows, err := store.CopyToPostgres(cmd.Context(), file, d.url)
			if err != nil {
				return because(err, message.New("database.not-copied"))
			}
			a.say(message.New("database.copied").With("count", strconv.FormatInt(rows, 10)))
			return nil
		},
	}
	cmd.Flags().StringVar(&d.folder, "data", "", a.text("database.flag-data"))
	cmd.Flags().StringVar(&d.url, "database", "", a.text("database.flag-target"))
	return cmd
}
