package moodle

import (
	"bytes"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

var update = flag.Bool("update", false, "rewrite the problems that the cases expect")

// A case is a question, then this line and its problem, and perhaps this line again and a student's steps as a saved test has them.
const divider = "⟶\n"

// A line such as "{a} 1..10/0: 3 7" in a case stands for a dataset: its range, its decimals and its items.
var shortDataset = regexp.MustCompile(`(?m)^\{(\w+)\} (\S+)\.\.(\S+)/(\d):(.*)$`)

func export(question string) []byte {
	return []byte("<quiz>" + shortDataset.ReplaceAllStringFunc(question, func(line string) string {
		found, items := shortDataset.FindStringSubmatch(line), ""
		for i, value := range strings.Fields(found[5]) {
			items += fmt.Sprintf("<dataset_item><number>%d</number><value>%s</value></dataset_item>", i+1, value)
		}
		return fmt.Sprintf(`<dataset_definitions><dataset_definition><name><text>%s</text></name><minimum><text>%s</text></minimum>
			<maximum><text>%s</text></maximum><decimals><text>%s</text></decimals><dataset_items>%s</dataset_items>
			</dataset_definition></dataset_definitions>`, found[1], found[2], found[3], found[4], items)
	}) + "</quiz>")
}

func convert(t *testing.T, data []byte) (Problem, error) {
	t.Helper()
	questions, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return questions[0].Convert(t.Context())
}

func TestQuestions(t *testing.T) {
	t.Parallel()
	const path = "testdata/questions.txtar"
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			sections := strings.Split(string(file.Data), divider)
			p, err := convert(t, export(sections[0]))
			got := fmt.Sprintln("refused:", err)
			if err == nil {
				got = string(p.Form.Source())
				for _, note := range p.Notes {
					got += "note: " + note.In(message.English) + "\n"
				}
			}
			if got != sections[1] && !*update {
				t.Errorf("got:\n%swant:\n%s", got, sections[1])
			}
			sections[1] = got
			if archive.Files[i].Data = []byte(strings.Join(sections, divider)); len(sections) > 2 && err == nil {
				play(t, p, sections[2])
			}
		})
	}
	if *update {
		if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// play tries each step as the first of an attempt.
func play(t *testing.T, p Problem, steps string) {
	t.Helper()
	compiled, err := tutor.Compile("", p.Form.Source(), p.Form.Folder(p.Picture))
	if err != nil {
		t.Fatal(err)
	}
	e, err := tutor.NewExercise(t.Context(), compiled, 0)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(steps) {
		want, err := spec.ParseExpectation(strings.TrimSpace(line))
		if err != nil {
			t.Fatal(err)
		}
		reply, err := e.Start().Step(t.Context(), want.Step.Text)
		if err != nil {
			t.Fatal(err)
		}
		if why := reply.Unexpected(want); why != nil {
			t.Errorf("%s: %s: %s", want.Step.Text, why.In(message.English), reply.Message.In(message.English))
		}
	}
}

func TestFormulasAreReadAsPHPReadsThem(t *testing.T) {
	t.Parallel()
	var wildcards table
	wildcards.add("a").wildcard = "{a}"
	for text, want := range map[string]float64{
		"-{a}**2":                  -9,
		"2**{a}**2":                512,
		"12/{a}/2 - 1 - 1":         0,
		"-7.9 % {a}":               -1,
		"fmod(7.5, {a})":           1.5,
		"round(1.005, 2)":          1.01,
		"round(-2.5)":              -3,
		"log(exp(2)) + log10(1e3)": 5,
		"log(81, {a})":             4,
		"MAX(1, {a}, 2)":           3,
		"rad2deg(atan2(1, -1))":    135,
		"sin(deg2rad(30)) * pi()":  math.Pi / 2,
	} {
		f, err := wildcards.parse(text)
		if got := f.value([]float64{3}); err != nil || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "{a}^2", "{a} +", "({a}", "{b}", "decbin({a})", "{a} > 2 ? 1 : 0", "pow(2)", "2 3", strings.Repeat("(", 5000)} {
		if _, err := wildcards.parse(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestAPhotographBecomesAPNG(t *testing.T) {
	t.Parallel()
	var photograph bytes.Buffer
	if err := jpeg.Encode(&photograph, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	p, err := convert(t, export(`<question type="numerical"><name><text>N</text></name><questiontext format="html">
		<text><![CDATA[How many? <img src="@@PLUGINFILE@@/my%20cat.jpg?time=1" alt="A cat">]]></text>
		<file name="my cat.jpg" encoding="base64">`+base64.StdEncoding.EncodeToString(photograph.Bytes())+`</file></questiontext>
		<answer fraction="100"><text>1</text></answer></question>`))
	if err != nil || !bytes.HasPrefix(p.Picture, []byte("\x89PNG")) || p.Form.Picture.Alt.EN != "A cat" {
		t.Errorf("got %+v, %v", p.Form.Picture, err)
	}
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	const statement = "Сколько секунд в одной минуте и сколько минут в часе?"
	text := `<?xml version="1.0" encoding="%s"?><quiz><question type="numerical"><questiontext><text>` + statement +
		`</text></questiontext><answer fraction="100"><text>60</text></answer></question></quiz>`
	windows, _ := charmap.Windows1251.NewEncoder().String(fmt.Sprintf(text, "windows-1251"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fmt.Sprintf(text, "UTF-16"))
	for _, data := range []string{windows, wide, "\ufeff" + fmt.Sprintf(text, "UTF-8")} {
		if p, err := convert(t, []byte(data)); err != nil || p.Form.Statement.EN != statement {
			t.Errorf("got %q, %v", p.Form.Statement.EN, err)
		}
	}
}

func TestFilesThatAreNoExports(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"":                          "moodle.not-export",
		"<html><p>no</html>":        "moodle.not-export",
		"<quiz>\n<question></quiz>": "moodle.broken",
		`<quiz><question type="category"/></quiz>`:                           "moodle.empty",
		"<quiz>" + strings.Repeat("<question/>", MaxQuestions+1) + "</quiz>": "moodle.many",
	} {
		_, err := Parse([]byte(data))
		if why, _ := errors.AsType[message.Message](err); why.ID != want {
			t.Errorf("%.40q: got %v, want %s", data, err, want)
		}
	}
}

// FuzzConvert checks that any question is either refused with a reason or made into a problem file.
func FuzzConvert(f *testing.F) {
	archive, err := txtar.ParseFile("testdata/questions.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files[:3] {
		question, _, _ := strings.Cut(string(file.Data), divider)
		f.Add(export(question))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		questions, _ := Parse(data)
		for _, q := range questions {
			p, err := q.Convert(t.Context())
			if _, refused := errors.AsType[message.Message](err); refused {
				continue
			}
			if _, err := spec.Parse("", p.Form.Source(), p.Form.Folder(p.Picture)); err != nil {
				t.Error(err)
			}
		}
	})
}
