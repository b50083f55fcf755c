package cli

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

func TestWorkOutlastsBackupRestoreAndTheMoveToPostgres(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	run := func(want string, args ...string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), "steptrace", args...)
		cmd.Env = []string{}
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), want) {
			t.Fatalf("%s said %q, want %q", args[0], out, want)
		}
	}
	live, backups, restored := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "Мои данные")
	_, url := startServer(t, "STEPTRACE_DATA="+live)
	guest, _ := webtest.Guest(t.Context(), url) // without a token the next call fails
	attempt, err := webtest.Call[servedAttempt](t.Context(), guest, "POST", "/attempts", map[string]any{"problem": "distance"})
	if err != nil {
		t.Fatal(err)
	}
	p := &pupil{Client: guest, path: "/attempts/" + attempt.ID}
	carryOn := func(t *testing.T) {
		t.Helper()
		if err := p.submit(t); err != nil || !slices.Equal(p.stored(t), p.acknowledged) {
			t.Fatalf("after a step (%v) the attempt has %q, want %q", err, p.stored(t), p.acknowledged)
		}
	}
	carryOn(t)
	run("The backup is in", "backup", backups, "--data", live)
	files, _ := filepath.Glob(filepath.Join(backups, "*"))
	if len(files) != 1 {
		t.Fatalf("the backup is %q", files)
	}
	run("exists already", "backup", files[0], "--data", live)
	run("exists already", "restore", files[0], "--data", live)
	run("is restored", "restore", files[0], "--data", restored)
	server, url := startServer(t, "STEPTRACE_DATA="+restored)
	p.URL = url
	carryOn(t)

	t.Run("postgres", func(t *testing.T) {
		postgres := storetest.Postgres(t)
		run("Stop the server first", "copy-to-postgres", "--data", restored, "--database", postgres)
		_, _ = server.Process.Kill(), server.Wait() // so the last step is only in SQLite's log
		run("Copied ", "copy-to-postgres", "--data", restored, "--database", postgres)
		_, p.URL = startServer(t, "STEPTRACE_DATABASE="+postgres)
		carryOn(t)
	})
}
