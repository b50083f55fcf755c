package notation

import "github.com/steptrace/steptrace/internal/message"

// Formula returns a line for a message: as some text has it, and on a page typeset,
// in the reader's units. A nil line leaves just the text.
func Formula(text string, line *Line) message.Formula {
	return message.Formula{Text: text, LaTeX: func(lang message.Language) string {
		if line == nil {
			return ""
		}
		return LaTeX(line.In(lang))
	}}
}

// Formula returns a text for a message. It is read only if a page is to show it.
func (v *Vocabulary) Formula(text string) message.Formula {
	return message.Formula{Text: text, LaTeX: func(lang message.Language) string {
		line, err := Read(text, v)
		if err != nil {
			return ""
		}
		return LaTeX(line.In(lang))
	}}
}

// Formula returns an expression for a message.
func (n *Node) Formula() message.Formula {
	return message.Formula{Text: n.Text(), LaTeX: func(lang message.Language) string { return n.In(lang).LaTeX() }}
}

// Formula returns a name for a message.
func (n *Name) Formula() message.Formula {
	return message.Formula{Text: n.Text, LaTeX: func(message.Language) string { return latexName(n) }}
}

// LetterFormula returns a name that is known only by its text, for a message.
func LetterFormula(text string) message.Formula { return (&Name{Text: text}).Formula() }
