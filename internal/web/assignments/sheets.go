package assignments

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/drawing"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// batch is the most students on one page of sheets, each of whom has their own copy of every picture.
const batch = 40

// A side is what is printed of a sheet.
type side string

const (
	problemsSide  side = ""
	answersSide   side = "answers"
	solutionsSide side = "solutions"
)

// A printout is some students' sheets, or the key to them.
type printout struct {
	assignment.Roll // with the lines that were asked for, in every batch
	side            side
	student         string // whose sheet alone was asked for; may be empty
	first           int    // the place among the lines of the first sheet
	sheets          []assignment.Sheet
}

func sheetsURL(id assignment.ID) string { return view.AssignmentURL(id) + "/sheets" }

func (p Pages) sheets(w http.ResponseWriter, r *http.Request) error {
	ctx, query := r.Context(), r.URL.Query()
	roll, err := p.Assignments.Roll(ctx, kit.User(ctx), idOf(r))
	if err != nil {
		return err
	}
	out := &printout{Roll: roll, student: query.Get("student")}
	if key := side(query.Get("key")); key == answersSide || key == solutionsSide {
		out.side = key
	}
	if out.student != "" {
		out.Lines = slices.DeleteFunc(out.Lines, func(l assignment.Line) bool { return string(l.Student.ID) != out.student })
	}
	if from := readCount(query.Get("from")); from > 0 && from < len(out.Lines) {
		out.first = from
	}
	for _, line := range out.Lines[out.first:min(out.first+batch, len(out.Lines))] {
		sheet, err := p.Assignments.Sheet(ctx, out.Roll, line)
		if err != nil {
			return err
		}
		out.sheets = append(out.sheets, sheet)
	}
	return view.Render(w, r, http.StatusOK, out.page())
}

func (out *printout) link(label message.Phrase, s side, first int) view.Link {
	query := url.Values{"key": {string(s)}, "from": {count(first)}, "student": {out.student}}
	return view.Link{Label: label, URL: sheetsURL(out.ID) + "?" + query.Encode(), Current: s == out.side && first == out.first}
}

func (out *printout) sides() []view.Link {
	return []view.Link{
		out.link(message.New("homework.side-problems"), problemsSide, out.first),
		out.link(message.New("homework.side-answers"), answersSide, out.first),
		out.link(message.New("homework.side-solutions"), solutionsSide, out.first),
	}
}

func (out *printout) batches() (links []view.Link) {
	for first := 0; first < len(out.Lines); first += batch {
		label := strconv.Itoa(first+1) + "–" + strconv.Itoa(min(first+batch, len(out.Lines)))
		links = append(links, out.link(message.Verbatim(label), out.side, first))
	}
	return links
}

// terms are what a sheet says under its student's name.
func (out *printout) terms(line assignment.Line) message.List {
	terms := message.List{message.Verbatim(out.Class.Name), worth(line.Points)}
	if limit := out.LimitFor(line.Paper); limit > 0 {
		terms = append(terms, minutes(limit))
	} else if due := out.DueFor(line.Paper); !due.IsZero() {
		terms = append(terms, message.New("homework.due-on").WithPhrase("time", view.Moment(due.In(out.Class.Location()))))
	}
	return terms
}

// keyAnswers returns answers as a key has them: each read for typesetting, unless
// it is a pick, and the blanks of one part together in the formula that they fill.
func keyAnswers(e *tutor.Exercise, answers []tutor.WorkedLine) (key []tutor.WorkedLine) {
	for _, answer := range answers {
		text := answer.Text.In(message.English)
		if answer.Line == nil && !strings.Contains(text, "#") {
			if _, blank, ok := strings.Cut(text, "?"); ok && !strings.HasPrefix(blank, "1 ") { // it goes on from the blank before
				key, answer = key[:len(key)-1], key[len(key)-1]
				text = answer.Text.In(message.English) + "; ?" + blank
			}
			answer.Text, answer.Line = message.Verbatim(text), e.NewReader().Preview(text).Line
		}
		key = append(key, answer)
	}
	return key
}

// inWords calls the formulas of a solution what students know them by, and not by their IDs.
func inWords(e *tutor.Exercise, solution tutor.Solution) tutor.Solution {
	for _, f := range e.File.Formulas {
		for _, step := range solution.Steps {
			for i, line := range step {
				switch {
				case line.Name != message.Verbatim(f.ID.Text):
				case f.About.Texts != nil:
					step[i].Name = e.Fill(f.About)
				case drawing.Nameless(f):
					step[i].Name = nil
				}
			}
		}
	}
	return solution
}
