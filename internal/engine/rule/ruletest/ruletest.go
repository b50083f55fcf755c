// Package ruletest draws random textbook tasks, for property tests.
package ruletest

import (
	_ "embed"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/term"
)

//go:embed tasks.txt
var templates string

// A Task is a line of text that package task reads, and its topic, such as "quadratic".
type Task struct{ Topic, Line string }

// Tasks returns so many tasks, the same for the same seed. They take the kinds of task in turn,
// so [Kinds] of them hold one of each.
func Tasks(seed uint64, count int) []Task {
	random := rand.New(rand.NewPCG(seed, 0)) //nolint:gosec // A test must be repeatable.
	kinds := kinds()
	tasks := make([]Task, count)
	for i := range tasks {
		kind := kinds[i%len(kinds)]
		tasks[i] = Task{kind.Topic, fill(kind.Line, random)}
	}
	return tasks
}

// Kinds returns the number of kinds of task.
func Kinds() int { return len(kinds()) }

func kinds() (all []Task) {
	topic := ""
	for line := range strings.Lines(templates) {
		line = strings.TrimSpace(line)
		if name, isHeading := strings.CutPrefix(line, "== "); isHeading {
			topic = name
		} else if line != "" && line[0] != '#' {
			all = append(all, Task{topic, line})
		}
	}
	return all
}

var (
	placeholder = regexp.MustCompile(`\{[^}]*\}`)
	timesOne    = regexp.MustCompile(`([ (|-])1([a-z(])`)
	signs       = strings.NewReplacer("+ -", "- ", "- -", "+ ")
)

// fill draws the numbers of a template until none of its placeholders is zero.
func fill(template string, random *rand.Rand) string {
	for {
		values := map[string]float64{}
		small, signed := random.Perm(4), random.Perm(7)
		for i, letter := range []string{"a", "b", "c"} {
			values[letter] = float64(2 + small[i])
		}
		for i, letter := range []string{"p", "q", "r"} {
			values[letter] = float64((1 + signed[i]) * (1 - 2*random.IntN(2)))
		}
		usable := true
		line := placeholder.ReplaceAllStringFunc(template, func(text string) string {
			value := term.MustParse(strings.Trim(text, "{}")).Float(func(letter string) float64 { return values[letter] })
			usable = usable && value != 0
			return strconv.FormatFloat(value, 'g', 12, 64)
		})
		if usable {
			return timesOne.ReplaceAllString(signs.Replace(line), "$1$2")
		}
	}
}
