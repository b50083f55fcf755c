package spec

import (
	"math"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// decimal reads a finite number, with a point or a comma.
func decimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// fraction reads 0.25, 1/4 or 25%.
func fraction(text string) (float64, bool) {
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = percent + "/100"
	}
	above, below, found := strings.Cut(text, "/")
	x, ok := decimal(above)
	if !found {
		return x, ok
	}
	y, okBelow := decimal(below)
	return x / y, ok && okBelow && y > 0
}

// number reads a number that valid accepts, or else reports fault.
func (r *reader) number(n *node, fallback float64, valid func(float64) bool, fault message.Message) float64 {
	s := r.scalar(n)
	if s == (Scalar{}) {
		return fallback
	}
	x, ok := fraction(s.Text)
	if !ok || !valid(x) {
		r.fault(s.Pos, fault)
		return fallback
	}
	return x
}

func (r *reader) weight(n *node) float64 {
	return r.number(n, 1, func(x float64) bool { return 0 < x && x <= 1e6 }, message.New("spec.want-positive"))
}

func (r *reader) share(n *node, fallback float64) float64 {
	return r.number(n, fallback, func(x float64) bool { return 0 <= x && x <= 1 }, message.New("spec.want-share"))
}

func (r *reader) whole(n *node, least, most uint64) uint64 {
	s := r.scalar(n)
	x, err := strconv.ParseUint(s.Text, 10, 64)
	if s != (Scalar{}) && (err != nil || x < least || x > most) {
		r.fault(s.Pos, message.New("spec.want-whole").
			With("least", strconv.FormatUint(least, 10)).With("most", strconv.FormatUint(most, 10)))
		return 0
	}
	return x
}

// notOneOf says that word is not among the choices.
