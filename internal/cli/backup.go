package cli

import (
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

func (a *app) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE|FOLDER",
		Short:   a.text("database.backup-short"),
		Long:    a.text("database.backup-long"),
		Example: "  steptrace backup monday.db\n  steptrace backup /var/backups/steptrace/ --data /var/lib/steptrace",
	}
	return a.withSQLiteFile(cmd, func(live, backup string) error {
		if isFolder(backup) {
			backup = filepath.Join(backup, time.Now().UTC().Format("steptrace-2006-01-02T150405Z.db"))
		}
		if err := store.Snapshot(cmd.Context(), live, backup); err != nil {
			return because(err, message.New("database.not-backed-up").With("from", live).With("to", backup))
		}
		a.say(message.New("database.backed-up").With("path", backup).With("argument", shellWord(backup)))
		return nil
	})
}

func (a *app) restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   a.text("database.restore-short"),
		Long:    a.text("database.restore-long"),
		Example: "  steptrace restore monday.db --data restored",
	}
	return a.withSQLiteFile(cmd, func(live, backup string) error {
		if err := store.Snapshot(cmd.Context(), backup, live); err != nil {
			return because(err, message.New("database.not-restored").With("from", backup).With("to", live))
		}
		a.say(message.New("database.restored").With("argument", shellWord(filepath.Dir(live))))
		return nil
	})
}

// withSQLiteFile completes a command that works on the server's SQLite file and one other.
func (a *app) withSQLiteFile(cmd *cobra.Command, run func(live, backup string) error) *cobra.Command {
	var d database
	cmd.Flags().StringVar(&d.folder, "data", "", a.text("database.flag-data"))
	cmd.Args, cmd.PreRunE = takes(1, 1), a.flagsFromEnvironment
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// A file left from before the move to PostgreSQL must not pass for a backup of today's work.
		if a.getenv("STEPTRACE_DATABASE") != "" && !cmd.Flags().Changed("data") {
			return message.New("database.use-pg-dump")
		}
		live, err := a.sqliteFile(d)
		if err != nil {
			return err
		}
		return run(live, args[0])
	}
	return cmd
}

// isFolder reports whether a path is a folder's, or is written like one.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path == "" || os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir()
}
