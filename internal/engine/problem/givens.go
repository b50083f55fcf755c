package problem

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

const anyValue = "any"

// A given is the values that some quantities may take together.
type given struct {
	pos     spec.Position
	slots   []int32
	choices [][]amount // each with a value for every slot; nil for a range or a letter
	from    amount
	step    float64
	count   int64 // of the values in the range; 0 if it is not one
}

func (g *given) varies() bool { return len(g.choices) > 1 || g.count > 1 }

// An amount is a number as the author wrote it.
type amount struct {
	number  float64
	tree    *notation.Node // without the unit
	unit    *unit.Unit     // nil if none was written
	decimal bool
}

// numbers is the vocabulary of givens: no names, so that every letter is a unit.
var numbers = sync.OnceValue(func() *notation.Vocabulary {
	v, _ := notation.NewVocabulary(nil, notation.Options{Units: true}) // no names, no faults
	return v
})

func (c *compiler) readGivens() {
	for _, g := range c.File.Givens {
		s := c.lookup(g.Name)
		if s == nil {
			continue
		}
		slots, cells := s.Slots(), g.Value.Cells
		switch {
		case slots[0] < 0:
			c.fault(g.Name.Pos, message.New("problem.given-stem").With("name", s.Text))
		case g.Value.Rows == 0:
			c.readGiven(s, slots, cells[0])
		case len(cells) == len(slots) && (g.Value.Rows == s.Value.Rows || min(g.Value.Rows, g.Value.Columns) == 1 && min(s.Value.Rows, s.Value.Columns) == 1):
			for i, cell := range cells {
				c.readGiven(s, slots[i:i+1], cell)
			}
		default:
			c.misfit(s, g.Name.Pos)
		}
	}
	if len(c.faults) > 0 {
		return
	}
	for _, g := range c.File.Givens {
		for _, cell := range g.Value.Cells {
			if twin := c.twinOf(cell); twin != nil && (twin.Slots()[0] < 0 || c.Quantities[twin.Slots()[0]].Role == Unknown) {
				c.fault(cell.Pos, message.New("problem.twin-not-given").With("name", twin.Text))
			}
		}
	}
	for _, name := range c.File.Find {
		if !slices.ContainsFunc(c.SlotsOf(name.Text), func(slot int32) bool { return c.Quantities[slot].Role == Unknown }) {
			c.fault(name.Pos, message.New("problem.sought-given").With("name", name.Text))
		}
	}
	c.Sought = slices.DeleteFunc(c.Sought, func(slot int32) bool { return c.Quantities[slot].Role != Unknown })
}

func (c *compiler) misfit(s *Symbol, pos spec.Position) {
	c.fault(pos, message.New("problem.given-shape").With("name", s.Text).WithPhrase("shape", s.Value.Shape()))
}

func (c *compiler) readGiven(s *Symbol, slots []int32, value spec.Value) {
	if twin := c.twinOf(value); twin != nil {
		if !slices.Equal(twin.Slots(), slots) {
			c.misfit(s, value.Pos)
		}
		return
	}
	g, role := given{pos: value.Pos, slots: slots}, Given
	switch {
	case value.Fixed.Text == anyValue:
		role = Letter
	case value.From.Text != "":
		c.readRange(&g, value)
	case value.OneOf != nil:
		for _, choice := range value.OneOf {
			g.choices = append(g.choices, c.amounts(choice.Cells...))
		}
	default:
		g.choices = [][]amount{c.amounts(value.Fixed)}
	}
	if g.count > 0 && len(slots) > 1 || slices.ContainsFunc(g.choices, func(as []amount) bool { return as != nil && len(as) != len(slots) }) {
		c.misfit(s, value.Pos)
	}
	for _, slot := range slots {
		if c.Quantities[slot].Role != Unknown {
			c.fault(value.Pos, message.New("problem.given-twice").With("name", c.Name(slot)))
		}
		c.Quantities[slot].Role = role
	}
	c.givens = append(c.givens, g)
}

func (c *compiler) readRange(g *given, value spec.Value) {
	from, to := c.amounts(value.From), c.amounts(value.To)
	if len(from) != 1 || len(to) != 1 {
		c.fault(value.Pos, message.New("problem.range"))
		return
	}
	ends := []amount{from[0], to[0]}
	if value.Step.Text != "" {
		ends = append(ends, c.amounts(value.Step)...)
	}
	// The unit may be written once, on any of the three.
	g.from, g.step = from[0], 1
	if i := slices.IndexFunc(ends, func(a amount) bool { return a.unit != nil }); i >= 0 {
		g.from.unit = ends[i].unit
	}
	for i, end := range ends {
		if end.unit != nil {
			ends[i].number *= end.unit.Scale / g.from.unit.Scale
		}
		g.from.decimal = g.from.decimal || end.decimal
	}
	if len(ends) > 2 {
		g.step = ends[2].number
	} else {
		g.step = naturalStep(ends[0].number, ends[1].number)
	}
	steps := math.Floor((ends[1].number-ends[0].number)/g.step + 1e-9)
	if !(g.step > 0 && steps >= 0 && steps < 1e12) {
		c.fault(value.Pos, message.New("problem.range"))
		return
	}
	g.count = int64(steps) + 1
}

// naturalStep is the last digit of a range's ends: 1 for whole numbers, 0.1 for 1.5 to 4.
func naturalStep(from, to float64) float64 {
	step := 1.0
	if size := max(math.Abs(from), math.Abs(to)); size > 1e9 || 0 < size && size < 1 {
		step = math.Pow10(int(math.Floor(math.Log10(size))))
	}
	isWhole := func(x float64) bool { return expr.Near(x, math.Round(x), 1e-9) }
	for i := 0; i < 12 && !(isWhole(from/step) && isWhole(to/step)); i++ {
		step /= 10
	}
	return step
}

// amounts reads numbers, or whole vectors of them. It reports what it cannot read, and then returns nil.
func (c *compiler) amounts(texts ...spec.Scalar) []amount {
	var all []amount
	for _, text := range texts {
		read, err := readAmounts(text.Text)
		if err != nil {
			why := message.Sentences{message.New("problem.given-value").With("text", text.Text)}
			if words := strings.SplitN(text.Text, " ", 2); len(words) == 2 && strings.ContainsAny(words[0], "0123456789") {
				if _, err := unit.Parse(words[1]); err != nil {
					why = append(why, phrase(err))
				}
			}
			c.fault(text.Pos, why)
			return nil
		}
		all = append(all, read...)
	}
	return all
}

var errNotANumber = errors.New("not a number")

func readAmounts(text string) ([]amount, error) {
	line, err := notation.Read(text, numbers())
	if err != nil {
		return nil, err
	}
	if line.Let != nil || len(line.Chains) != 1 || len(line.Chains[0].Sides) != 1 {
		return nil, errNotANumber
	}
	tree, written := splitUnit(line.Chains[0].Sides[0])
	cells := []*notation.Node{tree}
	if tree.Op == notation.Matrix || tree.Op == notation.Tuple {
		cells = tree.Args
	}
	var all []amount
	for _, cell := range cells {
		a := amount{unit: written}
		if a.tree = cell; written == nil {
			a.tree, a.unit = splitUnit(cell)
		}
		value, err := expr.Lower(a.tree, nil)
		if err != nil || !value.IsScalar() {
			return nil, errNotANumber
		}
		r := new(expr.Tape).Residual(value.Cells[0], nil)
		if !r.Defined() {
			return nil, errNotANumber
		}
		a.number = r.Value
		a.decimal = slices.ContainsFunc(value.Cells[0], func(in expr.Instr) bool { _, decimal := in.Written(); return decimal })
		all = append(all, a)
	}
	return all, nil
}

// splitUnit takes the unit off the end of a number, however it is signed or multiplied.
func splitUnit(n *notation.Node) (*notation.Node, *unit.Unit) {
	switch n.Op {
	case notation.Measure:
		return n.Args[0], n.Unit
	case notation.Add: // 1 h 30 min is 90 min
		if u := n.Args[1].Unit; u != nil && n.Mixed {
			if value, err := expr.Lower(n, nil); err == nil && value.IsScalar() {
				return expr.Numeral((new(expr.Tape).Eval(value.Cells[0], nil)-u.Offset)/u.Scale, 12, nil), u
			}
		}
	case notation.Neg, notation.Mul, notation.Times, notation.Div:
		last, u := splitUnit(n.Args[len(n.Args)-1])
		bare := *n
		bare.Args = append(slices.Clone(n.Args[:len(n.Args)-1]), last)
		return &bare, u
	}
	return n, nil
}

// draw returns one value for each slot of a given that is not a letter.
func (g *given) draw(random *rand.Rand) []amount {
	if g.count == 0 {
		return g.choices[random.IntN(len(g.choices))]
	}
	a, offset := g.from, g.step*float64(random.Int64N(g.count))
	if expr.Near(a.number, -offset, expr.Exact) {
		offset = -a.number
	}
	a.tree = expr.Numeral(a.number+offset, 12, nil)
	value, _ := expr.Lower(a.tree, nil) // a numeral always lowers
	a.number = new(expr.Tape).Eval(value.Cells[0], nil)
	return []amount{a}
}

// amountsOf returns every amount that is written for the i-th slot of g.
func (g *given) amountsOf(i int) []*amount {
	if g.count > 0 {
		return []*amount{&g.from}
	}
	all := make([]*amount, len(g.choices))
	for j := range g.choices {
		all[j] = &g.choices[j][i]
	}
	return all
}

// phrase returns the words of an error, in any language if it has them.
func phrase(err error) message.Phrase {
	if m, ok := errors.AsType[message.Message](err); ok {
		return m
	}
	return message.Verbatim(err.Error())
}
