package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file reads what is written beside a sum on paper: 1 + 2 + … + n, the partial sum Sₙ, and the letters of the formulas.

func (j *judging) sum() *term.Term {
	return j.task.Subject.First(func(t *term.Term) bool { return t.Op == term.Series })
}

func (j *judging) sumLine(t *term.Term) ruling {
	if t = t.Rewrite(j.withoutEllipsis); t.Has(term.Ellipsis) {
		if letters := term.Letters(t); len(letters) == 1 { // it may be the beginning of a function's series
			if r, ok := j.approximation(t, term.LimitOf(t, letters[0], term.Int(0), 0)); ok {
				return r
			}
		}
		return unsure("limit.ellipsis")
	}
	prepared := j.knowsProgression()
	r := best(j, slices.Values(j.readingsOfSum(t)), j.sumChain)
	if r.verdict == verdict.Correct && !prepared && j.knowsProgression() {
		j.payAside()
	}
	return r
}

// readingsOfSum returns what a line may mean by S₃ and Sₙ, which go up to an index, count terms or are S, the whole sum; and by the letters of a formula.
func (j *judging) readingsOfSum(t *term.Term) (readings []*term.Term) {
	sum := j.sum()
	for _, offset := range []*term.Term{term.Int(0), term.Difference(sum.Args[2], term.Int(1)), nil} {
		reading := t
		for _, letter := range j.newLetters(t) {
			stem, subscript, _ := strings.Cut(letter, "_")
			index, err := term.Parse(subscript)
			switch {
			case !strings.EqualFold(stem, "S"):
			case offset != nil && err == nil && limit.IsFinite(index) &&
				(index.IsConstant() || slices.Contains(j.letters(), index.Name) && j.meaningOf(index) == index):
				reading = reading.Substitute(letter, term.SeriesOf(sum.Body(), sum.Variable(), sum.Args[2], term.Tidy(term.Sum(index, offset))))
			default:
				reading = reading.Substitute(letter, sum)
			}
		}
		if !slices.ContainsFunc(readings, reading.SameAs) {
			readings = append(readings, reading)
		}
	}
	for _, reading := range readings {
		filled := reading
		for _, letter := range j.newLetters(reading) {
			if value := j.usualMeaning(letter); value != nil {
				filled = filled.Substitute(letter, value)
			}
		}
		if filled != reading {
			readings = append(readings, filled)
		}
	}
	return readings
}

// usualMeaning returns what a letter stands for in the formulas of progressions, or nil.
func (j *judging) usualMeaning(letter string) *term.Term {
	sum := j.sum()
	first, second := term.Tidy(limit.Term(sum, 0)), term.Tidy(limit.Term(sum, 1))
	switch letter {
	case "a", "a_1", "b_1", "u_1", "a_0":
		return first
	case "r", "q":
		return term.Tidy(term.New(term.Div, second, first))
	case "d":
		return term.Tidy(term.Difference(second, first))
	}
	if !limit.IsFinite(sum.Args[3]) {
		return nil
	}
	switch letter {
	case "n":
		return term.Tidy(term.Sum(sum.Args[3], term.Negated(sum.Args[2]), term.Int(1)))
	case "l", "a_n", "b_n", "u_n":
		return term.Tidy(sum.Body().Substitute(sum.Variable(), sum.Args[3]))
	}
	return nil
}

// knowsProgression reports whether the student has named the first term of the sum, and its ratio or its difference.
func (j *judging) knowsProgression() bool {
	if len(j.lets) < 2 {
		return false
	}
	named := func(letter string) bool {
		return slices.ContainsFunc(j.lets, func(let rule.Let) bool { return j.main[0].probe.Equal(let.Value, j.usualMeaning(letter)) })
	}
	return named("a") && (named("r") || named("d"))
}

// sumChain judges one reading. The closed form of a partial sum is a step towards the limit of that.
func (j *judging) sumChain(t *term.Term) ruling {
	sides, sum := linksOf(t), j.sum()
	if len(sides) < 2 || len(j.main) > 1 {
		return j.limitLine(t)
	}
	main, head := &j.main[j.lane], j.meaningOf(sides[0])
	if len(sides) == 2 && head.Mentions(sum.Variable()) && head.Op != term.Symbol && len(j.newLetters(head)) == 0 { // partial fractions
		j.calculus.host = main.current
		if r, ok := (calculusJudge{j}).findCoefficients(sides[0], sides[1]); ok {
			return r
		}
	}
	isPartial := head.Op == term.Series && head.Args[3].Op == term.Symbol && !limit.IsFinite(sum.Args[3])
	if isPartial && main.hasValue(j.budget, term.LimitOf(head, head.Args[3].Name, limit.Infinity, 0)) {
		whole := term.LimitOf(head, head.Args[3].Name, limit.Infinity, 0)
		if _, explained := j.explain(main, j.claimOf(whole)); explained && !main.current.Meaning.Has(term.Limit) {
			j.mainChain([]*term.Term{whole}, true)
		}
	}
	if head.Op == term.Limit && head.Body().Op != term.Series && j.near(head).Sample(head.Body()).Equals(j.near(head).Sample(sum.Body().Substitute(sum.Variable(), head.Args[1]))) {
		r := j.asideChain(sides[0], sides[0], sides[1:]) // the test of the terms
		if r.verdict == verdict.Correct && !limit.IsFinite(j.valueOf(sum)) {
			j.payAside()
		}
		return r
	}
	if isPartial {
		return j.plainStretch(t)
	}
	return j.limitLine(t)
}

// withoutEllipsis is a replacement that writes 1/2 - 1/3 + … + 1/n - 1/(n + 1) with the sign Σ, if it is the task's sum written out.
func (j *judging) withoutEllipsis(t *term.Term) *term.Term {
	const longest = 40
	isGap := func(addend *term.Term) bool {
		return addend.Op == term.Ellipsis || addend.Op == term.Neg && addend.Args[0].Op == term.Ellipsis
	}
	gap := slices.IndexFunc(t.Terms(), isGap)
	if t.Op != term.Add || gap < 1 || len(t.Args) > longest {
		return nil
	}
	sum := j.sum()
	head, tail := t.Args[:gap], slices.DeleteFunc(slices.Clone(t.Args[gap:]), isGap)
	lasts := []*term.Term{sum.Args[3], term.Letter("n"), term.Letter("N"), sum.Args[1], term.Difference(sum.Args[3], term.Int(1)), term.Sum(sum.Args[3], term.Int(1))}
	if !limit.IsFinite(sum.Args[3]) {
		lasts = lasts[1:4]
	}
	differences, _ := limit.Telescope(j.budget, sum)
	for _, pieces := range [][]*term.Term{differences, {sum.Body()}} {
		opened := func(terms []*term.Term) []*term.Term { return terms }
		if len(pieces) > 1 {
			opened = leaves
		}
		for _, lead := range pieces {
			// A common factor may stand outside the bracket.
			scale := term.Tidy(term.New(term.Div, opened(head)[0], lead.Substitute(sum.Variable(), sum.Args[2])))
			scaled := make([]*term.Term, len(pieces))
			for i, piece := range pieces {
				if scaled[i] = piece; !j.main[0].probe.Equal(scale, term.Int(1)) {
					scaled[i] = term.Tidy(term.Product(scale, piece))
				}
			}
			if len(opened(head)) < 2 && !scale.Is(1) || !j.areTerms(opened(head), scaled, sum.Args[2], 1) {
				continue
			}
			for _, last := range lasts {
				if j.areTerms(opened(tail), scaled, last, -1) {
					if len(tail) == 0 || isGap(t.Args[len(t.Args)-1]) {
						last = sum.Args[3]
					}
					return term.SeriesOf(term.Sum(scaled...), sum.Variable(), sum.Args[2], term.Tidy(last)).At(t.Span)
				}
			}
		}
	}
	return nil
}

// leaves returns some terms with their brackets opened.
func leaves(terms []*term.Term) (all []*term.Term) {
	for _, t := range terms {
		if t.Op == term.Add {
			all = append(all, leaves(t.Args)...)
		} else {
			all = append(all, t)
		}
	}
	return all
}

// areTerms reports whether some terms are the pieces of a summand at one index after another, going one way from an end.
func (j *judging) areTerms(written, pieces []*term.Term, end *term.Term, direction int) bool {
	written = slices.Clone(written)
	if direction < 0 {
		slices.Reverse(written)
	}
	for i, t := range written {
		index := term.Sum(end, term.Int(direction*(i/len(pieces))))
		if !slices.ContainsFunc(pieces, func(piece *term.Term) bool {
			return j.main[0].probe.Equal(j.meaningOf(t), piece.Substitute(j.sum().Variable(), index))
		}) {
			return false
		}
	}
	return true
}
