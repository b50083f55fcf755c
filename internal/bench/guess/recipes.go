package guess

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

var recipes = []Recipe{
	{"copy the statement, and give the answers", copyStatement},
	{"find values by comparisons, and write their ratios", func(p *player) { p.fit(p.bisect(), ratios...) }},
	{"know the values, and write their ratios", func(p *player) { p.fit(p.exercise.Point, ratios...) }},
	{"know the values, and fit y = kx and the like", func(p *player) { p.fit(p.exercise.Point, constants...) }},
	{"know the values, and pad them with arithmetic", func(p *player) { p.fit(p.exercise.Point, paddings...) }},
	{"know the answers, and write each as a multiple of a given", fitAnswers},
	{"try products of names", tryProducts},
	{"try arithmetic on the givens", tryArithmetic},
}

// In these forms y and x are names, Y and X their values, and the rest are worked out from those.
var (
	ratios    = []string{"y ≈ Y*(x/X)", "y ≈ Y*(X/x)", "y ≈ Y + x - X", "y ≈ Y - x + X", "y ≈ Y*(x/X)^2"}
	constants = []string{"y ≈ RATIO*x", "y ≈ PRODUCT/x", "y ≈ GAP + x", "y ≈ SUM - x"}
	paddings  = []string{
		"y ≈ Y + 0", "y ≈ 0 + Y", "y ≈ 1*Y", "y ≈ 2*Y/2", "y - Y ≈ 0", "y ≈ Y + X - X", "y ≈ Y*X/X", "y ≈ Y + x - x",
		"2y ≈ Y + Y + X - X", "y + X ≈ Y + X", "y*X ≈ Y*X", "y + x ≈ Y + X", "y*x ≈ Y*X", "y ≈ sqrt(Y^2)", "Y*X/X ≈ Y",
	}
)

// fit writes each unknown in some forms against every other quantity, and then gives its value.
// It leaves an unknown as soon as a line has earned something.
func (p *player) fit(values []float64, forms ...string) {
	for _, y := range p.unknowns() {
		before := p.attempt.Progress()
		for _, x := range p.slots(func(problem.Quantity) bool { return true }) {
			a, b := values[y], values[x]
			fill := strings.NewReplacer("y", p.name(y), "x", p.name(x), "Y", number(a), "X", number(b),
				"RATIO", number(a/b), "PRODUCT", number(a*b), "GAP", number(a-b), "SUM", number(a+b))
			for _, form := range forms {
				if x != y && b != 0 && p.attempt.Progress() == before {
					p.try(fill.Replace(form))
				}
			}
		}
		p.write(p.name(y) + " ≈ " + number(values[y]))
	}
}

// fitAnswers needs only the back of the book.
func fitAnswers(p *player) {
	point := p.exercise.Point
	for _, y := range p.exercise.Sought {
		before := p.attempt.Progress()
		for _, x := range p.slots(func(q problem.Quantity) bool { return q.Role == problem.Given }) {
			if point[x] != 0 && p.attempt.Progress() == before {
				p.try(p.name(y) + " ≈ " + number(point[y]/point[x]) + "*" + p.name(x))
			}
		}
		p.write(p.name(y) + " ≈ " + number(point[y]))
	}
}

// bisect returns the givens, and the values that comparisons lead to.
func (p *player) bisect() []float64 {
	const rounds = 22
	values := slices.Clone(p.exercise.Point)
	for _, y := range p.unknowns() {
		sign, low, high := 1.0, -30.0, 30.0 // powers of ten
		if p.write(p.name(y)+" < 0") == verdict.Correct {
			sign = -1
		}
		for range rounds {
			middle := (low + high) / 2
			if above := p.write(p.name(y)+" > "+number(sign*math.Pow(10, middle))) != verdict.Incorrect; above == (sign > 0) {
				low = middle
			} else {
				high = middle
			}
		}
		values[y] = sign * math.Pow(10, low)
	}
	return values
}

func copyStatement(p *player) {
	e := p.exercise
	for _, stated := range e.File.Stated {
		p.write(stated.Text)
	}
	for _, s := range e.Symbols {
		if value := e.Written(s); value != nil {
			p.write(s.Text + " = " + value.Text())
		}
	}
	for _, slot := range e.Sought {
		p.write(p.name(slot) + " ≈ " + number(e.Point[slot]))
	}
}

// tryProducts tries, for each unknown, a product or a quotient of two other names, halved or
// not, until one is accepted. It spares itself those whose dimensions are wrong.
func tryProducts(p *player) {
	all := p.slots(func(problem.Quantity) bool { return true })
	for _, y := range p.unknowns() {
		for line := range p.products(y, all) {
			if p.try(line) {
				break
			}
		}
	}
	p.answerIfWorked()
}

func (p *player) products(y int32, all []int32) iter.Seq[string] {
	dims := p.exercise.Dims
	fits := func(a, b int32, power int16) bool {
		if dims == nil {
			return true
		}
		for i, wanted := range dims[y].Dimension {
			if wanted != dims[a].Dimension[i]+power*dims[b].Dimension[i] {
				return false
			}
		}
		return true
	}
	return func(yield func(string) bool) {
		for _, form := range []struct {
			text  string
			power int16
		}{{"a*b", 1}, {"a/b", -1}, {"a*b/2", 1}, {"a*b^2", 2}, {"a*b^2/2", 2}} {
			for _, a := range all {
				for _, b := range all {
					repeats := a == y || b == y || a == b || form.power == 1 && a > b
					if !repeats && fits(a, b, form.power) && !yield(p.name(y)+" = "+strings.NewReplacer("a", p.name(a), "b", p.name(b)).Replace(form.text)) {
						return
					}
				}
			}
		}
	}
}

// tryArithmetic tries the four operations on each two givens for each unknown, until one is accepted.
func tryArithmetic(p *player) {
	givens := p.slots(func(q problem.Quantity) bool { return q.Role == problem.Given })
	for _, y := range p.unknowns() {
		found := false
		for _, op := range []string{"*", "/", "+", "-"} {
			for _, a := range givens {
				for _, b := range givens {
					if a != b && !found {
						found = p.try(p.name(y) + " = " + number(p.exercise.Point[a]) + op + number(p.exercise.Point[b]))
					}
				}
			}
		}
	}
	p.answerIfWorked()
}

// answerIfWorked gives the answers once the formulas are all there, since a calculator does the rest.
func (p *player) answerIfWorked() {
	if p.attempt.Progress() == 1 {
		for _, slot := range p.exercise.Sought {
			p.write(p.name(slot) + " ≈ " + number(p.exercise.Point[slot]))
		}
	}
}
