// Package law is the library of standard laws, constants and kinds of quantity.
//
// All of it is data: laws.txt has the equations, and kinds.txt what their letters
// stand for, how else they are spelled and which words describe them. The package knows
// no problem. It answers two questions about a student's text alone: which kinds of quantity
// a name may be ([KindsOf]), and which law an equation is ([Recognise]).
//
// The library is read on first use and never changes, so goroutines may share it.
package law

import (
	_ "embed"
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A Law is an equation that textbooks give. As a phrase it is its name.
type Law struct {
	ID       string
	Equation string // as calculator text
	// Fixed is set if no problem changes it, as one may make F = ma into F = 2ma.
	Fixed   bool
	Letters []Letter // in the order in which the equation first has them

	name   map[message.Language]string
	line   func() *notation.Line
	points func() [][]float64 // at which it holds
}

// A Letter is one of the quantities of a law.
type Letter struct {
	Text     string
	Kind     *Kind
	spelling notation.Spelling
}

// In returns the law's name.
func (l *Law) In(lang message.Language) string { return l.name[lang] }

// All returns the laws, in the order of their IDs.
func All() []*Law { return laws() }

// Find returns the law with an ID, or nil.
func Find(id string) *Law {
	if i, ok := slices.BinarySearchFunc(laws(), id, func(l *Law, id string) int { return strings.Compare(l.ID, id) }); ok {
		return laws()[i]
	}
	return nil
}

// Letter returns the law's letter that a text spells: θ for theta.
func (l *Law) Letter(text string) (string, bool) {
	i := slices.IndexFunc(l.Letters, func(letter Letter) bool { return letter.spelling == notation.SpellingOf(text) })
	if i < 0 {
		return "", false
	}
	return l.Letters[i].Text, true
}

// Written returns the law's equation with other names, or whole expressions, in place of some of its letters.
func (l *Law) Written(names map[string]string) string {
	return notation.Text(l.line().Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op != notation.Symbol || names[n.Name.Text] == "" {
			return nil
		}
		text := names[n.Name.Text]
		if strings.ContainsAny(text, "+-*/^ ") {
			text = "(" + text + ")"
		}
		return &notation.Node{Op: notation.Symbol, Name: &notation.Name{Text: text}}
	}))
}

//go:embed laws.txt
var lawsFile string

var laws = sync.OnceValue(func() (all []*Law) {
	for _, row := range table(lawsFile) {
		id, equation, letters, fixed, english, russian := row[0], row[1], row[2], row[3], row[4], row[5]
		l := &Law{ID: id, Equation: equation, Fixed: fixed != "", name: inBoth(english, russian)}
		for letter := range strings.FieldsSeq(letters) {
			text, kind, _ := strings.Cut(letter, ":")
			l.Letters = append(l.Letters, Letter{text, kinds().byID[kind], notation.SpellingOf(text)})
		}
		l.line, l.points = sync.OnceValue(l.read), sync.OnceValue(l.findPoints)
		all = append(all, l)
	}
	return all
})

func (l *Law) read() *notation.Line {
	var declared []*notation.Name
	for i, letter := range l.Letters {
		declared = append(declared, &notation.Name{ID: i, Text: letter.Text})
	}
	return must(notation.Read(l.Equation, must(notation.NewVocabulary(declared, notation.Options{}))))
}

// row returns the law's left side less its right, with the i-th letter in slot i.
func (l *Law) row() expr.Expr {
	sides := l.line().Chains[0].Sides
	return must(equate(sides[0], sides[1], func(name *notation.Name) int { return name.ID }))
}

// table returns the rows of one of the package's files, in the order of their first cells. The
// first false line of a run waits for it, and YAML is many times slower to read.
func table(file string) [][]string {
	r := csv.NewReader(strings.NewReader(file))
	r.Comma, r.Comment = '|', '#'
	rows := must(r.ReadAll())
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.TrimSpace(cell)
		}
	}
	slices.SortFunc(rows, slices.Compare)
	return rows
}

func inBoth(english, russian string) map[message.Language]string {
	return map[message.Language]string{message.English: english, message.Russian: russian}
}

// must is for what only a fault in the package's own files can break. The tests would find that.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// equate returns an equation between scalars, with each name in a slot of its own.
func equate(left, right *notation.Node, slotOf func(*notation.Name) int) (expr.Expr, error) {
	difference, err := expr.Lower(&notation.Node{Op: notation.Sub, Args: []*notation.Node{left, right}}, func(name *notation.Name) expr.Value {
		return expr.Scalar(expr.Variable(int32(slotOf(name))))
	})
	if err != nil {
		return nil, err
	}
	return difference.Cells[0], nil
}

// findPoints solves the law for one of its letters, with the others drawn at random.
func (l *Law) findPoints() (points [][]float64) {
	const wanted, mostDraws = 2, 200
	var tape expr.Tape
	row, random := l.row(), rand.New(rand.NewPCG(1, 2))
	for draw := 0; draw < mostDraws && len(points) < wanted; draw++ {
		x, slot := make([]float64, len(l.Letters)), int32(draw%len(l.Letters))
		for i, letter := range l.Letters {
			if x[i] = 0.3 + 0.6*random.Float64(); letter.Kind.ID == "count" {
				x[i] = float64(3 + random.IntN(9))
			}
		}
		if branches := expr.Isolate(row, slot); len(branches) > 0 {
			// A law with a minus sign may hold nowhere that all are positive.
			if x[slot] = tape.Eval(branches[0].Expr, x); (x[slot] > 0 || draw > mostDraws/2) && tape.Residual(row, x).Zero() {
				points = append(points, x)
			}
		}
	}
	return points
}
