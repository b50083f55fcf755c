package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"steptrace": func() { os.Exit(Main()) }})
}

// TestScripts runs the transcripts in testdata. UPDATE=1 rewrites the outputs that they expect.
func TestScripts(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE") != "",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "unescape": unescape, "onterminal": onTerminal,
		},
	})
}

// exits runs a program and checks its exit status: "exits 2 steptrace check".
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM [ARGUMENT...]")
	}
	status, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// unescape turns Go's escapes in a file, such as \x1b, into what they stand for: "unescape FILE".
func unescape(ts *testscript.TestScript, _ bool, args []string) {
	escaped := strings.ReplaceAll(strings.TrimSpace(ts.ReadFile(args[0])), "\n", `\n`)
	text, err := strconv.Unquote(`"` + escaped + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}

// onTerminal runs a program on a pseudo-terminal, and types a file at its first
// prompt: "onterminal KEYS steptrace check distance". The screen becomes stdout.
func onTerminal(ts *testscript.TestScript, _ bool, args []string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, args[1], args[2:]...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"NO_COLOR=" + ts.Getenv("NO_COLOR")}
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 50, Cols: 100})
	ts.Check(err)
	defer terminal.Close()
	screen := bufio.NewReader(io.TeeReader(terminal, ts.Stdout()))
	_, err = screen.ReadString('>')
	ts.Check(err)
	_, err = terminal.WriteString(ts.ReadFile(args[0]))
	ts.Check(err)
	_, _ = io.Copy(io.Discard, screen) // ends with an error when the program does
	ts.Check(cmd.Wait())
}

func TestAReplyComesAtOnceAndInterruptEndsTheWait(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "steptrace", "check", "distance", "--json")
	var complaints strings.Builder
	cmd.Stderr = &complaints
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, writeErr := io.WriteString(stdin, "c = a - b\n")
	reply, readErr := bufio.NewReader(stdout).ReadString('\n')
	if err := errors.Join(writeErr, readErr, cmd.Process.Signal(os.Interrupt)); err != nil || !strings.Contains(reply, `"correct"`) {
		t.Errorf("got %q and %v", reply, err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != int(exitInterrupted) || complaints.Len() > 0 {
		t.Errorf("ended with %v and %q", err, complaints.String())
	}
}
