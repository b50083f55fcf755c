package moodle

import (
	"cmp"
	"context"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/author/prose"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// calculated makes a problem with working, with units if they change no answer. Failing that, it asks for the answer alone.
func (c *conversion) calculated(ctx context.Context) error {
	if err := c.readTable(); err != nil {
		return err
	}
	hints := c.word()
	k, err := c.readKey()
	if err != nil || c.refusal != nil {
		return err
	}
	why := c.whyNoWorking(k)
	for _, withUnits := range []bool{true, false} {
		if why != nil {
			break
		}
		// A try that fails must leave nothing behind.
		try := *c
		try.Form, try.Notes = new(*c.Form), slices.Clone(c.Notes)
		if try.working(k, hints, withUnits) && try.agrees(ctx, k) && try.check(ctx) == nil {
			*c = try
			return nil
		}
	}
	if why == nil {
		why = message.New("moodle.why-unchecked")
	}
	c.note(message.New("moodle.answer-alone").WithPhrase("why", why))
	c.Form.Comment = strings.TrimSpace(c.Form.Comment + "\nx = " + k.source.text())
	return c.singleAnswer(k, hints)
}

// worked returns the formula that a student works to, before any rounding.
func (f formula) worked() formula {
	if f.unrounded != nil {
		return *f.unrounded
	}
	return f
}

// whyNoWorking says why a student could not show the formula, or returns nil.
func (c *conversion) whyNoWorking(k key) message.Phrase {
	tree := k.right.worked().tree
	if tree == nil || tree.Op == notation.Symbol || !tree.Contains(func(n *notation.Node) bool { return n.Op == notation.Symbol }) {
		return message.New("moodle.why-no-formula").With("formula", k.source.text())
	}
	for _, col := range c.table.columns {
		if !col.shown && tree.Contains(func(n *notation.Node) bool { return n.Name == col.name }) {
			return message.New("moodle.why-hidden").With("name", col.wildcard)
		}
	}
	return nil
}

// working fills in the form of a problem with working, and reports whether it could.
func (c *conversion) working(k key, hints []form.Text, withUnits bool) bool {
	t, f := c.table, c.Form
	t.columns = nil
	for _, col := range c.table.columns {
		t.columns = append(t.columns, new(*col))
	}
	name, u := c.answerUnit()
	if withUnits && (!c.moveUnits(&t) || u == nil && name != "") {
		return false
	}
	for _, col := range t.columns {
		col.about = c.describe(col)
	}
	if t.rangesWillDo(k.right) {
		if f.Quantities, f.Givens = t.writeRanges(); t.listed {
			c.note(message.New("moodle.ranges").With("count", strconv.Itoa(len(t.rows))))
		}
	} else {
		f.Quantities, f.Givens = t.writeRows(plainly)
		if set := &f.Quantities[len(f.Quantities)-1]; set.Components != "" {
			set.About = c.say(message.New("moodle.the-data"))
		}
	}
	sought := form.Quantity{}
	if withUnits && u != nil {
		sought.Unit = u.Text
	} else {
		c.askInUnit(name)
	}
	if k.right.unrounded != nil {
		sought.Decimals = strconv.Itoa(k.right.places)
		c.note(message.New("moodle.rounded").With("count", sought.Decimals))
	}
	letter, about := "x", message.Phrase(message.New("moodle.the-answer"))
	if kind := prose.KindOf(u, nil); kind != nil {
		letter, about = kind.Letter(), kind
	}
	result := t.add(cmp.Or(t.letterAsked(f.Statement.EN), letter)).name
	equation := func(right formula) string {
		tree := right.worked().tree
		if withUnits {
			tree = t.withoutRadians(tree)
		}
		return result.Text + " = " + tree.Text()
	}
	sought.Name, sought.About = result.Text, c.say(about)
	f.Quantities, f.Find, f.Tolerance = append(f.Quantities, sought), result.Text, percentage(k.tolerance)
	f.Formulas = []form.Formula{{ID: "formula", Formula: equation(k.right), Hints: hints}}
	for _, wrong := range k.wrong {
		if wrong.worked().tree == nil {
			c.note(message.New("moodle.other-feedback"))
			continue
		}
		f.Mistakes = append(f.Mistakes, form.Mistake{InsteadOf: "formula", Formula: equation(wrong.formula), Message: wrong.feedback})
	}
	return true
}

// askedLetter is a name that stands alone at the end of a text, as in "Find the voltage $U$."
var askedLetter = lazyregexp.New(`\$([A-Za-z](?:_\w)?)\$[.?]?\s*$`)

// letterAsked returns the letter that a statement's last words give the answer, or "".
func (t *table) letterAsked(statement string) string {
	if found := askedLetter.FindStringSubmatch(statement); found != nil && !t.isTaken(found[1]) {
		return found[1]
	}
	return ""
}

// describe says what a wildcard is: by its unit, or else in the words around it.
func (c *conversion) describe(col *column) form.Text {
	before, after, _ := strings.Cut(c.Form.Statement.EN, "{{"+col.name.Text+"}}")
	around := prose.Around(before, after)
	if u, ok := unit.Lookup(col.unit); ok && prose.KindOf(&u, around.Words()) != nil {
		return c.say(prose.KindOf(&u, around.Words()))
	}
	if c.Form.Bilingual || !col.shown {
		return form.Text{}
	}
	return form.Text{EN: html.UnescapeString(around.String())}
}

var placeholder = lazyregexp.New(`\{\{([^{}]+)\}\}\$?`)

// moveUnits gives each wildcard the unit that follows it in the statement, and takes that out of the
// text, since a given is shown with its own. It reports whether any has one, and the same wherever it stands.
func (c *conversion) moveUnits(t *table) bool {
	units, consistent := map[string]string{}, true
	move := func(text string) string {
		for _, at := range slices.Backward(placeholder.FindAllStringSubmatchIndex(text, -1)) {
			name, rest := text[at[2]:at[3]], []rune(text[at[1]:])
			found := prose.UnitsAt(text[at[1]:])
			own := ""
			if len(found) > 0 {
				own, text = found[0].Unit.Text, text[:at[1]]+string(rest[found[0].Len:])
			}
			if other, seen := units[name]; seen && other != own {
				consistent = false
			}
			units[name] = own
		}
		return text
	}
	c.Form.Statement = form.Text{EN: move(c.Form.Statement.EN), RU: move(c.Form.Statement.RU)}
	hasAny := false
	for _, col := range t.columns {
		col.unit = units[col.name.Text]
		hasAny = hasAny || col.unit != ""
	}
	return consistent && hasAny
}

// withoutRadians takes the deg2rad off the wildcards that are in degrees, since a unit converts them.
func (t *table) withoutRadians(tree *notation.Node) *notation.Node {
	return tree.Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op != notation.Div || n.Args[1].Number.Value != 180 || n.Args[0].Op != notation.Mul {
			return nil
		}
		factors := slices.DeleteFunc(slices.Clone(n.Args[0].Args), func(n *notation.Node) bool { return n.Op == notation.Pi })
		if len(factors) == 1 && factors[0].Op == notation.Symbol && t.columns[factors[0].Name.ID].unit == unit.Degree().Text {
			return factors[0]
		}
		return nil
	})
}

// agrees reports whether the problem's answer, in its own unit, is the number that Moodle's formula gives for the numbers that it shows.
func (c *conversion) agrees(ctx context.Context, k key) bool {
	const variants = 3
	p, err := tutor.Compile("", c.Form.Source(), c.Form.Folder(c.Picture))
	if err != nil {
		return false
	}
	for seed := range uint64(variants) {
		v, err := p.Variant(ctx, seed)
		if err != nil {
			return false
		}
		shown := func(name string) float64 {
			slot := p.SlotsOf(name)[0]
			if u := p.Quantities[slot].Unit; u != nil {
				return (v.Point[slot] - u.Offset) / u.Scale
			}
			return v.Point[slot]
		}
		var row []float64
		for _, col := range c.table.columns {
			row = append(row, shown(col.name.Text))
		}
		if !expr.Near(shown(c.Form.Find), k.right.worked().value(row), expr.Same) {
			return false
		}
	}
	return true
}
