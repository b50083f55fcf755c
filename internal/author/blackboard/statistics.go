package blackboard

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// Statistics has lines that are no equation between numbers. Each is taken out, or is written as those that it stands for:
//
//	x = 12, 15, 9, 21           a list of data: see data.go
//	X ~ N(63, 6)                the problem's random variable
//	CI = x̄ ± E = (6.2, 7.8)     L = x̄ - E = 6.2 and U = x̄ + E = 7.8

var (
	ofStatistics = lazyregexp.New(`(?i)probabilit|deviation|variance|percentile|quartile|median|confidence|p-value|hypothes|statistic|expected value|z-score|sample (?:mean|proportion)|` +
		`вероятност|дисперси|отклонени|медиан|квартил|доверительн|гипотез|выборк|ожидани`)
	distribution = lazyregexp.New(`\p{Lu}\S*\s*[~∼]\s*\pL\S*\s?\([^=]*\)`)
	supposition  = lazyregexp.New(`^(?:H_?[0₀]:|` + distribution.String() + `$)`)
	// The reader has its own meanings for these, which a teacher's formula for one replaces.
	summary = lazyregexp.New(`(?:^|[,;)] )(\pL\x{0304}|ȳ|n|χ\^2|χ²|E\(X\)|Var\(X\)) ?=`)
)

// readStatistics widens the vocabulary if the page is in that subject, and returns the lines that are left to read.
func (b *board) readStatistics(lines []line) (rest []line) {
	withTables := b.vocabulary.WithStatistics(nil)
	b.statistics = ofStatistics.MatchString(b.whole) || summing.MatchString(b.whole) && b.hasData(lines) || slices.ContainsFunc(lines, func(l line) bool {
		return distribution.MatchString(l.Text) || withTables.SeesShorthand(l.Text)
	})
	if !b.statistics {
		return lines
	}
	for _, l := range b.takeData(lines) {
		if found := distribution.FindString(l.Text); found != "" {
			b.random = append(b.random, found)
			continue
		}
		for _, found := range summary.FindAllStringSubmatch(l.Text, -1) {
			b.quantity(&notation.Name{Text: found[1]})
		}
		rest = append(rest, endsOf(l)...)
	}
	b.vocabulary = b.vocabulary.WithStatistics(b.lists())
	if b.vocabulary.Lookup("df") == nil && slices.ContainsFunc(rest, func(l line) bool { return strings.HasPrefix(l.Text, "df =") }) {
		b.quantity(&notation.Name{Text: "df"})
	}
	for _, table := range []string{"T ~ t(df)", "χ^2 ~ chi2(df)"} {
		b.vocabulary, _ = b.vocabulary.WithRandom(table) // with no df it stays as it is
	}
	return rest
}

var (
	intervalLabel = lazyregexp.New(`^(\(?\pL\) )?(?:[^=:±()]*[=:] ?)?`)
	bothEnds      = lazyregexp.New(`^[(\[](.+?)(?:;|, )(.+)[)\]]\.?$`)
)

// endsOf returns a line that gives an interval as two, one for each end. Any other is returned alone.
func endsOf(l line) []line {
	label := intervalLabel.FindStringSubmatch(l.Text)
	ends := []line{l, l}
	ends[0].Text, ends[1].Text = label[1]+"L", "U"
	for side := range strings.SplitSeq(l.Text[len(label[0]):], "=") {
		side = strings.TrimSpace(side)
		both := []string{strings.Replace(side, "±", "-", 1), strings.Replace(side, "±", "+", 1)}
		if found := bothEnds.FindStringSubmatch(side); found != nil {
			both = found[1:]
		} else if strings.Count(side, "±") != 1 {
			return []line{l}
		}
		if strings.Count(both[0], "(") != strings.Count(both[0], ")") || strings.ContainsAny(label[0], "_") {
			return []line{l}
		}
		ends[0].Text, ends[1].Text = ends[0].Text+" = "+both[0], ends[1].Text+" = "+both[1]
	}
	return ends
}

// otherEnd returns the other end of the interval that a quantity is one end of, or nil.
func (b *board) otherEnd(q *quantity) *quantity {
	isEnd := func(f *formula) bool {
		return b.statistics && f.left.Op == notation.Symbol && (f.right.Op == notation.Add || f.right.Op == notation.Sub)
	}
	for _, own := range b.formulas {
		for _, other := range b.formulas {
			if own.left.Name == q.Name && isEnd(own) && isEnd(other) && own.right.Op != other.right.Op &&
				slices.EqualFunc(own.right.Args, other.right.Args, func(x, y *notation.Node) bool { return x.Text() == y.Text() }) {
				return b.quantity(other.left.Name)
			}
		}
	}
	return nil
}

var parameter = lazyregexp.New(`([(,;]\s*)(\d+(?:\.\d+)?)`)

// writeRandom returns the random variables, with the givens' names for their parameters. It leaves out one that
// has some other number, as the 25 of N(72, 25) may be a variance, and one with a distribution that is not known.
func (b *board) writeRandom() string {
	var variables []string
	for _, text := range b.random {
		named := true
		text = parameter.ReplaceAllStringFunc(text, func(found string) string {
			parts := parameter.FindStringSubmatch(found)
			a, _ := amountIn(parts[2], nil)
			known := b.having(func(q *quantity) bool {
				return q.list == nil && q.entries == nil && slices.Contains(b.declared(), q) && slices.ContainsFunc(q.values, a.agrees)
			})
			if len(known) == 0 {
				named = false
				return found
			}
			return parts[1] + known[0].Text
		})
		if _, err := b.vocabulary.WithRandom(text); named && err == nil {
			variables = append(variables, text)
		}
	}
	return strings.Join(variables, "; ")
}

// isInName reports whether a given's number is part of a name, as the 80 of P(X > 80) is.
func (b *board) isInName(q *quantity) bool {
	return slices.ContainsFunc(b.quantities, func(other *quantity) bool {
		_, event, _ := strings.Cut(other.Text, "(")
		return strings.ContainsAny(event, "<>≤≥=") && slices.Contains(numeral.FindAllString(event, -1), q.values[0].text())
	})
}

// isTableLookup reports whether a node is a shorthand such as P(Z > 1.6), whose numbers are only in its meaning.
func (b *board) isTableLookup(n *notation.Node) bool {
	return b.statistics && n.IsShorthand() && n.Func == notation.Shorthand && n.Args[0].Contains(func(n *notation.Node) bool { return n.Number.Text != "" }) &&
		!slices.ContainsFunc(b.quantitiesIn(n), func(q *quantity) bool { return q.list != nil })
}
