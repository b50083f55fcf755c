package slip

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// formRules are the errors of writing one thing in another form.
var formRules = []*Rule{
	{
		ID: "point-moved", from: "6.5%", to: "0.65",
		reach: sameSides, garble: movePoint, whole: true,
	},
	{
		ID: "half-lost", from: "sin(5x)cos(x)", to: "sin(6x) + sin(4x)",
		reach: solved, garble: laws(
			"sin(a)*cos(b) -> sin(a + b) + sin(a - b)",
			"cos(a)*cos(b) -> cos(a + b) + cos(a - b)",
			"sin(a)*sin(b) -> cos(a - b) - cos(a + b)",
			"sin(a) + sin(b) -> 2*sin(a + b)*cos(a - b)",
			"sin(a) - sin(b) -> 2*cos(a + b)*sin(a - b)",
			"cos(a) + cos(b) -> 2*cos(a + b)*cos(a - b)",
			"cos(a) - cos(b) -> -2*sin(a + b)*sin(a - b)",
		),
	},
}

// movePoint returns the false line if that is a lone decimal or percentage times a power of ten.
func movePoint(line *term.Term, wrong *falseLine) []*term.Term {
	isLone := line.Op == term.Number || line.Percent || line.Op == term.Mul && line.IsConstant() && line.Args[1].Op == term.Pow && line.Args[1].Args[0].Is(10)
	if !isLone || wrong.term.IsStatement() {
		return nil
	}
	places := math.Log10(wrong.term.Float(nil) / line.Float(nil))
	if whole := math.Round(places); whole == 0 || !term.Near(places, whole) {
		return nil
	}
	return []*term.Term{wrong.term}
}
