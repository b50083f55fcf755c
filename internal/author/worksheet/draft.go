package worksheet

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A draft is an exercise that later rows may add to.
type draft struct {
	path    []*node
	heading *heading // may be nil
	topic   string
	text    string
	isWords bool // it has no formula of its own
	line    int
	marks   float64 // besides those of its node
}

func (d *draft) node() *node { return d.path[len(d.path)-1] }

var (
	relation = lazyregexp.New(`[^=<>≤≥\s].*(?:[=<>≤≥]|\\[lg]eq?\b).*[^=<>≤≥\s]`)
	// goesOn opens a line that cannot start an exercise.
	goesOn = lazyregexp.New(`^(?:[=+×·]|(?:where|when|for|if|при|где|если)\s.*[=<>≤≥])`)
)

const nextEquation = "; "

// jointWith returns what stands between an exercise and a text, if that is its next equation or the rest of its line.
func (d *draft) jointWith(text string, spaced bool) (joint string, ok bool) {
	hasOwnLabel := d.node().label.exists() && d.node().heading == nil
	switch h, _ := headingOf(text); {
	case text == "" || d.text == "" && h == nil:
		return "", true
	case d.isWords && d.node().heading != nil || len(d.text) > notation.MaxRunes:
		return "", false
	case h != nil || task.HasOrder(text):
		return "", false
	case relation.MatchString(tidy(d.text)) && relation.MatchString(tidy(text)) && wordsIn(text) == 0:
		isSystem := d.heading != nil && d.heading.instruction != nil && d.heading.instruction.OfSystems
		return nextEquation, !spaced && (hasOwnLabel || isSystem && (d.node().label.exists() || !strings.Contains(d.text, "="))) || d.lacksEquations()
	case spaced:
		return "", false
	default:
		isSentence := hasOwnLabel && wordsIn(d.text) > 3 && !strings.ContainsAny(d.text[len(d.text)-1:], ".?") && unicode.IsLower([]rune(text)[0])
		return " ", endsWithSign.MatchString(d.text) && hasMathematics(text) && (hasOwnLabel || !strings.HasSuffix(d.text, "=")) || goesOn.MatchString(text) || isSentence
	}
}

func (d *draft) extend(joint, text string) {
	if joint == nextEquation {
		d.text = tidy(d.text)
	}
	d.text += joint + text
	d.isWords = d.isWords && (text == "" || !hasMathematics(d.text))
}

// lacksEquations reports whether an exercise is to be solved for more letters than it has equations.
func (d *draft) lacksEquations() bool {
	line := d.task(tidy(d.text))
	if !task.HasOrder(line) {
		line = "solve " + line
	}
	t, err := task.Parse(line)
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return fault.Message.ID == "task.which-unknown"
	}
	return err == nil && t.Verb == task.Solve && len(t.Unknowns) > len(t.Subject.Conditions())
}

// task returns the draft's text with the verb that it is meant to have.
func (d *draft) task(text string) string {
	switch h := d.heading; {
	case d.isWords || task.HasOrder(text) || imperative.MatchString(text) || wordsIn(text) > 3:
		return text
	case h != nil && h.instruction != nil:
		return h.instruction.On(text)
	case h != nil:
		return strings.TrimRight(h.text, ".: ") + ": " + text
	}
	verb, implied := task.ImpliedVerb(text)
	switch isFunction := namesFunction.MatchString(text); {
	case d.topic != "" && (!implied || isFunction || verb == task.Evaluate && !operator.MatchString(text)):
		return d.topic + ": " + text
	case implied:
		return verb.String() + " " + text
	}
	return text
}

var (
	namesFunction = lazyregexp.New(`^(?:y|\pL\(\pL\))\s*=`)
	operator      = lazyregexp.New(`d/d|\{d\}|['′∫]|lim|\\int`)
)

// label joins those above the draft: 3, b and ii make "3b(ii)".
func (d *draft) label() (label string) {
	for _, n := range d.path {
		switch text := n.label.text; {
		case label == "" || text == "":
			label += text
		case strings.HasPrefix(text, label+"."):
			label = text
		case isDigit(text[0]):
			label += "." + text
		case !isDigit(label[len(label)-1]):
			label += "(" + text + ")"
		default:
			label += text
		}
	}
	return label
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// points returns the draft's marks, or its share of those that are nearest above it.
func (d *draft) points(all []*draft) float64 {
	for _, n := range slices.Backward(d.path) {
		if d.marks > 0 || n.each && n.marks > 0 {
			return cmp.Or(d.marks, n.marks)
		}
		if n.marks > 0 {
			sharing := slices.DeleteFunc(slices.Clone(all), func(other *draft) bool { return !slices.Contains(other.path, n) })
			return math.Round(100*n.marks/float64(len(sharing))) / 100
		}
	}
	return 0
}

// exercisesOf finishes some drafts, and gives each a label of its own.
func exercisesOf(drafts []*draft) (exercises []Exercise) {
	sortColumns(drafts)
	taken := map[string]int{}
	for i, d := range drafts {
		text := tidy(d.text)
		e := Exercise{Label: cmp.Or(d.label(), strconv.Itoa(i+1)), Line: d.line, Task: d.task(text), Marks: d.points(drafts)}
		if guess := withPowers(text); guess != text && !isReaction(e.Task) {
			e.Task, e.Guessed = d.task(guess), true
		}
		if taken[e.Label]++; taken[e.Label] > 1 {
			e.Label += " (" + strconv.Itoa(taken[e.Label]) + ")"
		}
		if h := d.heading; h != nil && h.instruction != nil && h.instruction.Partial && !task.HasOrder(text) {
			e.Ask = h.text
		}
		exercises = append(exercises, e)
	}
	return exercises
}

// isReaction reports whether a task is of chemistry, where the 2 of Ca(OH)2 is no power.
func isReaction(line string) bool {
	t, err := task.Parse(line)
	return err == nil && t.Verb == task.Balance
}

// sortColumns puts in order the exercises that were numbered down the columns, and read across them.
func sortColumns(drafts []*draft) {
	for len(drafts) > 0 {
		first, places := drafts[0], []int{}
		for _, d := range drafts {
			l := d.node().label
			if l.style != first.node().label.style || !slices.Equal(d.path[:len(d.path)-1], first.path[:len(first.path)-1]) ||
				slices.Contains(places, l.place) || strings.Contains(l.text, ".") && d != first {
				break
			}
			places = append(places, l.place)
		}
		slices.SortStableFunc(drafts[:len(places)], func(a, b *draft) int { return a.node().label.place - b.node().label.place })
		drafts = drafts[len(places):]
	}
}
