package spec

import (
	"fmt"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// A Fault is something wrong at one place in a problem file, and how to mend it.
type Fault struct {
	Path    string
	Pos     Position
	Message message.Phrase
}

// In words the fault as "file:line:column: what is wrong and how to mend it".
func (f Fault) In(lang message.Language) string {
	return fmt.Sprintf("%s:%d:%d: %s", f.Path, max(f.Pos.Line, 1), max(f.Pos.Column, 1), f.Message.In(lang))
}

// Faults is all that is wrong with a file.
type Faults []Fault

// In words the faults, one to a line.
func (fs Faults) In(lang message.Language) string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.In(lang)
	}
	return strings.Join(lines, "\n")
}

func (fs Faults) Error() string { return fs.In(message.English) }
