// Package worksheet reads a page of exercises, as a teacher pastes it from a word processor,
// a PDF, a web page or a LaTeX file, into tasks.
//
//	Quadratics                               the title
//	Name: ________                           left out
//	1. Solve for x:                          an instruction
//	   a) x² = 9   b) x² − 5x = 0   [2]      1a and 1b, "Solve for x: x² = 9" and so on
//	2. Factorise x² − 4                      2, with a verb of its own
//
// The text is made plain (plain.go, latex.go), cut into cells at its labels (cell.go), and the
// cells are told apart (read.go). Every line ends up somewhere in the [Sheet], and a line that may
// be an exercise is one, so that [Check] tells the teacher what is wrong with it.
package worksheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
)

// The limits of a worksheet.
const (
	MaxBytes     = 100_000
	MaxLines     = 2_000
	MaxExercises = 100
)

// A Sheet is what a worksheet holds.
type Sheet struct {
	Title     string   // may be empty
	Notes     []string // words for the students that belong to no exercise
	Exercises []Exercise
	LeftOut   []string // such as the line for a name, and the answers
}

// An Exercise is one task of a sheet, though it may be unreadable.
type Exercise struct {
	Label string // "3b"
	Line  int    // of the text, from 1
	Task  string
	// Ask is its heading, if that says more than the task does.
	Ask   string
	Marks float64 // 0 if the sheet does not say
	// Guessed is set if x2 was taken for x², since a paste often flattens powers.
	Guessed bool
}

// Read reads a worksheet. The error is a [message.Message]: it is too long, or has no exercise.
func Read(text string) (Sheet, error) {
	tooLong := message.New("worksheet.too-long").With("limit", strconv.Itoa(MaxBytes/1000)).With("lines", strconv.Itoa(MaxLines))
	if len(text) > MaxBytes {
		return Sheet{}, tooLong
	}
	rows := rowsOf(strings.Split(withoutLaTeX(plain(text)), "\n"))
	if len(slices.Concat(rows...)) > MaxLines {
		return Sheet{}, tooLong
	}
	sheet := read(rows)
	switch n := len(sheet.Exercises); {
	case n == 0:
		return Sheet{}, message.New("worksheet.empty")
	case n > MaxExercises:
		return Sheet{}, TooMany()
	}
	return sheet, nil
}

// TooMany is the refusal of more than [MaxExercises].
func TooMany() message.Message {
	return message.New("worksheet.too-many").With("limit", strconv.Itoa(MaxExercises))
}

// File returns the problem file of an exercise, named after the sheet that it is from.
func (e Exercise) File(title string, variants []string) []byte {
	f := form.Form{Kind: form.Task, Task: e.Task, Statement: form.Text{EN: e.Ask}, Variants: strings.Join(variants, "\n")}
	if title = strings.TrimSpace(title); title != "" {
		f.Title.EN = strings.TrimSuffix(title+", "+e.Label, ", ")
	}
	return f.Source()
}
