package main

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
)

// dist is the folder in which the tests' release is made.
var dist string

func TestMain(m *testing.M) {
	if runtime.GOOS == "windows" {
		return // the manual's commands are for a Unix shell
	}
	var err error
	if dist, err = os.MkdirTemp("", "steptrace-release"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(dist)
	if err := os.Chdir("../.."); err != nil {
		panic(err)
	}
	m.Run()
}

var install = sync.OnceValues(func() (string, error) {
	if err := release(context.Background(), "v9.8.7", dist, []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		return "", err
	}
	folder := filepath.Join(dist, "steptrace-v9.8.7-"+runtime.GOOS+"-"+runtime.GOARCH)
	return folder, exec.Command("tar", "xzf", folder+".tar.gz", "-C", dist).Run()
})

// installed returns the folder that a release for this system unpacks to.
func installed(t *testing.T) string {
	t.Helper()
	slowtest.Skip(t)
	folder, err := install()
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// steptrace runs the released binary in an empty folder.
func steptrace(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), filepath.Join(installed(t), "steptrace"), args...)
	cmd.Dir, cmd.Env, cmd.Stdin = t.TempDir(), []string{}, strings.NewReader("c = a - b\n")
	said, err := cmd.Output()
	if err != nil {
		t.Fatalf("steptrace %q: %v\n%s", args, err, said)
	}
	return string(said)
}

func TestTheBinaryRunsWithNothingBesideIt(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--version":             "steptrace v9.8.7",
		"check distance --json": `"formulas":["difference"]`,
		"licences":              "SIL OPEN FONT LICENSE",
		"completion bash":       "__steptrace_",
	} {
		if !strings.Contains(steptrace(t, strings.Fields(args)...), want) {
			t.Errorf("steptrace %s does not say %q", args, want)
		}
	}
}

func TestAnArchiveHoldsTheManual(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"README.md", "LICENSE", "docs/README.md", "docs/admin/deployment.md", "docs/images/solving.png", "deploy/steptrace.service"} {
		if _, err := os.Stat(filepath.Join(installed(t), name)); err != nil {
			t.Error(err)
		}
	}
}

func TestZipKeepsItsFiles(t *testing.T) {
	packed, err := packZip("folder", []file{{"steptrace.exe", 0o755, []byte("program")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "folder/steptrace.exe"); string(got) != "program" {
		t.Errorf("got %q, %v", got, err)
	}
}
