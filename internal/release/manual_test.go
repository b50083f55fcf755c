package main

import (
	"bufio"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// notRun are the manual's commands that would change the machine, or take minutes.
// A block with one of them is left out from that line on.
var notRun = regexp.MustCompile(`^(go test|go run \./internal/|install |podman |export GOPRIVATE)`)

var fenced = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// A reader works through one page of the manual, in a folder of their own.
type reader struct {
	*testing.T
	folder  string
	problem map[string]any // as the page's YAML has built it so far
	said    string         // by the last command
	server  string
}

func pages(t *testing.T) []string {
	docs, err := filepath.Glob("docs/*/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(docs, "README.md", "docs/README.md", "docs/README.ru.md")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheManualsExamples(t *testing.T) {
	t.Parallel()
	for _, page := range pages(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			r := &reader{T: t, folder: t.TempDir()}
			r.write("braking.yaml", fenced.FindStringSubmatch(read(t, "docs/author/problems.md"))[2])
			r.write("problems/braking.yaml", read(t, filepath.Join(r.folder, "braking.yaml")))
			r.write("homework/ann.txt", "t = v/a\n")
			for _, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
				r.follow(block[1], block[2])
			}
		})
	}
}

func (r *reader) write(name, text string) {
	path := filepath.Join(r.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		r.Fatal(err)
	}
}

func (r *reader) follow(kind, text string) {
	switch kind {
	case "sh":
		r.script(text)
	case "console":
		for _, exchange := range strings.Split("\n"+text, "\n$ ")[1:] {
			command, want, _ := strings.Cut(exchange, "\n")
			r.run("{ " + command + "; } 2>&1 || true")
			r.expect(want)
		}
	case "json":
		r.expect(text)
	case "yaml":
		r.amend(text)
	case "text":
		r.write("steps.txt", text)
		if r.run("steptrace check braking.yaml steps.txt --json"); strings.Contains(r.said, `"invalid"`) {
			r.Error(r.said)
		}
	case "task":
		r.work(text)
	case "worksheet":
		r.write("worksheet.txt", text)
		r.run("steptrace worksheet --vary worksheet.txt worksheet && steptrace lint --strict worksheet")
	case "go":
		for line := range strings.Lines(text) {
			if !strings.Contains(read(r.T, "example_test.go"), line) {
				r.Errorf("no runnable example has the line %s", line)
			}
		}
	case "examples", "": // the tests of package notation run the former; the latter is no example
	default:
		r.Errorf("no test runs a block of %q", kind)
	}
}

// workedLine is a line of a task's working, and after two spaces or more a word for its verdict.
var workedLine = regexp.MustCompile(`^(.*?\S) {2,}(correct|incorrect|unsupported|solved|верно|неверно|без обоснования|решено)`)

var inEnglish = strings.NewReplacer("неверно", "incorrect", "верно", "correct", "без обоснования", "unsupported", "решено", "solved")

// work checks a block that has a task, an empty line, and its working.
func (r *reader) work(text string) {
	task, working, _ := strings.Cut(text, "\n\n")
	var steps, want strings.Builder
	for line := range strings.Lines(working) {
		m := workedLine.FindStringSubmatch(line)
		if m == nil {
			r.Fatalf("no verdict follows the line %s", line)
		}
		steps.WriteString(m[1] + "\n")
		want.WriteString(inEnglish.Replace(m[2]) + "\n")
	}
	r.write("task.txt", task)
	r.write("steps.txt", steps.String())
	r.run(`{ steptrace check --task "$(cat task.txt)" steps.txt --json || true; } | jq -r 'if .progress == 1 and .verdict == "correct" then "solved" else .verdict end'`)
	if r.said != want.String() {
		r.Errorf("got\n%sfor\n%s", r.said, text)
	}
}

// expect checks the last command's output, in which … stands for anything.
func (r *reader) expect(want string) {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", "(?s:.*)")
	if !regexp.MustCompile(pattern).MatchString(r.said) {
		r.Errorf("got\n%s\nwant\n%s", r.said, want)
	}
}

// amend saves a whole problem, or adds keys to the last one. Either way the loader must know every key.
func (r *reader) amend(text string) {
	var keys map[string]any
	if err := yaml.Unmarshal([]byte(text), &keys); err != nil {
		r.Fatalf("%v in\n%s", err, text)
	}
	if keys["title"] != nil || keys["statement"] != nil || r.problem == nil {
		r.problem = keys
	} else {
		for key, value := range keys {
			old, isMap := r.problem[key].(map[string]any)
			if more, ok := value.(map[string]any); ok && isMap {
				maps.Copy(old, more)
			} else {
				r.problem[key] = value
			}
		}
		merged, err := yaml.Marshal(r.problem)
		if err != nil {
			r.Fatal(err)
		}
		text = string(merged)
	}
	r.write("braking.yaml", text)
	r.write("ladder.yaml", text)
	if r.run("steptrace lint braking.yaml 2>&1 || true"); unknownKey.MatchString(r.said) {
		r.Errorf("%s in\n%s", r.said, text)
	}
}

var unknownKey = regexp.MustCompile(`There is no key|Did you mean "`)

var exitStatus = regexp.MustCompile(`^(.*?)\s+# (?:exit status )?(\d):`)

func (r *reader) script(text string) {
	root, _ := os.Getwd()
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.ReplaceAll(line, "go run ./cmd/steptrace", "steptrace")
		if notRun.MatchString(line) {
			break
		}
		switch status := exitStatus.FindStringSubmatch(line); {
		case strings.HasPrefix(line, "steptrace serve"), strings.Contains(line, "127.0.0.1:8080"):
			r.serve()
			if !strings.HasPrefix(line, "steptrace") {
				lines = append(lines, strings.ReplaceAll(line, "http://127.0.0.1:8080", r.server))
			}
		case strings.HasPrefix(line, "go install"):
			lines = append(lines, "(cd '"+root+"'; GOBIN='"+r.folder+"' "+line+")\n")
		case strings.Contains(line, "copy-to-postgres"):
			lines = append(lines, r.withDatabase(line)...)
		case strings.Contains(line, "/var/"):
			lines = append(lines, r.withFolders(line))
		case strings.HasPrefix(line, "steptrace new"):
			lines = append(lines, "rm braking.yaml; "+line)
		case status != nil:
			lines = append(lines, "status=0; "+status[1]+" || status=$?; test $status = "+status[2]+"\n")
		default:
			lines = append(lines, line)
		}
	}
	if strings.Contains(text, "$api") {
		lines = slices.Insert(lines, 0, "api="+r.server+"/api/v1\n")
	}
	r.run(strings.Join(lines, ""))
}

// withFolders moves a command's system folders into the reader's own.
func (r *reader) withFolders(line string) string {
	r.serve()
	r.write("backups/.keep", "")
	if strings.Contains(line, "restore") {
		return "mv backups/*.db monday.db; " + strings.ReplaceAll(line, "/var/lib/steptrace", "restored")
	}
	return strings.NewReplacer("/var/lib/steptrace", "data", "/var/backups/steptrace", "backups").Replace(line)
}

func (r *reader) withDatabase(line string) []string {
	if os.Getenv(storetest.PostgresVariable) == "" && os.Getenv("STEPTRACE_REQUIRE_POSTGRES") == "" {
		return nil
	}
	r.write("old/steptrace.db", read(r.T, released(r.T, "*.db")[0]))
	_, command, _ := strings.Cut(line, " ")
	return []string{"STEPTRACE_DATABASE='" + storetest.Postgres(r.T) + "' " + strings.ReplaceAll(command, "/var/lib/steptrace", "old")}
}

// serve starts the tutor on a free port, unless it is running.
func (r *reader) serve() {
	if r.server != "" {
		return
	}
	cmd := exec.CommandContext(r.Context(), filepath.Join(installed(r.T), "steptrace"), "serve", "--addr", "127.0.0.1:0", "--data", "data")
	cmd.Dir = r.folder
	out, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		r.Fatal("the server did not start:", err)
	}
	r.Cleanup(func() { _ = cmd.Wait() }) // the end of the test kills it
	for lines := bufio.NewScanner(out); r.server == "" && lines.Scan(); {
		r.server = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	if r.server == "" {
		r.Fatal("the server printed no address")
	}
}

func (r *reader) run(script string) {
	for _, tool := range []string{"curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil && strings.Contains(script, tool+" ") {
			r.Skip("this page's examples need", tool)
		}
	}
	cmd := exec.CommandContext(r.Context(), "bash", "-e", "-o", "pipefail", "-c", `curl() { command curl --silent --fail --noproxy '*' "$@"; }`+"\n"+script)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = r.folder, &complaints
	cmd.Env = append(os.Environ(), "LC_ALL=C", "PATH="+installed(r.T)+string(os.PathListSeparator)+os.Getenv("PATH"))
	said, err := cmd.Output()
	if r.said = string(said); err != nil {
		r.Errorf("%v:\n%s\n%s%s", err, script, said, complaints.String())
	}
}

func TestTheManualsLinks(t *testing.T) {
	t.Parallel()
	link, notInAnchor := regexp.MustCompile(`\]\(([\w./-]*\.\w+|)(?:#([\pL\pN_-]+))?\)`), regexp.MustCompile(`[^\pL\pN_ -]`)
	for _, page := range pages(t) {
		for _, to := range link.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
			target := page
			if to[1] != "" {
				target = filepath.Join(filepath.Dir(page), to[1])
			}
			text, err := fs.ReadFile(os.DirFS("."), filepath.ToSlash(target))
			isHeading := func(line string) bool {
				title, ok := strings.CutPrefix(strings.TrimLeft(line, "#"), " ")
				return ok && strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-") == to[2]
			}
			if err != nil || to[2] != "" && !slices.ContainsFunc(strings.Split(string(text), "\n"), isHeading) {
				t.Errorf("%s links to %s, which is not there", page, to[0])
			}
		}
	}
}
