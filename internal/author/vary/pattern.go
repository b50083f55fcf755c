package vary

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A pattern is a task's line, and the numbers in it that may change.
type pattern struct {
	line    []rune
	numbers []number
	places  []place // in order
}

// A number is one that may change. Its sign is no part of it.
type number struct {
	value    int // in units of its last digit
	decimals int
	// alone is set if it is no factor or denominator, so that it may be 1.
	alone bool
}

// A place is where a number is written. One that stands in a repeated bracket has several.
type place struct {
	notation.Span
	number int
	point  string // the decimal sign
}

// maxValue bounds a number that is varied, in units of its last digit.
const maxValue = 1_000_000

// isStructural reports whether an argument makes a term the kind that it is, and so must stay:
// an exponent, the base of a logarithm, an angle of the table, the 1 of 1/x or of a pivot.
func isStructural(t *term.Term, i int) bool {
	switch arg := t.Args[i]; {
	case arg.IsConstant() && arg.Has(term.Pi) && !arg.IsStatement() && arg.Op != term.Add:
		return true
	case t.Op == term.Pow:
		return i == 1 && arg.IsConstant() || i == 0 && (arg.Is(10) || arg.Is(-1))
	case t.Calls(notation.Root), t.Calls(notation.Log):
		return i == 1 && arg.Rat() != nil
	case t.Op == term.Series:
		return i == 2
	case t.Op == term.Taylor:
		return i == 3
	case t.Op == term.Mul, t.Op == term.Div, t.Op == term.Matrix:
		return arg.Is(1)
	}
	return t.Args[i].Is(0)
}

// freeNumerals calls visit for each number of a term that is not structural, and for each mixed number.
func freeNumerals(t *term.Term, visit func(numeral, parent *term.Term)) {
	for i, arg := range t.Args {
		switch {
		case isStructural(t, i) || arg.Is(0):
		case arg.Op == term.Number || arg.Mixed:
			visit(arg, t)
		default:
			freeNumerals(arg, visit)
		}
	}
}

var (
	digits  = lazyregexp.New(`(\d+)()()`)
	decimal = lazyregexp.New(`(\d*)(\.|,|\{,\})(\d+)`)
)

func patternOf(line string, t *task.Task) pattern {
	p := pattern{line: []rune(line)}
	type role struct {
		parent term.Key
		value  int
	}
	repeated := map[role]int{}
	freeNumerals(t.Operands(), func(numeral, parent *term.Term) {
		if numeral.Span.End > len(p.line) { // it stands for words, and is not written
			return
		}
		written, form := string(p.line[numeral.Span.Start:numeral.Span.End]), digits
		if numeral.Name != "" {
			form = decimal
		}
		for _, at := range form.FindAllStringSubmatchIndex(written, -1) {
			start := numeral.Span.Start + len([]rune(written[:at[0]]))
			here := place{notation.Span{Start: start, End: start + at[1] - at[0]}, len(p.numbers), written[at[4]:at[5]]}
			value, err := strconv.Atoi(written[at[2]:at[3]] + written[at[6]:at[7]])
			if err != nil || value == 0 || value > maxValue || p.numberAt(here.Span) >= 0 {
				continue
			}
			n := number{value, at[7] - at[6], !numeral.Mixed && !slices.Contains([]term.Op{term.Mul, term.Div, term.Pow}, parent.Op)}
			if first, ok := repeated[role{parent.Key(), value}]; ok && parent.Rat() == nil && parent.Op != term.Matrix && p.numbers[first] == n {
				here.number = first
			} else {
				repeated[role{parent.Key(), value}], p.numbers = len(p.numbers), append(p.numbers, n)
			}
			p.places = append(p.places, here)
		}
	})
	slices.SortFunc(p.places, func(a, b place) int { return cmp.Compare(a.Start, b.Start) })
	return p
}

// numberAt returns which number is written within a span, or -1.
func (p pattern) numberAt(span notation.Span) int {
	for _, at := range p.places {
		if span.Start <= at.Start && at.End <= span.End {
			return at.number
		}
	}
	return -1
}

// named returns a part of the task with a letter for each number that may change.
func (p pattern) named(t *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if i := p.numberAt(part.Span); i >= 0 && part.Op == term.Number {
			return nameOf(i)
		}
		return nil
	})
}

func (p pattern) values() []int {
	values := make([]int, len(p.numbers))
	for i, n := range p.numbers {
		values[i] = n.value
	}
	return values
}

// admits reports whether some values, which may be nil, look as well on the page as the task's own.
func (p pattern) admits(values []int) bool {
	if values == nil {
		return false
	}
	for i, value := range values {
		if !p.numbers[i].admits(value) {
			return false
		}
	}
	for i, below := range p.places[1:] {
		above := p.places[i]
		if bar := strings.TrimSpace(string(p.line[above.End:below.Start])); (bar == "/" || bar == "}{") &&
			kindOfFraction(values[above.number], values[below.number]) != kindOfFraction(p.numbers[above.number].value, p.numbers[below.number].value) {
			return false
		}
	}
	return true
}

// kindOfFraction tells whether one is proper, and whether it is in lowest terms.
func kindOfFraction(above, below int) [2]bool {
	return [2]bool{above < below, big.NewRat(int64(above), int64(below)).Denom().Int64() == int64(below)}
}

// with returns the line with other values.
func (p pattern) with(values []int) string {
	var line strings.Builder
	done := 0
	for _, at := range p.places {
		decimals := p.numbers[at.number].decimals
		text := fmt.Sprintf("%0*d", decimals+1, values[at.number])
		line.WriteString(string(p.line[done:at.Start]) + text[:len(text)-decimals] + at.point + text[len(text)-decimals:])
		done = at.End
	}
	return line.String() + string(p.line[done:])
}

func (n number) least() int {
	if n.alone || n.value == 1 {
		return 1
	}
	return 2
}

// admits reports whether the number may have a value. One that stands alone is often a product of others, and gets more room.
func (n number) admits(value int) bool {
	most := max(5*n.value/2, n.value+10)
	if n.alone {
		most = max(3*n.value, n.value+45)
	}
	if root, power := n.power(); raised(root, power) == n.value && raised(int(math.Round(math.Pow(float64(value), 1/float64(power)))), power) == value {
		most = max(most, raised(root+3, power))
	}
	return n.least() <= value && value <= most && (n.decimals == 0 || value%10 > 0 || n.value%10 == 0)
}

// scale is the value of the number's last digit.
func (n number) scale() float64 { return math.Pow10(-n.decimals) }

// draw returns a value near the number's own. Half of the time it keeps what may
// be the point of the number: that it is round, or has a square or a cube in it.
func (n number) draw(random *rand.Rand) int {
	near := func(value, least int) int {
		least = max(least, value/2)
		return least + random.IntN(max(value*3/2+3, 7)-least+1)
	}
	if random.IntN(2) == 0 {
		return near(n.value, n.least())
	}
	if root, power := n.power(); root > 1 {
		return n.value / raised(root, power) * raised(2+random.IntN(root+4), power)
	}
	if n.value >= 20 && n.value%10 == 0 {
		return 10 * near(n.value/10, 1)
	}
	return near(n.value, n.least())
}

// power returns the largest cube or square that divides the number.
func (n number) power() (root, power int) {
	for root := int(math.Sqrt(float64(n.value))); root > 1; root-- {
		for _, power := range []int{3, 2} {
			if n.value%raised(root, power) == 0 {
				return root, power
			}
		}
	}
	return 1, 1
}

func raised(base, power int) int { return int(math.Pow(float64(base), float64(power))) }
