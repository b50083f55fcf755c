package form

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// An anchor is a note, with the line of the file at which its row starts.
type anchor struct {
	line int
	note *Note
}

var allowance = lazyregexp.New(`(?:^|#)[\s\pZ]*lint:[\s\pZ]*allow(.*)`)

// takeComments gives each comment to the row that it stands beside, or else to the one after it.
func (f *Form) takeComments(file *spec.File, source []byte) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(charset.Unicode(source).Decode(source))
	lines, anchors := strings.Split(text, "\n"), f.anchors(file)
	heading := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) && !isComment(line) })
	for i, comment := range comments(text, lines, file.Tests) {
		if isBlank(comment) {
			continue
		}
		next, _ := slices.BinarySearchFunc(anchors, i+2, func(a anchor, line int) int { return a.line - line })
		opensSection := strings.HasSuffix(strings.TrimSpace(strings.TrimSuffix(lines[i], "#"+comment)), ":") && lines[i][0] != ' '
		note := &f.Note
		switch {
		case i < heading:
		case !isComment(lines[i]) && !opensSection || isAmongSteps(i+1, file.Tests):
			note = anchors[next-1].note
		case next < len(anchors):
			note = anchors[next].note
		}
		if match := allowance.FindStringSubmatch(comment); match != nil && !isComment(lines[i]) {
			note.Allow = strings.Join(strings.Fields(note.Allow+" "+strings.ReplaceAll(match[1], ",", " ")), " ")
			comment = strings.TrimSuffix(comment, match[0])
		}
		note.Comment = strings.TrimSpace(note.Comment + "\n" + strings.TrimSpace(comment))
	}
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func isAmongSteps(line int, tests []spec.Test) bool {
	return slices.ContainsFunc(tests, func(t spec.Test) bool {
		return len(t.Steps) > 0 && t.Pos.Line < line && line < t.Steps[len(t.Steps)-1].Step.Pos.Line
	})
}

// comments returns what follows the # on each line, those in a block of steps too.
func comments(text string, lines []string, tests []spec.Test) []string {
	found := make([]string, len(lines))
	for _, tk := range lexer.Tokenize(text) {
		if tk.Type == token.CommentType && 1 <= tk.Position.Line && tk.Position.Line <= len(lines) {
			found[tk.Position.Line-1] = tk.Value
		}
	}
	for i, line := range lines {
		if isComment(line) && isAmongSteps(i+1, tests) {
			_, found[i], _ = strings.Cut(line, "#")
		}
	}
	return found
}

// anchors returns the notes in order of place. The first is the form's own, at line 0.
func (f *Form) anchors(file *spec.File) []anchor {
	all := []anchor{{0, &f.Note}, {file.Title.Pos.Line, &f.Note}, {file.Statement.Pos.Line, &f.Note}}
	add := func(at spec.Position, note *Note) { all = append(all, anchor{at.Line, note}) }
	if file.Picture != nil {
		add(file.Picture.Pos, &f.Note)
	}
	if file.Task != nil {
		add(file.Task.Line.Pos, &f.Note)
	}
	for _, name := range soughtBesideParts(file) {
		add(name.Pos, &f.Note)
	}
	for i, q := range file.Quantities {
		add(q.Name.Pos, &f.Quantities[i].Note)
	}
	for i, g := range file.Givens {
		add(g.Name.Pos, &f.Givens[i].Note)
	}
	question := func(q *spec.Question, c *spec.Choice, answers []Answer, choice *Options) {
		for i := 0; q != nil && i < len(q.Answers); i++ {
			add(q.Answers[i].Formula.Pos, &answers[i].Note)
		}
		if c != nil {
			add(c.Pos, &choice.Note)
		}
	}
	for i, p := range file.Parts {
		add(p.Pos, &f.Parts[i].Note)
		question(p.Question, p.Choice, f.Parts[i].Answers, &f.Parts[i].Choice)
	}
	for i, formula := range file.Formulas {
		add(formula.ID.Pos, &f.Formulas[i].Note)
	}
	for i, s := range file.Stated {
		add(s.Pos, &f.Stated[i].Note)
	}
	for i, m := range file.Mistakes {
		add(m.InsteadOf.Pos, &f.Mistakes[i].Note)
	}
	question(file.Question, file.Choice, f.Answers, &f.Choice)
	for i, t := range file.Tests {
		add(t.Pos, &f.Tests[i].Note)
	}
	slices.SortStableFunc(all, func(a, b anchor) int { return a.line - b.line })
	return all
}
