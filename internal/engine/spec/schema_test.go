package spec

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

var problems = flag.String("problems", "testdata", "a `folder` of problem files that the schema must accept")

// Between them these files use every key.
var fullExamples = []string{"testdata/working.yaml", "testdata/answer.yaml", "testdata/fill.yaml", "testdata/task.yaml", "testdata/tasks.yaml"}

type definition struct {
	Description string
	Properties  map[string]definition
	Definitions map[string]definition
	Enum        []string
}

func TestSchemaHasTheLoadersKeys(t *testing.T) {
	t.Parallel()
	var root definition
	if err := json.Unmarshal(Schema(), &root); err != nil {
		t.Fatal(err)
	}
	loader := map[string][]string{
		"file": fileKeys, "quantity": quantityKeys, "varied": variedKeys, "formula": formulaKeys, "mistake": mistakeKeys,
		"part": partKeys, "picture": pictureKeys, "score": scoreKeys, "answer": answerKeys, "blank": blankKeys,
		"wrong": wrongKeys, "choice": choiceKeys, "option": optionKeys, "fill": fillKeys, "test": testKeys, "languages": languageKeys(), "form": forms,
	}
	root.Definitions["file"] = root
	for name, d := range root.Definitions {
		keys := slices.Sorted(slices.Values(slices.AppendSeq(d.Enum, maps.Keys(d.Properties))))
		if want := slices.Sorted(slices.Values(loader[name])); !slices.Equal(keys, want) {
			t.Errorf("%s: the schema has %q, and the loader %q", name, keys, want)
		}
		for key, property := range d.Properties {
			if property.Description == "" {
				t.Errorf("%s: %s has no description", name, key)
			}
		}
		delete(loader, name)
	}
	if len(loader) > 0 {
		t.Errorf("the schema lacks %v", loader)
	}
}

func validator(t *testing.T) func(text string) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	if err == nil {
		err = compiler.AddResource("problem.schema.json", document)
	}
	if err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("problem.schema.json")
	return func(text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			return err
		}
		return compiled.Validate(value)
	}
}

func TestSchemaAcceptsProblems(t *testing.T) {
	t.Parallel()
	validate := validator(t)
	err := filepath.WalkDir(*problems, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		text := readFile(t, name)
		if _, err := Parse(name, []byte(text), os.DirFS(filepath.Dir(name))); err != nil {
			t.Error(err)
		}
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestSchemaRefusesWhatTheLoaderDoes(t *testing.T) {
	t.Parallel()
	validate := validator(t)
	for _, text := range []string{
		"title: A\n",
		complete("titel: A\n"),
		complete("title: {de: A}\n"),
		complete("quantities: {x: {units: m}}\n"),
		complete("quantities: {x: {en: it, unit: m}}\n"),
		complete("given: {x: {from: 1}}\n"),
		complete("given: {x: {from: 1, to: 2, one_of: [1]}}\n"),
		complete("formulas: {f: {formula: x = 1, weight: 0}}\n"),
		complete("picture: {file: ramp.svg}\n"),
		complete("tests: [{name: A}]\n"),
		"answer: {formula: x, form: short}\n",
		"task: solve 2x = 4\nfind: x\n",
		"parts: [{task: solve 2x = 4, find: x}]\n",
		"parts: [{answer: 2, choice: [a, {text: b, right: true}]}]\n",
		"choice: [{text: a, right: true}]\n",
		"answer: x\nfill: {template: '?1', blanks: 1}\n",
	} {
		if _, faults := parse(text); faults == nil || validate(text) == nil {
			t.Errorf("%s: the loader says %v, and the schema %v", text, faults, validate(text))
		}
	}
}

func TestPublishedSchemaIsCurrent(t *testing.T) {
	t.Parallel()
	if readFile(t, "../../../docs/problem.schema.json") != schema {
		t.Error("docs/problem.schema.json is out of date: run go generate ./internal/engine/spec")
	}
}
