package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// startServer runs "steptrace serve" as a process of its own, with more variables in its environment.
func startServer(t *testing.T, variables ...string) (cmd *exec.Cmd, url string) {
	t.Helper()
	cmd = exec.CommandContext(t.Context(), "steptrace", "serve", "--addr", "127.0.0.1:0")
	cmd.Env, cmd.Stderr = append([]string{"PATH=" + os.Getenv("PATH")}, variables...), t.Output()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the context has killed it by now
	line, _ := bufio.NewReader(out).ReadString('\n')
	if url = regexp.MustCompile(`http://\S+`).FindString(line); url == "" {
		t.Fatalf("the server said %q", line)
	}
	return cmd, url
}

type servedAttempt struct {
	ID    string
	Steps []struct{ Text string }
}

// A pupil submits numbered steps, and counts those that were acknowledged.
type pupil struct {
	webtest.Client
	path         string
	acknowledged []string
}

// submit sends the next step, which is the same request again if the last had no answer.
func (p *pupil) submit(t *testing.T) error {
	text := fmt.Sprintf("c = a - b # %d", len(p.acknowledged))
	p.Key = fmt.Sprint(len(p.acknowledged))
	_, err := webtest.Call[servedAttempt](t.Context(), p.Client, "POST", p.path+"/steps", map[string]any{"text": text})
	if err == nil {
		p.acknowledged = append(p.acknowledged, text)
	}
	return err
}

func (p *pupil) stored(t *testing.T) (texts []string) {
	t.Helper()
	attempt, err := webtest.Call[servedAttempt](t.Context(), p.Client, "GET", p.path, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range attempt.Steps {
		texts = append(texts, step.Text)
	}
	return texts
}

func TestAKilledServerKeepsEveryAcknowledgedStep(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	storetest.EachAddress(t, func(t *testing.T, address string) {
		where := "STEPTRACE_DATA=" + filepath.Dir(address)
		if store.IsPostgres(address) {
			where = "STEPTRACE_DATABASE=" + address
		}
		server, url := startServer(t, where)
		pupils := make([]*pupil, 12)
		for i := range pupils {
			guest, _ := webtest.Guest(t.Context(), url) // without a token the next call fails
			attempt, err := webtest.Call[servedAttempt](t.Context(), guest, "POST", "/attempts", map[string]any{"problem": "distance"})
			if err != nil {
				t.Fatal(err)
			}
			pupils[i] = &pupil{Client: guest, path: "/attempts/" + attempt.ID}
		}
		for _, killAfter := range []int64{17, 60, 101} {
			submitUntilKilled(t, server, pupils, killAfter)
			server, url = startServer(t, where)
			for i, p := range pupils {
				p.URL = url
				if got := p.stored(t); len(got) < len(p.acknowledged) {
					t.Fatalf("pupil %d was promised %q, and has %q", i, p.acknowledged, got)
				}
				if err := p.submit(t); err != nil || !slices.Equal(p.stored(t), p.acknowledged) {
					t.Fatalf("after a retry (%v) pupil %d has %q, want %q", err, i, p.stored(t), p.acknowledged)
				}
			}
		}
	})
}

// submitUntilKilled kills the server at some acknowledgement, while the others' steps are under way.
func submitUntilKilled(t *testing.T, server *exec.Cmd, pupils []*pupil, killAfter int64) {
	var acknowledged atomic.Int64
	var class sync.WaitGroup
	for _, p := range pupils {
		class.Go(func() {
			err := p.submit(t)
			for ; err == nil; err = p.submit(t) {
				if acknowledged.Add(1) == killAfter {
					_ = server.Process.Kill() // if it lives, the attempts fill up and are refused
				}
			}
			if _, answered := errors.AsType[*webtest.StatusError](err); answered || acknowledged.Load() < killAfter {
				t.Errorf("before the kill: %v", err)
			}
		})
	}
	class.Wait()
}

func TestServeNeedsNoConfigurationAndStopsCleanly(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the data folder and the signal are those of Linux")
	}
	home := t.TempDir()
	problems := filepath.Join(home, "problems")
	if err := errors.Join(
		os.Mkdir(problems, 0o700),
		os.WriteFile(filepath.Join(problems, "distance.yaml"), []byte("title: Mine\nstatement: Two and two?\nanswer: 4"), 0o600),
		os.WriteFile(filepath.Join(problems, "broken.yaml"), []byte("title: ["), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	server, url := startServer(t, "HOME="+home, "STEPTRACE_PROBLEMS="+problems, "STEPTRACE_ADDR=the flag wins")
	problem, err := webtest.Call[struct{ Title string }](t.Context(), webtest.Client{URL: url}, "GET", "/problems/distance", nil)
	if err != nil || problem.Title != "Mine" {
		t.Errorf("the folder's problem should replace the bank's: %+v, %v", problem, err)
	}
	if err := errors.Join(server.Process.Signal(os.Interrupt), server.Wait()); err != nil {
		t.Errorf("stopping: %v", err)
	}
	if _, err := os.Stat(filepath.Join(home, ".local/share/steptrace/steptrace.db")); err != nil {
		t.Error(err)
	}
}

func TestServeSaysWhenItsDatabaseIsNew(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("the signal is that of Unix")
	}
	data := t.TempDir()
	for _, isNew := range []bool{true, false} {
		server := exec.CommandContext(t.Context(), "steptrace", "serve", "--addr", "127.0.0.1:0", "--data", data)
		server.Env = []string{"PATH=" + os.Getenv("PATH")}
		out, err := server.StdoutPipe()
		if err != nil || server.Start() != nil {
			t.Fatal("cannot start the server", err)
		}
		var said string
		for lines := bufio.NewScanner(out); !strings.Contains(said, "/setup/") && lines.Scan(); {
			said += lines.Text()
		}
		err = errors.Join(server.Process.Signal(os.Interrupt), server.Wait())
		if err != nil || strings.Contains(said, "new and empty") != isNew {
			t.Errorf("new: %v; the server said %q, %v", isNew, said, err)
		}
	}
}
