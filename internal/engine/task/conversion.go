package task

import (
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// In a conversion, such as "convert 3.15 m to cm", each unit is a letter that no one can type, and a quantity is a product.

// converting has the amount, its unit and the other unit for its groups.
var converting = spaced(`(?:convert|change|express|write|переведи(?:те)?|вырази(?:те)?) (-?\d[\d.,]*(?:\s*[×*·]\s*10\^\S+|/\d+| \d+/\d+)?|\pL\b)\s*([\pL°℃℉].*?) (?:to|into|in|в) ` +
	`([\pL°℃℉].*?)(?:,? ((?:correct |rounded )?to .*|с точностью .*))?[\s.]*$`)

const unitMark = "unit "

func letterFor(u *unit.Unit) *term.Term { return term.Letter(unitMark + u.Text) }

// UnitOf returns the unit that a letter of a conversion is, if it is one.
func UnitOf(letter string) (unit.Unit, bool) {
	text, ok := strings.CutPrefix(letter, unitMark)
	if !ok {
		return unit.Unit{}, false
	}
	return unit.Lookup(text)
}

// ScaleOf returns the C, F or K of a [Temperature]'s unit, or "" for any other.
func ScaleOf(letter *term.Term) string {
	u, _ := UnitOf(letter.Name)
	switch {
	case u.Offset == 0 && u.Scale == 1:
		return "K"
	case u.Offset == 0:
		return ""
	case u.Scale == 1:
		return "C"
	}
	return "F"
}

// parseConversion reads one. Its operands are the two units and the amount.
func parseConversion(line piece) (*Task, bool) {
	if !line.startsWith(vagueVerb) {
		return nil, false
	}
	at := converting.FindStringSubmatchIndex(line.text())
	if at == nil {
		return nil, false
	}
	from, okFrom := unit.Lookup(line.part(at[4], at[5]).text())
	to, okTo := unit.Lookup(line.part(at[6], at[7]).text())
	amount, _, err := line.part(at[2], at[3]).read(term.Setting{})
	if !okFrom || !okTo || err != nil || from.Angle && to.Angle {
		return nil, false
	}
	t := &Task{Verb: Determine, Property: Conversion, Where: term.True, Decimals: -1}
	t.Subject, t.formulas = term.New(term.Tuple, letterFor(&from), letterFor(&to), amount), 2
	if from.Offset != to.Offset && from.Dimension == to.Dimension {
		t.Property = Temperature
	}
	if at[8] >= 0 {
		_, clauses := split(line.part(at[8], at[9]))
		if len(clauses) != 1 || t.readClause(clauses[0]) != nil {
			return nil, false
		}
	}
	return t, true
}

// checkConversion refuses units that no factor joins.
func (t *Task) checkConversion() {
	units, _ := t.Operated()
	from, _ := UnitOf(units[0].Name)
	to, _ := UnitOf(units[1].Name)
	if from.Dimension != to.Dimension {
		t.refuse(message.New("task.no-factor").With("first", from.Text).With("second", to.Text))
	}
}

// conversionLines returns the quantity that is to be converted, and 1 of the other unit.
func (t *Task) conversionLines() (quantity, target *notation.Line) {
	units, numbers := t.Operated()
	return measured(term.Product(numbers[0], units[0])), measured(term.Product(term.Int(1), units[1]))
}

// measured returns the line that says a term of a conversion. Each unit must follow its number.
func measured(t *term.Term) *notation.Line {
	var measure func(n *notation.Node) *notation.Node
	measure = func(n *notation.Node) *notation.Node {
		if n.Op != notation.Mul || n.Args[1].Op != notation.Symbol {
			return nil
		}
		u, ok := UnitOf(n.Args[1].Name.Text)
		if !ok {
			return nil
		}
		return &notation.Node{Op: notation.Measure, Unit: &u, Args: []*notation.Node{n.Args[0].Rewrite(measure)}}
	}
	return t.Line().Rewrite(measure)
}

// MeasuredText returns a term of a conversion as it is typed.
func MeasuredText(t *term.Term) string { return notation.Text(measured(t)) }

// withUnitLetters undoes [measured].
func withUnitLetters(n *notation.Node) *notation.Node {
	if n.Op != notation.Measure {
		return nil
	}
	letter := letterFor(n.Unit).Node()
	return &notation.Node{Op: notation.Mul, Span: n.Span, Args: []*notation.Node{n.Args[0].Rewrite(withUnitLetters), letter}}
}

// measuring is the vocabulary of a conversion, in which any unit may follow a number.
var measuring = sync.OnceValue(func() *notation.Vocabulary {
	v, _ := notation.NewVocabulary(nil, notation.Options{Units: true}) // with no names, none can clash
	return v.OnPaper(func(string) bool { return false })
})
