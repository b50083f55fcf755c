package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/steptrace/steptrace/internal/cli/plain"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

const (
	margin       = "     " // as wide as a line number and its gap
	longestShown = 300     // runes of a step
)

// A transcript writes a checker's responses for a person to read.
type transcript struct {
	*checker
	view     tutor.View
	out      io.Writer
	colour   palette
	width    int
	progress float64 // as last drawn
}

func (a *app) transcript(c *checker) *transcript {
	return &transcript{checker: c, view: c.exercise.View(), out: a.stdout, colour: a.palette(a.stdout), width: lineWidth(a.stdout)}
}

// A look is how a verdict is shown. Its mark and its word do without colour.
type look struct {
	mark  string
	word  message.Message
	style style
}

func lookOf(name string) look {
	switch name {
	case verdict.Correct.String():
		return look{"✓", message.New("cli.correct"), green}
	case verdict.Unsupported.String():
		return look{"○", message.New("cli.unsupported"), yellow}
	case verdict.Suspicious.String():
		return look{"~", message.New("cli.suspicious"), yellow}
	case verdict.Incorrect.String():
		return look{"✗", message.New("cli.incorrect"), red}
	}
	return look{"!", message.New("cli.invalid"), magenta}
}

func (l look) In(lang message.Language) string { return l.mark + " " + l.word.In(lang) }

// entry writes a line of a file under its number, and the response to it.
func (t *transcript) entry(number int, r *response) error {
	label := t.colour.paint(faint, fmt.Sprintf("%-*d ", len(margin)-1, number))
	return t.write(label + t.quote(r) + t.reply(r))
}

// followUp writes the response to a line that is still on the screen.
func (t *transcript) followUp(r *response) error {
	if r.Span == nil {
		return t.write(t.reply(r))
	}
	return t.write(margin + t.quote(r) + t.reply(r))
}

// quote repeats a step and underlines what is at fault. Of a long one it shows the part around that.
func (t *transcript) quote(r *response) string {
	step, room := []rune(oneLine(r.Step)), min(t.width-len(margin), longestShown)
	if r.Span == nil {
		return t.colour.paint(bold, shorten(string(step), longestShown)) + "\n"
	}
	start := min(r.Span.Start, len(step))
	if len(step) > room && start > room/2 {
		cut := start - room/2
		step = append([]rune{'…'}, step[cut+1:]...)
		start -= cut
	}
	step = []rune(shorten(string(step), room))
	end := min(start+max(r.Span.End-r.Span.Start, 0), len(step))
	before, fault, after := string(step[:start]), string(step[start:end]), string(step[end:])
	tint := lookOf(r.Verdict).style
	return t.colour.paint(bold, before) + t.colour.paint(bold+";"+tint, fault) + t.colour.paint(bold, after) + "\n" +
		margin + strings.Repeat(" ", columns(before)) + t.colour.paint(tint, strings.Repeat("^", max(columns(fault), 1))) + "\n"
}

func (t *transcript) reply(r *response) string {
	if r.Verdict == "" {
		return t.hint(r) + "\n"
	}
	look := lookOf(r.Verdict)
	text := t.headed(look.In(t.lang), look.style, plain.Prose(r.Message))
	if read := t.reading(r); read != "" && !isAsTyped(read, r) {
		text += t.note(message.New("cli.read-as").With("line", shorten(read, longestShown)))
	}
	if len(r.Formulas) > 0 {
		text += t.note(message.New("cli.shows").With("formulas", strings.Join(r.Formulas, ", ")))
	}
	if len(r.Rules) > 0 {
		text += t.note(message.New("cli.moves").With("rules", strings.Join(r.Rules, ", ")))
	}
	if r.Explanation != "" && r.Explanation != r.Message {
		text += t.note(message.Verbatim(r.Explanation))
	}
	if r.Progress > t.progress {
		text += margin + bar(t.colour, r.Progress) + " " + percent(r.Progress) + "\n"
	}
	if !t.each {
		t.progress = r.Progress
	}
	return text + "\n"
}

// reading is the line as it was read, or "". Blanks have no spelling as calculator text.
func (t *transcript) reading(r *response) string {
	switch {
	case r.read == nil:
		return ""
	case t.view.PromptOf(r.Part).Choice != nil:
		_, options := t.exercise.Picked(r.Part, r.Step)
		var words message.List
		for _, o := range options {
			words = append(words, o.Text)
		}
		return plain.Prose(words.In(t.lang))
	case t.view.PromptOf(r.Part).Blanks > 0:
		return plain.Formula(notation.LaTeX(r.read))
	}
	return notation.Text(r.read)
}

func (t *transcript) hint(r *response) string {
	heading := message.New("cli.hint")
	if r.Step == tutor.AskPlan {
		heading = message.New("cli.plan")
	}
	words := plain.Prose(r.Hint)
	text := t.headed(heading.In(t.lang), cyan, words)
	if !strings.Contains(words, r.Reveal) {
		text += t.note(message.New("cli.type-back").With("step", r.Reveal))
	}
	return text
}

// headed is a paragraph that starts with a heading in colour.
func (t *transcript) headed(heading string, s style, text string) string {
	heading += ":"
	paragraph := wrap(heading+" "+printable(text), margin, t.width)
	return strings.Replace(paragraph, heading, t.colour.paint(s, heading), 1) + "\n"
}

func (t *transcript) note(phrase message.Phrase) string {
	return t.colour.paint(faint, wrap(printable(phrase.In(t.lang)), margin, t.width)) + "\n"
}

// summary writes what the attempt has earned. With --each there is no one attempt to sum up.
func (t *transcript) summary() error {
	if t.each {
		return nil
	}
	score, progress := t.attempt.Score(), t.attempt.Progress()
	var rows table
	heading := func(m message.Message) cell { return cell{m.In(t.lang), bold} }
	rows.add(heading(message.New("cli.progress")), cell{text: percent(progress)}, cell{solvedOrNot(t.attempt.Solved()).In(t.lang), faint})
	for _, part := range score.Parts {
		marks := message.New("cli.marks").With("earned", decimal(part.Earned)).With("marks", decimal(part.Marks))
		rows.add(heading(message.New("cli.part").With("label", part.Label)), cell{text: marks.In(t.lang)})
	}
	rows.add(heading(message.New("cli.score")), cell{text: percent(score.Value)})
	return t.write(rows.render(t.colour, "") + wrap(printable(score.Explanation.In(t.lang)), "", t.width) + "\n")
}

func (t *transcript) write(text string) error {
	_, err := io.WriteString(t.out, text)
	return err
}

func solvedOrNot(solved bool) message.Message {
	if solved {
		return message.New("cli.solved")
	}
	return message.New("cli.unsolved")
}

// isAsTyped reports whether a reading says nothing new. Spaces and a part's label are no news,
// and nor are the signs of products in a task, where every letter is a name of its own.
func isAsTyped(read string, r *response) bool {
	bare := func(text string) string {
		if r.Rules != nil {
			text = strings.ReplaceAll(text, "*", "")
		}
		return strings.Join(strings.Fields(text), "")
	}
	_, unlabelled, labelled := strings.Cut(r.Step, ")")
	return bare(read) == bare(r.Step) || r.Part != "" && labelled && (unlabelled == "" || bare(read) == bare(unlabelled))
}
