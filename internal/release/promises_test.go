package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

const testdata = "internal/release/testdata"

var promise = flag.Bool("promise", false, "add what is new to the lists of promises")

// keep checks that every line of a list still holds, and that the list has all that holds.
func keep(t *testing.T, name string, holds []string) {
	t.Helper()
	path := filepath.Join(testdata, name)
	text, err := os.ReadFile(path)
	if err != nil && !*promise {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(holds, line) {
			t.Errorf("a promise in %s is broken: %s", name, line)
		}
	}
	fresh := slices.DeleteFunc(holds, func(line string) bool { return slices.Contains(promised, line) })
	switch {
	case len(fresh) == 0:
	case *promise:
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, fresh...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("to promise these for good, run with -promise:\n%s", strings.Join(fresh, "\n"))
	}
}

func TestGoAPI(t *testing.T) {
	t.Parallel()
	root, _ := filepath.Glob("*.go")
	var api []string
	for _, path := range append(root, "problems/problems.go", "docs/docs.go") {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") || !ast.FileExports(file) {
			continue
		}
		for _, decl := range file.Decls {
			for _, line := range declared(decl) {
				api = append(api, file.Name.Name+": "+line)
			}
		}
	}
	keep(t, "go.txt", api)
}

func declared(decl ast.Decl) (lines []string) {
	if f, ok := decl.(*ast.FuncDecl); ok {
		return []string{fmt.Sprintf("func %s %s%s %s", typesOf(f.Recv), f.Name, typesOf(f.Type.Params), typesOf(f.Type.Results))}
	}
	group := decl.(*ast.GenDecl)
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			line := fmt.Sprint(group.Tok, " ", spec.Names[0], " ", types.ExprString(spec.Type))
			if group.Tok == token.CONST {
				line += " = " + types.ExprString(spec.Values[0])
			}
			lines = append(lines, line)
		case *ast.TypeSpec:
			record, ok := spec.Type.(*ast.StructType)
			if !ok {
				lines = append(lines, fmt.Sprint("type ", spec.Name, " ", types.ExprString(spec.Type)))
				continue
			}
			lines = append(lines, fmt.Sprint("type ", spec.Name, " struct"))
			for _, field := range record.Fields.List {
				for _, name := range field.Names {
					lines = append(lines, fmt.Sprint("field ", spec.Name, ".", name, " ", types.ExprString(field.Type)))
				}
			}
		}
	}
	return lines
}

func typesOf(fields *ast.FieldList) string {
	var list []string
	for i := 0; fields != nil && i < len(fields.List); i++ {
		list = append(list, slices.Repeat([]string{types.ExprString(fields.List[i].Type)}, max(len(fields.List[i].Names), 1))...)
	}
	return "(" + strings.Join(list, ", ") + ")"
}

func TestBuiltInProblems(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(problems.FS, "*.yaml")
	keep(t, "problems.txt", names)
}

func TestCommands(t *testing.T) {
	t.Parallel()
	completions := func(args ...string) (words []string) {
		said := steptrace(t, append([]string{"__completeNoDesc"}, args...)...)
		return regexp.MustCompile(`(?m)^[\w-]+$`).FindAllString(said, -1)
	}
	var lines []string
	for _, command := range completions("") {
		lines = append(lines, command)
		for _, flag := range completions(command, "-") {
			lines = append(lines, command+" "+flag)
		}
	}
	keep(t, "commands.txt", lines)
}

type schema struct {
	Ref        string `json:"$ref"`
	Type       json.RawMessage
	Items      *schema
	Properties map[string]schema
	Required   []string
	Enum       []string
}

type operation struct {
	Parameters []struct {
		Name, In string
		Required bool
		Schema   schema
	}
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Content map[string]struct{ Schema schema }
}

type openAPI struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]schema }
}

// facts lists what a client may rely on: in a request that nothing more is required, and
// in a response that a required field is always there.
func (doc *openAPI) facts(at string, s schema, request bool, within ...string) []string {
	if s.Ref != "" {
		if slices.Contains(within, s.Ref) {
			return nil
		}
		return doc.facts(at, doc.Components.Schemas[filepath.Base(s.Ref)], request, append(within, s.Ref)...)
	}
	lines := []string{at + " is " + strings.ReplaceAll(string(s.Type), `"`, "")}
	for _, value := range s.Enum {
		lines = append(lines, at+" may be "+value)
	}
	if s.Items != nil {
		lines = append(lines, doc.facts(at+"[]", *s.Items, request, within...)...)
	}
	if request && s.Properties != nil {
		lines = append(lines, fmt.Sprint(at, " requires only ", slices.Sorted(slices.Values(s.Required))))
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		lines = append(lines, doc.facts(at+"."+name, s.Properties[name], request, within...)...)
		if !request && slices.Contains(s.Required, name) {
			lines = append(lines, at+"."+name+" is always there")
		}
	}
	return lines
}

func TestServer(t *testing.T) {
	t.Parallel()
	site := webtest.Site(t, storetest.Open(t), fstest.MapFS{})
	var routes []string
	for _, route := range site.Routes() {
		routes = append(routes, route.Pattern)
	}
	keep(t, "routes.txt", routes)

	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), "GET", "/api/openapi.json", nil))
	text, _ := io.ReadAll(response.Body)
	var doc openAPI
	if err := json.Unmarshal(text, &doc); err != nil {
		t.Fatal(err)
	}
	var lines []string
	seen := map[string]bool{} // a shared answer is listed once, under its own name
	for path, operations := range doc.Paths {
		for method, op := range operations {
			at := strings.ToUpper(method) + " " + path
			var required []string
			for _, p := range op.Parameters {
				if lines = append(lines, doc.facts(at+" "+p.In+" "+p.Name, p.Schema, true)...); p.Required {
					required = append(required, p.Name)
				}
			}
			lines = append(lines, fmt.Sprint(at, " requires only ", slices.Sorted(slices.Values(required))))
			for _, content := range op.RequestBody.Content {
				lines = append(lines, doc.facts(at+" body", content.Schema, true)...)
			}
			for status, answer := range op.Responses {
				for _, content := range answer.Content {
					name := at + " " + status
					if content.Schema.Ref != "" {
						name = filepath.Base(content.Schema.Ref)
						lines = append(lines, at+" "+status+" gives "+name)
					}
					if !seen[name] {
						seen[name], lines = true, append(lines, doc.facts(name, content.Schema, false)...)
					}
				}
			}
		}
	}
	keep(t, "openapi.txt", lines)
}
