package course

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/problems"
)

func TestEveryProblemOfTheBankIsInOneUnit(t *testing.T) {
	places := map[string]int{}
	for _, c := range syllabus() {
		texts := []words{c.Title, c.About}
		for _, u := range c.Units {
			texts = append(texts, u.Title)
			for _, name := range u.Problems {
				places[name]++
			}
		}
		for _, text := range texts {
			for _, lang := range message.Languages() {
				if text.In(lang) == "" {
					t.Errorf("%s: %v has no %s", c.ID, text, lang)
				}
			}
		}
	}
	files, _ := fs.Glob(problems.FS, "*.yaml")
	for _, file := range files {
		name := strings.TrimSuffix(file, ".yaml")
		if places[name] != 1 {
			t.Errorf("courses.yaml names %s %d times, want once", name, places[name])
		}
		delete(places, name)
	}
	for name := range places {
		t.Errorf("courses.yaml names %s, which is not in the bank", name)
	}
}

// filed is "name" or "name/topic".
type filed string

func (f filed) Filing() (name, topic string) {
	name, topic, _ = strings.Cut(string(f), "/")
	return name, topic
}

func TestArrange(t *testing.T) {
	var got []string
	for _, c := range Arrange([]filed{"kettle", "b/heat", "chain-rule", "loose", "a/heat", "power-rule", "c/Revision"}) {
		for _, u := range c.Units {
			got = append(got, fmt.Sprint(c.Heading(u).In(message.English), " ", u.Problems))
		}
	}
	const want = `Revision [c/Revision]
Heat [a/heat b/heat]
Other problems [loose]
Calculus · Derivatives [power-rule chain-rule]
Physics · Heat and gases [kettle]`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
