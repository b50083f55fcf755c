// Package law is the library of standard laws, constants and kinds of quantity.
//
// All of it is data: laws.yaml has the equations, and kinds.yaml what their letters
// stand for, how else they are spelled and which words describe them. The package knows
// no problem. It answers two questions about a student's text alone: which kinds of quantity
// a name may be ([KindsOf]), and which law an equation is ([Recognise]).
//
// The library is read on first use and never changes, so goroutines may share it.
package law

import (
	_ "embed"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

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
	line   *notation.Line
	row    expr.Expr          // with the i-th letter in slot i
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
	return notation.Text(l.line.Rewrite(func(n *notation.Node) *notation.Node {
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

//go:embed laws.yaml
var lawsFile []byte

var laws = sync.OnceValue(func() (all []*Law) {
	entries := decode[struct {
		Name     map[message.Language]string
		Equation string
		Fixed    bool
		Letters  yaml.MapSlice
	}](lawsFile)
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[id]
		l := &Law{ID: id, Equation: entry.Equation, Fixed: entry.Fixed, name: entry.Name}
		var names []*notation.Name
		for i, item := range entry.Letters {
			text := fmt.Sprint(item.Key)
			l.Letters = append(l.Letters, Letter{text, kinds().byID[fmt.Sprint(item.Value)], notation.SpellingOf(text)})
			names = append(names, &notation.Name{ID: i, Text: text})
		}
		l.line = must(notation.Read(l.Equation, must(notation.NewVocabulary(names, notation.Options{}))))
		sides := l.line.Chains[0].Sides
		l.row = must(equate(sides[0], sides[1], func(name *notation.Name) int { return name.ID }))
		l.points = sync.OnceValue(l.findPoints)
		all = append(all, l)
	}
	return all
})

// decode reads one of the package's files.
func decode[Entry any](file []byte) (entries map[string]Entry) {
	err := yaml.UnmarshalWithOptions(file, &entries, yaml.Strict())
	return must(entries, err)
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
	random := rand.New(rand.NewPCG(1, 2))
	for draw := 0; draw < mostDraws && len(points) < wanted; draw++ {
		x, slot := make([]float64, len(l.Letters)), int32(draw%len(l.Letters))
		for i, letter := range l.Letters {
			if x[i] = 0.3 + 0.6*random.Float64(); letter.Kind.ID == "count" {
				x[i] = float64(3 + random.IntN(9))
			}
		}
		if branches := expr.Isolate(l.row, slot); len(branches) > 0 {
			if x[slot] = tape.Eval(branches[0].Expr, x); x[slot] > 0 && tape.Residual(l.row, x).Zero() {
				points = append(points, x)
			}
		}
	}
	return points
}
