package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// signs finds where a function rises and falls, or how it bends. Each interval between the zeros and the poles of a derivative is a stage.
func signs(m *maker) {
	f := m.function()
	of, primes, words := f, uint8(1), [2]Word{Decreasing, Increasing}
	if m.asks("concavity") {
		_, of = m.derivative(Working, f, 1)
		primes, words = 2, [2]Word{ConcaveDown, ConcaveUp}
	}
	first := len(m.Stages)
	if m.critical(Working, f, primes, of) == nil {
		return
	}
	derivative, cuts := m.Stages[first], []*term.Term{term.Negated(infinity), infinity}
	if len(m.numbers) == 2 {
		cuts = slices.Clone(m.numbers)
	}
	for _, s := range m.Stages[first+1:] {
		cuts = append(cuts, m.roots(s)...)
	}
	slices.SortFunc(cuts, byValue)
	cuts = slices.CompactFunc(cuts, alike)
	slope := curve{body: calculus.Derivative(of.body, m.x.Name), x: m.x}
	wordAt := func(x float64) Word {
		switch v := slope.valueAt(x); {
		case !expr.Finite(f.valueAt(x)+v) || v == 0 || !m.where.Holds(pointWith(m.x.Name, x)):
			return ""
		case v < 0:
			return words[0]
		}
		return words[1]
	}
	for i, to := range cuts[1:] {
		if word := wordAt(between(cuts[i].Float(nil), to.Float(nil))); word != "" {
			m.add(Answer, "sign-of-derivative", &Stage{Word: word, About: cuts[i : i+2], Lines: []*term.Term{term.New(term.Tuple, cuts[i], to)}}).after(derivative)
		}
	}
	m.need(m.Stages[len(m.Stages)-1].Role == Answer, noneExists)
	m.Conclude = func(said Saying) (passed []*Stage, truth Truth) {
		for _, span := range spansIn(said.Text) {
			covered := slices.DeleteFunc(slices.Clone(m.Stages), func(s *Stage) bool {
				return s.Word == "" || s.About[0].Float(nil) < span[0]-slackOf(span[0]) || s.About[1].Float(nil) > span[1]+slackOf(span[1])
			})
			if slices.ContainsFunc(covered, func(s *Stage) bool { return s.Word != said.Word }) || wordAt(between(span[0], span[1])) != said.Word {
				return nil, False
			}
			passed, truth = append(passed, covered...), True
		}
		return passed, truth
	}
}

// slackOf returns how far the rounded end of an interval may be from the true one.
func slackOf(end float64) float64 {
	if math.IsInf(end, 0) {
		return 0
	}
	return 5e-3 * max(math.Abs(end), 1)
}

const anEnd = `((?:[^,;()\[\]<>≤≥=\s]|\([^(),;]*\)|\s*[-+−]\s*)+)`

var (
	inBrackets = lazyregexp.New(`[(\[]\s*` + anEnd + `\s*[,;]\s*` + anEnd + `\s*(?:\\right)?[)\]]`)
	bySigns    = lazyregexp.New(`(?:` + anEnd + `\s*(?:<=?|≤)\s*)?\b[xt]\s*(<=?|≤|>=?|≥)\s*` + anEnd)
)

// spansIn returns the intervals that some words name, by brackets or by inequalities.
func spansIn(text string) (spans [][2]float64) {
	valueOf := func(end string, none float64) float64 {
		if t, err := term.Parse(end); err == nil {
			return t.Float(nil)
		}
		return none
	}
	for _, found := range inBrackets.FindAllStringSubmatch(text, maxStrips) {
		spans = append(spans, [2]float64{valueOf(found[1], math.Inf(-1)), valueOf(found[2], math.Inf(1))})
	}
	for _, found := range bySigns.FindAllStringSubmatch(text, maxStrips) {
		if end := valueOf(found[3], math.NaN()); found[2][0] == '>' || found[2] == "≥" {
			spans = append(spans, [2]float64{end, math.Inf(1)})
		} else {
			spans = append(spans, [2]float64{valueOf(found[1], math.Inf(-1)), end})
		}
	}
	return slices.DeleteFunc(spans, func(span [2]float64) bool { return !(span[0] < span[1]) })
}
