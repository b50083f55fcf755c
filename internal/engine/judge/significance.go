package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A test's level stands in the statement's words, and seldom in a formula. Students call it α all the same: p < α.

var significance = lazyregexp.New(`(?i)(?:(?:α|alpha)\s*=|(?:significance|значимости)(?: level)?(?: of| is)?|test at)[\s$]*(\d+(?:\.\d+)?)|` +
	`(\d+(?:\.\d+)?)[\s$\\,%]*(?:level|significance)`)

// offerSignificance lets α be the level that the statement gives.
func (r *resolver) offerSignificance(l *letter) {
	if l.use.Spelling != (notation.Spelling{Stem: "α"}) || l.use.Alone || !isNew(l) {
		return
	}
	if level := r.notes.Model.significanceLevel(); level > 0 {
		l.sure = meaning{role: defined, value: expr.Scalar(expr.Number(level))}
		l.options = []option{{meaning: l.sure, likelihood: ifSure}}
	}
}

// significanceLevel returns the one that the problem's words give, or 0 if they give none or several.
func (m *Model) significanceLevel() float64 {
	const greatest = 0.2
	texts := []string{m.Fill(m.File.Statement).In(message.English)}
	for _, part := range m.File.Parts {
		texts = append(texts, m.Fill(part.Ask).In(message.English))
	}
	var levels []float64
	for _, found := range significance.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		level, _ := strconv.ParseFloat(found[1]+found[2], 64) // the pattern has checked it
		if level >= 0.5 {
			level /= 100
		}
		levels = append(levels, level)
	}
	if levels = slices.Compact(levels); len(levels) != 1 || levels[0] > greatest {
		return 0
	}
	return levels[0]
}
