package editor

import (
	"context"
	"net/http"
	"strings"

	"github.com/steptrace/steptrace/internal/author/blackboard"
	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const (
	blackboardURL = "/library/blackboard"

	maxBlackboard = 256 << 10
)

// A board is the page on which a problem is made from its solution. Like the editor, it keeps
// nothing between requests: every button posts the text, and is answered with what came of it.
type board struct {
	text string
	vary bool

	blackboard.Result
	refusal  message.Phrase
	exercise *tutor.Exercise // nil unless the text makes a problem
}

func (pages) openBlackboard(w http.ResponseWriter, r *http.Request) error {
	b := &board{}
	if r.URL.Query().Has("example") {
		b.text = message.New("blackboard.example").In(kit.Language(r.Context()))
	}
	return view.Render(w, r, http.StatusOK, b.page())
}

func (p pages) readBlackboard(w http.ResponseWriter, r *http.Request) error {
	ctx := r.Context()
	b := &board{text: r.PostFormValue("text"), vary: r.PostForm.Has("vary")}
	err := p.read(ctx, b)
	if err == nil && b.Form != nil && deed(r.PostFormValue("do")) == doSave {
		b.Form.Tests = nil // it holds these numbers and parts, and would fail at the first adjustment
		saved, _, failure := p.library.Save(ctx, kit.User(ctx), "", 0, b.Form)
		if err = failure; err == nil {
			http.Redirect(w, r, problemURL(saved.ID)+"?saved", http.StatusSeeOther)
			return nil
		}
	}
	status := http.StatusOK
	if err != nil {
		status, b.refusal = kit.Report(ctx, err)
	}
	return view.Render(w, r, status, b.page())
}

// read makes the board's problem, and draws a variant of it to show.
func (p pages) read(ctx context.Context, b *board) (err error) {
	b.Result, err = p.library.ReadBlackboard(ctx, kit.User(ctx), b.text, blackboard.Options{Language: kit.Language(ctx), Vary: b.vary})
	if err != nil || b.Form == nil {
		return err
	}
	compiled, err := tutor.Compile("", b.Form.Source(), nil)
	if err != nil {
		return err
	}
	trial, err := p.library.Try(ctx, compiled, 0, "")
	b.exercise = trial.Exercise
	return err
}

// line returns the text of a line, counted from 1.
func (b *board) line(number int) string {
	lines := strings.Split(b.text, "\n")
	return strings.TrimSpace(lines[min(number, len(lines))-1])
}

// rows is the height of the box, which shows all of the text.
func (b *board) rows() int {
	const least, most = 10, 30
	return min(max(strings.Count(b.text, "\n")+4, least), most)
}

// roleOf says where a quantity's value comes from.
func (b *board) roleOf(name tutor.Notation) message.Phrase {
	for _, g := range b.Form.Givens {
		switch {
		case g.Name != name.Name:
		case g.Draw == form.Range:
			return message.New("blackboard.role-range").With("from", g.From).With("to", strings.TrimSpace(strings.Replace(g.To+" "+name.Unit, " °", "°", 1)))
		default:
			return b.exercise.Fill(spec.Prose{Texts: map[message.Language]spec.Scalar{"": {Text: "{{" + g.Name + "}}"}}})
		}
	}
	if name.Sought {
		return message.New("blackboard.role-sought")
	}
	return message.Verbatim("")
}
