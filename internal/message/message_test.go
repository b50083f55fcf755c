package message

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

func entries(t *testing.T, lang Language) map[string]string {
	t.Helper()
	all := map[string]string{}
	files, _ := fs.Glob(catalog, "catalog/*."+string(lang)+".yaml")
	for _, file := range files {
		data, _ := catalog.ReadFile(file)
		var area map[string]string
		if err := yaml.Unmarshal(data, &area); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		prefix, _, _ := strings.Cut(path.Base(file), ".")
		for id, text := range area {
			if !strings.HasPrefix(id, prefix+".") {
				t.Errorf("%s: %s does not start with its area", file, id)
			}
			if all[id] = text; lookup(id, lang) != text {
				t.Errorf("%s: %s reads as %q when it is taken alone", file, id, lookup(id, lang))
			}
		}
	}
	return all
}

func placeholders(text string) []string {
	// Formulas and the forms of words differ between languages.
	found := slices.DeleteFunc(regexp.MustCompile(`{{[^}]*}}`).FindAllString(text, -1), func(s string) bool { return strings.ContainsAny(s, "=|") })
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryMessageIsTranslated(t *testing.T) {
	english := entries(t, English)
	for _, lang := range Languages()[1:] {
		other := entries(t, lang)
		for id, text := range english {
			if other[id] == "" {
				t.Errorf("%s has no %s text", id, lang)
			} else if !slices.Equal(placeholders(text), placeholders(other[id])) {
				t.Errorf("%s has other placeholders in %s", id, lang)
			}
		}
		for id := range other {
			if english[id] == "" {
				t.Errorf("%s has no English text", id)
			}
		}
	}
}

func TestEveryIDInTheSourceIsInTheCatalogue(t *testing.T) {
	english, module := entries(t, English), os.DirFS("../..")
	areas := map[string]bool{}
	for id := range english {
		area, _, _ := strings.Cut(id, ".")
		areas[area] = true
	}
	quoted := regexp.MustCompile(`"(([a-z]+)\.[a-z0-9.-]*[a-z0-9])"`)
	fileName := regexp.MustCompile(`\.(yaml|yml|json|svg|png|txt|csv|py|md)$`)
	err := fs.WalkDir(module, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, file)
		for _, match := range quoted.FindAllStringSubmatch(string(source), -1) {
			if id := match[1]; areas[match[2]] && english[id] == "" && !fileName.MatchString(id) {
				t.Errorf("%s: %s is not in the catalogue", file, id)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestParseLanguage(t *testing.T) {
	for tag, want := range map[string]Language{"ru": Russian, "RU-ru": Russian, "ru_RU.UTF-8": Russian, "en_GB": English, "de": English, "": English} {
		if got, _ := ParseLanguage(tag); got != want {
			t.Errorf("ParseLanguage(%q) = %s, want %s", tag, got, want)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	got := New("hint.formula").With("step", "{{.x}} <b>").In(English)
	if !strings.Contains(got, "{{.x}} <b>") {
		t.Errorf("got %q", got)
	}
}

func TestEveryPlaceholderIsAPlainName(t *testing.T) {
	plain := regexp.MustCompile(`^{{\.\w+}}$`)
	for id, text := range entries(t, English) {
		for _, placeholder := range placeholders(text) {
			if !plain.MatchString(placeholder) {
				t.Errorf("%s: %s would not be filled", id, placeholder)
			}
		}
	}
}

func BenchmarkIn(b *testing.B) {
	m := New("hint.formula").With("step", "F = m*a")
	for b.Loop() {
		m.In(Russian)
	}
}
