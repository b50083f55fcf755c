package spec

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

var verdicts = []string{"correct", "unsupported", "suspicious", "incorrect", "invalid"}

// ParseExpectation reads a step and what is expected of it:
//
//	STEP => correct|unsupported ID… progress=0.5 score>=0.3 solved code=derived
//
// The last "=>" divides them, and a step without one is only played. "-" in place
// of the IDs expects no formula. The step's position is counted within text, as
// line 1. The error is a [message.Message].
func ParseExpectation(text string) (Expectation, error) {
	e, fault := expectation(Scalar{text, Position{1, 1}})
	if fault.ID != "" {
		return Expectation{}, fault
	}
	return e, nil
}

func expectation(line Scalar) (Expectation, message.Message) {
	step, expected := strings.TrimLeftFunc(line.Text, unicode.IsSpace), ""
	line.Pos.Column += utf8.RuneCountInString(line.Text[:len(line.Text)-len(step)])
	arrow := strings.LastIndex(step, "=>")
	if arrow >= 0 {
		step, expected = step[:arrow], step[arrow+len("=>"):]
	}
	e, words := Expectation{Step: Scalar{strings.TrimSpace(step), line.Pos}}, strings.Fields(expected)
	if e.Step.Text == "" || arrow >= 0 && len(words) == 0 {
		return e, message.New("spec.want-expectation")
	}
	if arrow < 0 {
		return e, message.Message{}
	}
	e.Verdicts = strings.Split(words[0], "|")
	for _, verdict := range e.Verdicts {
		if !slices.Contains(verdicts, verdict) {
			return e, notOneOf(verdict, verdicts)
		}
	}
	for _, word := range words[1:] {
		if !e.add(word) {
			return e, message.New("spec.unknown-expectation").With("word", word)
		}
	}
	return e, message.Message{}
}

var boundPattern = lazyregexp.New(`^(progress|score)([<>]=?|=)(.*)$`)

// String returns the bound as it is written.
func (b Bound) String() string { return b.Of + b.Relation + strconv.FormatFloat(b.Limit, 'f', -1, 64) }

// add takes in one word after the verdict, and reports whether it makes sense.
func (e *Expectation) add(word string) bool {
	if parts := boundPattern.FindStringSubmatch(word); parts != nil {
		limit, ok := fraction(parts[3])
		e.Bounds = append(e.Bounds, Bound{parts[1], parts[2], limit})
		return ok && 0 <= limit && limit <= 1
	}
	switch name, value, assigns := strings.Cut(word, "="); {
	case assigns:
		e.Code = value
		return name == "code" && value != ""
	case word == "solved" || word == "unsolved":
		e.Solved = new(word == "solved")
	case word != "-":
		e.Formulas = append(e.Formulas, word)
	case e.Formulas == nil:
		e.Formulas = []string{}
	}
	return true
}

func (r *reader) test(n *node) Test {
	c := r.record(n, testKeys)
	t := Test{
		Pos:  n.Pos,
		Name: r.scalar(c.get("name")).Text,
		Seed: r.whole(c.get("seed"), 0, math.MaxUint64),
		Each: r.boolean(c.get("each")),
	}
	for _, line := range r.steps(r.require(c, "steps")) {
		e, fault := expectation(line)
		if fault.ID != "" {
			r.fault(line.Pos, fault)
		}
		t.Steps = append(t.Steps, e)
	}
	return t
}

// steps reads a list of steps, or a text with one on each line.
func (r *reader) steps(n *node) []Scalar {
	if n.is(scalarKind) {
		return r.stepLines(n)
	}
	var steps []Scalar
	for _, item := range r.list(n) {
		if item.isUnquoted() && r.hidesExpectation(item) {
			r.fault(item.Pos, message.New("spec.remark-in-step"))
		}
		if step := r.scalar(item); step.Text != "" {
			steps = append(steps, step)
		}
	}
	return steps
}

// hidesExpectation reports whether YAML took a step's remark, and the expectation after it, for a comment.
func (r *reader) hidesExpectation(step *node) bool {
	next := r.skipSpaces(step.end)
	return r.at(next) == '#' && strings.Contains(r.restOfLine(next), "=>") && !strings.Contains(step.Text, "=>")
}

func (r *reader) stepLines(n *node) []Scalar {
	if folds := n.style == token.FoldedType || n.isUnquoted(); folds && n.end > r.lineEnd(n.start) {
		r.fault(n.Pos, message.New("spec.folded-steps"))
		return nil
	}
	if strings.Count(n.Text, "\n") >= MaxEntries {
		r.fault(n.Pos, withNumber(message.New("spec.too-long"), "limit", MaxEntries))
		return nil
	}
	var steps []Scalar
	for i, line := range strings.Split(n.Text, "\n") {
		if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
			continue
		}
		place := n.Pos
		if n.style == token.LiteralType {
			place.Line += i
		}
		steps = append(steps, Scalar{line, place})
	}
	return steps
}
