package licences

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
)

var update = flag.Bool("update", false, "rewrite licences.txt")

func goCommand(t *testing.T, system string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

// linkedModules returns "path folder" for each module in the binary of any system.
func linkedModules(t *testing.T) []string {
	var modules []string
	for _, system := range []string{"linux", "darwin", "windows"} {
		const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
		modules = append(modules, strings.Split(goCommand(t, system, "list", "-deps", "-f", format, "../../cmd/steptrace"), "\n")...)
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}

func licenceFiles(t *testing.T, folder string) []string {
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	named := regexp.MustCompile(`(?i)^(.*-)?(licen[cs]e|copying|notice)([-_].*|\.txt|\.md)?$`)
	for _, entry := range entries {
		if !entry.IsDir() && named.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	if files == nil {
		t.Errorf("%s has no licence", folder)
	}
	return files
}

func TestEverythingBuiltInHasItsLicence(t *testing.T) {
	slowtest.Skip(t)
	var want strings.Builder
	add := func(name string, files ...string) {
		fmt.Fprintf(&want, "%s\n%s\n\n", name, strings.Repeat("=", len(name)))
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&want, "%s\n\n", strings.Trim(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"))
		}
	}
	add("steptrace", "../../LICENSE")
	add("KaTeX", licenceFiles(t, "../web/static/files/katex")...)
	add("The KaTeX fonts", "katex-fonts.txt")
	add("MathLive", licenceFiles(t, "../web/static/files/mathlive")...)
	for _, module := range linkedModules(t) {
		path, folder, _ := strings.Cut(module, " ")
		if path == "golang.org/x/text" { // not every installation of Go keeps its own copy
			path = "Go, and " + path
		}
		add(path, licenceFiles(t, folder)...)
	}
	switch {
	case *update:
		if err := os.WriteFile("licences.txt", []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	case strings.ReplaceAll(Text, "\r\n", "\n") != want.String():
		t.Error("licences.txt is out of date: run go generate ./internal/licences")
	}
}
