package recipe

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// scaleFormulas take a temperature T from one scale to another.
var scaleFormulas = map[string]string{
	"CF": "9/5 * T + 32", "FC": "5/9 * (T - 32)", "CK": "T + 273.15", "KC": "T - 273.15", "FK": "5/9 * (T - 32) + 273.15", "KF": "9/5 * (T - 273.15) + 32",
}

// temperature puts a number into the formula between two scales.
func temperature(m *maker) {
	from, to := task.ScaleOf(m.formulas[0]), task.ScaleOf(m.formulas[1])
	if !m.need(scaleFormulas[from+to] != "", notOfKind) {
		return
	}
	in := func(scale string) *term.Term {
		return term.MustParse(scaleFormulas[from+scale]).Substitute("T", m.numbers[0])
	}
	m.let(from+" T_"+from, m.numbers[0])
	if from != "C" && to != "C" { // the way may be through Celsius
		m.let("C T_C", in("C"))
	}
	s := m.value(Answer, "temperature-formula", in(to), letters(to+" T_"+to+" T")...)
	if from == "K" || to == "K" {
		m.instead(s, s.Task.Subject.Replace(term.MustParse("273.15"), term.Int(273)))
	} else if from == "F" {
		m.instead(s, term.MustParse("(T - 32)/1.8").Substitute("T", m.numbers[0]))
	}
}

const aTemperature = `\s*(-?\d+(?:\.\d+)?)\s*([CFK])\s*`

var (
	bareScales = []spelling{
		{lazyregexp.New(`((?:°|\^\{?\\circ\}?)\s*)[CF]`), ""},
		{lazyregexp.New(`(℃|T\s*\(\s*C\s*\))`), "C"},
		{lazyregexp.New(`(℉|T\s*\(\s*F\s*\))`), "F"},
		{lazyregexp.New(`(T\s*\(\s*K\s*\))`), "K"},
		{lazyregexp.New(`(−)`), "-"},
	}
	unitOfResult    = []spelling{{lazyregexp.New(`=.*[=≈]\s*-?[\d.,]+\s*([CFK])\s*$`), ""}}
	fromTemperature = lazyregexp.New(`^` + aTemperature + `[=≈]`)
	twoTemperatures = lazyregexp.New(`^` + aTemperature + `[=≈]` + aTemperature + `$`)
)

// WithScales returns a line on temperatures as it reads if its scales matter, and are not just units to be dropped:
// the letters of F = 1.8C + 32, or the two scales of 0 °C = 32 °F.
func WithScales(t *task.Task, text string) string {
	scales, numbers := t.Operated()
	text = respelled(text, bareScales)
	head, pair := fromTemperature.FindStringSubmatch(text), twoTemperatures.FindStringSubmatch(text)
	to := task.ScaleOf(scales[1])
	if head != nil && head[2] == task.ScaleOf(scales[0]) && (pair == nil || pair[4] == to) {
		if number, err := term.Parse(head[1]); err == nil && alike(number, numbers[0]) {
			return Respelled(t.Property, padded(text, 0, strings.IndexAny(text, "=≈"), to))
		}
	}
	if pair != nil && pair[2] != pair[4] {
		formula := scaleFormulas[pair[2]+pair[4]]
		if !strings.Contains(text, ".") {
			formula = strings.Replace(formula, "273.15", "273", 1)
		}
		return strings.Replace(formula, "T", "("+pair[1]+")", 1) + " = " + pair[3]
	}
	return respelled(text, unitOfResult)
}
