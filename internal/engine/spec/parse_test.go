package spec

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/steptrace/steptrace/internal/message"
)

type example struct {
	place, text string
	want        []string
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func examples(t testing.TB, file string) []example {
	t.Helper()
	var all []example
	for i, line := range strings.Split(readFile(t, file), "\n") {
		last := len(all) - 1
		switch want, isWant := strings.CutPrefix(line, "=> "); {
		case strings.HasPrefix(line, "== "):
			all = append(all, example{place: fmt.Sprintf("%s:%d", file, i+1)})
		case isWant:
			all[last].want = append(all[last].want, want)
		case last >= 0 && all[last].want == nil:
			all[last].text += line + "\n"
		}
	}
	for i := range all {
		all[i].text = complete(all[i].text)
	}
	return all
}

// complete adds the required keys that text lacks.
func complete(text string) string {
	for _, line := range []string{"quantities: {x: it}\n", "find: x\n", "formulas: {f: x = 1}\n"} {
		if key, _, _ := strings.Cut(line, ":"); !strings.Contains(text, key) {
			text += line
		}
	}
	return text
}

func parse(text string) (*File, Faults) {
	f, err := Parse("p.yaml", []byte(text), os.DirFS("testdata"))
	faults, _ := errors.AsType[Faults](err)
	return f, faults
}

// describe lists every value in v after its path.
func describe(path string, v reflect.Value) (lines []string) {
	if s, ok := reflect.TypeAssert[Scalar](v); ok {
		return []string{fmt.Sprintf("%s %q %d:%d", path[1:], s.Text, s.Pos.Line, s.Pos.Column)}
	}
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			return describe(path, v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			lines = append(lines, describe(path+"."+field.Name, value)...)
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			lines = append(lines, describe(path+"."+key.String(), value)...)
		}
	case reflect.Slice:
		if !v.IsNil() && v.Len() == 0 {
			return []string{path[1:] + " none"}
		}
		for i := range v.Len() {
			lines = append(lines, describe(fmt.Sprint(path, ".", i), v.Index(i))...)
		}
	default:
		return []string{fmt.Sprint(path[1:], " ", v)}
	}
	return lines
}

func TestRead(t *testing.T) {
	t.Parallel()
	for _, e := range examples(t, "testdata/read.txt") {
		f, faults := parse(e.text)
		if faults != nil {
			t.Errorf("%s: %v", e.place, faults)
			continue
		}
		lines := describe("", reflect.ValueOf(f))
		for _, want := range e.want {
			path, _, _ := strings.Cut(want, " ")
			got := "nothing"
			if i := slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, path+" ") }); i >= 0 {
				got = lines[i]
			}
			if got != want {
				t.Errorf("%s: got %s, want %s", e.place, got, want)
			}
		}
	}
}

func id(f Fault) string { return strings.TrimPrefix(f.Message.(message.Message).ID, "spec.") }

func TestFaults(t *testing.T) {
	t.Parallel()
	for _, e := range examples(t, "testdata/faults.txt") {
		_, faults := parse(e.text)
		if !slices.EqualFunc(faults, e.want, func(f Fault, want string) bool {
			words, ok := strings.CutPrefix(want, fmt.Sprintf("%d:%d %s", f.Pos.Line, f.Pos.Column, id(f)))
			return ok && strings.Contains(f.In(message.English), strings.TrimSpace(words))
		}) {
			t.Errorf("%s: got\n%v\nwant %q", e.place, faults, e.want)
		}
	}
}

func TestSavedInOtherWays(t *testing.T) {
	t.Parallel()
	clean := readFile(t, "testdata/working.yaml")
	want, _ := parse(clean)
	encode := func(e encoding.Encoding) string {
		text, _ := e.NewEncoder().String(clean)
		return text
	}
	for name, text := range map[string]string{
		"BOM":             "\ufeff" + clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":          encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"bare UTF-16":     encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"no-break spaces": strings.NewReplacer("  ", "\u00a0\u00a0", ": ", ":\u00a0").Replace(clean),
		"inner tabs":      strings.ReplaceAll(clean, ": ", ":\t"),
		"document marks":  "--- " + clean + "...\n",
	} {
		if got, faults := parse(text); got == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads differently: %v", name, faults)
		}
	}
	if _, faults := parse(encode(charmap.Windows1251)); len(faults) != 1 || id(faults[0]) != "encoding" || faults[0].Pos.Line != 3 {
		t.Errorf("Windows-1251: got %v", faults)
	}
}

func repeat(count int, format string) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for i, c := range []struct{ want, text string }{
		{"not-a-problem", ""},
		{"not-a-problem", "Find x."},
		{"control-character", "title: \x01"},
		{"too-large", strings.Repeat(" ", MaxBytes+1)},
		{"too-deep", "a: " + strings.Repeat("[", 12000)},
		{"too-deep", strings.Repeat("- ", 12000)},
		{"too-deep", "a: " + strings.Repeat("&a ", 12000)},
		{"too-many-values", strings.Repeat("[", MaxBytes)},
		{"too-long", "a:\n b:\n" + repeat(maxInnerKeys+1, "  c%d: %d\n")},
		{"too-long", "given:\n" + repeat(MaxEntries+1, "  a%d: %d\n")},
		{"too-many-values", repeat(3, "a%d_%d:\n"+repeat(MaxEntries, "  b%d_%d:\n"))},
		{"long-key", strings.Repeat("k", MaxKeyBytes+1) + ": 1"},
		{"too-many-aliases", "a: &0 x\n" + repeat(30, "a%[1]d: &%[2]d [*%[1]d, *%[1]d, *%[1]d]\n")},
	} {
		if _, faults := parse(c.text); len(faults) != 1 || id(faults[0]) != c.want {
			t.Errorf("case %d: got %.200v, want %s", i, faults, c.want)
		}
	}
}

// long writes problems with many quantities and formulas, in each style.
var long = map[string]func(count int) string{
	"block": func(count int) string {
		return "quantities:\n" + repeat(count, "  x_%[1]d:\n") + "find: x_0\nformulas:\n" +
			repeat(count, "  f%[1]d:\n    formula: x_%[2]d = x_%[1]d + 1\n    hints:\n    - Add.\n")
	},
	"flow": func(count int) string {
		return "{quantities: {" + strings.TrimSuffix(repeat(count, "x_%d: step %d, "), ", ") + "}, find: x_0, formulas: {" +
			strings.TrimSuffix(repeat(count, "f%[1]d: {formula: x_%[2]d = x_%[1]d + 1, hints: [Add.]}, "), ", ") + "}}"
	},
}

func TestLongFilesAllocateInProportion(t *testing.T) {
	for style, write := range long {
		perFormula := func(count int) uint64 {
			text := write(count)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			f, faults := parse(text)
			runtime.ReadMemStats(&after)
			if faults != nil || len(f.Quantities) != count || len(f.Formulas) != count {
				t.Fatalf("%d in %s style were not all read: %v", count, style, faults)
			}
			return (after.TotalAlloc - before.TotalAlloc) / uint64(count)
		}
		if few, many := perFormula(100), perFormula(MaxEntries); many > 2*few {
			t.Errorf("%s style: %d bytes a formula among 100, and %d among %d", style, few, many, MaxEntries)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for _, style := range []string{"block", "flow"} {
		for _, count := range []int{100, 1000, MaxEntries} {
			text := long[style](count)
			b.Run(fmt.Sprint(style, "/", count), func(b *testing.B) {
				for b.Loop() {
					if _, faults := parse(text); faults != nil {
						b.Fatal(faults)
					}
				}
			})
		}
	}
}

func ExampleParseExpectation() {
	e, _ := ParseExpectation("x = 2 => correct root progress=0.5")
	fmt.Println(e.Step.Text, e.Verdicts, e.Formulas, e.Bounds[0].Limit)
	_, err := ParseExpectation("x = 2 => corect")
	fmt.Println(err)
	// Output:
	// x = 2 [correct] [root] 0.5
	// "corect" is not one of the choices here. Did you mean "correct"?
}

func FuzzParse(f *testing.F) {
	for _, e := range append(examples(f, "testdata/read.txt"), examples(f, "testdata/faults.txt")...) {
		f.Add(e.text)
	}
	for _, name := range fullExamples {
		f.Add(readFile(f, name))
	}
	f.Add(long["block"](batchEntries + 1))
	f.Fuzz(func(t *testing.T, text string) {
		file, faults := parse(text)
		if (file == nil) == (len(faults) == 0) {
			t.Fatalf("got %v and %v", file, faults)
		}
		for _, fault := range faults {
			if fault.Pos.Line < 1 || fault.Pos.Column < 1 {
				t.Errorf("%s has no place", id(fault))
			}
		}
	})
}
