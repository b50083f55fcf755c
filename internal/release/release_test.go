package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheArchiveRunsWithNothingBesideIt(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("it links the whole program, and unpacks it with tar")
	}
	t.Chdir("../..")
	out := t.TempDir()
	if err := release(t.Context(), "v9.8.7", out, []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	run := func(input string, command ...string) string {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir, cmd.Stdin = out, strings.NewReader(input)
		said, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%q: %v\n%s", command, err, said)
		}
		return string(said)
	}
	folder := "steptrace-v9.8.7-" + runtime.GOOS + "-" + runtime.GOARCH
	run("", "tar", "xzf", folder+".tar.gz")
	for args, want := range map[string]string{
		"--version":             "steptrace v9.8.7",
		"check distance --json": `"formulas":["difference"]`,
		"licences":              "SIL OPEN FONT LICENSE",
		"completion bash":       "__steptrace_",
	} {
		command := append([]string{filepath.Join(out, folder, "steptrace")}, strings.Fields(args)...)
		if said := run("c = a - b\n", command...); !strings.Contains(said, want) {
			t.Errorf("steptrace %s does not say %q", args, want)
		}
	}
}

func TestZipKeepsItsFiles(t *testing.T) {
	packed, err := packZip([]file{{"folder/steptrace.exe", 0o755, []byte("program")}})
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
