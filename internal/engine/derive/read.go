package derive

import (
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The limits of a line.
const (
	maxReadings = 6
	maxSize     = 2_000 // numbers, letters and operations, with the student's own letters written out
)

// A claim is one statement or expression of a line.
type claim struct {
	move.Line
	// typed is the claim before its rounded decimals were read as the numbers that they stand for.
	typed *term.Term
}

// judge is the pipeline of a task. A line is taken apart from the outside in: into its readings, each of those
// into stretches, and each stretch into claims. [judging.onTrack] then asks the three questions of a statement.
func (j *judging) judge(text string) ruling {
	text, r := j.readText(text)
	if r.code != "" {
		return r
	}
	return j.withConclusion(best(j, j.readingsOf(text), j.judgeReading))
}

// readText lets the subjects rewrite a line before it is parsed. The ruling has a code if one of them has judged it.
func (j *judging) readText(text string) (_ string, r ruling) {
	for _, s := range subjectsOf(j.task) {
		if s.readText != nil && r.code == "" {
			text, r = s.readText(j, text)
		}
	}
	return text, r
}

// A parsed is one reading of a line, or else why it has none.
type parsed struct {
	line *notation.Line
	err  error
}

// readingsOf yields the first few readings of a text, the most ordinary first.
func (j *judging) readingsOf(text string) iter.Seq[parsed] {
	return func(yield func(parsed) bool) {
		count := 0
		for line, err := range notation.Readings(text, j.task.Vocabulary()) {
			if count++; !yield(parsed{line, err}) || count == maxReadings {
				return
			}
		}
	}
}

func (j *judging) judgeReading(p parsed) ruling {
	if j.line = p.line; p.err != nil {
		return refusal(p.err)
	}
	terms, err := j.task.Read(j.withPointsApart(j.withTending(p.line)), j.letters())
	if err != nil {
		return refusal(err)
	}
	return j.stretches(terms)
}

// stretches judges a line that has been read.
func (j *judging) stretches(terms []*term.Term) ruling {
	if tr, ok := j.trialIn(terms); ok {
		return j.try(tr)
	}
	if j.find.parameter != nil {
		terms = j.withSupposed(terms)
	} else if j.line.Condition != "" {
		if condition := parse(j.task, j.line.Condition); condition != nil && j.takeHeading(&j.main[0], j.claimOf(condition)) {
			return correct(Aside, "derive.case")
		}
	}
	r := correct(verdict.Remark, "derive.remark")
	if j.line.RowOperations != nil {
		if r = j.nameOperations(); r.verdict != verdict.Correct {
			return r
		}
	}
	for _, t := range j.paired(terms) {
		r = r.and(j.withGivens(t))
	}
	if r.verdict == verdict.Correct {
		j.noteHeads(terms)
	}
	return r
}

// stretch judges what stands between two signs of implication.
func (j *judging) stretch(t *term.Term) ruling {
	var r ruling
	for _, s := range subjectsOf(j.task) {
		rest, ruled := s.read(j, t)
		if t = rest; ruled.code != "" {
			r = r.and(ruled)
		}
		if t == nil {
			return r
		}
	}
	return r.and(j.plainStretch(t))
}

// plainStretch judges a stretch that needs no subject's reading.
func (j *judging) plainStretch(t *term.Term) ruling {
	t, r := j.define(j.withoutQuoted(j.withSidesNamed(t)))
	if t == nil || r.code != "" && r.verdict == verdict.Invalid {
		return r
	}
	if j.task.Verb == task.Solve {
		var refused ruling
		if t, refused = j.asStatement(j.withoutProvisos(t)); t == nil {
			return refused
		}
	}
	if j.usesQuadraticLetters(t) {
		return r.and(j.withQuadraticLetters(t))
	}
	if steps := j.stepsIn(t); steps != nil {
		for _, step := range steps {
			r = r.and(j.claims(step))
		}
		return r
	}
	if j.listsCases(t) {
		return r.and(best(j, slices.Values([]*term.Term{t, term.Any(t.Args...)}), j.claims))
	}
	return r.and(j.claims(j.withoutComparison(t)))
}

// listsCases reports whether equations that stand side by side may be the cases of one: x - 7 = 0, x + 2 = 0.
func (j *judging) listsCases(t *term.Term) bool {
	if j.task.Verb != task.Solve || t.Op != term.And || t.Chained || len(listedChains(t)) != len(t.Args) {
		return false
	}
	unknowns := slices.DeleteFunc(slices.Clone(j.task.Unknowns), func(x string) bool { return !j.meaningOf(t).Mentions(x) })
	return len(unknowns) == 1 && !slices.ContainsFunc(t.Args, func(one *term.Term) bool { return one.Op != term.Equal || !j.meaningOf(one).Mentions(unknowns...) })
}

// withoutComparison takes off a root the true comparison that shows it to be allowed: x = 3 > 2.
func (j *judging) withoutComparison(t *term.Term) *term.Term {
	if !t.Chained || j.task.Verb != task.Solve {
		return t
	}
	last := len(t.Args) - 1
	if link := t.Args[last]; j.givesValue(t.Args[0]) && link.Op != term.Equal && link.IsConstant() && link.Holds(nil) {
		return term.Chain(t.Args[:last]...)
	}
	return t
}

// claims judges a term in which every letter should have a meaning.
func (j *judging) claims(t *term.Term) ruling {
	unknown := j.newLetters(t)
	if len(unknown) > 0 && j.quotesFormula(t) {
		return correct(Aside, "derive.aside")
	}
	for part := range t.Parts() {
		if part.Op == term.Symbol && slices.Contains(unknown, part.Name) {
			return invalid(Letter, part.Span, message.New("derive.unknown-letter").With("letter", part.Name))
		}
	}
	if t.Op == term.Tuple && t.IsConstant() && j.task.Verb == task.Factor { // the pair that splits a trinomial
		return correct(verdict.Remark, "derive.remark")
	}
	if (t.Has(term.Matrix) || t.Has(term.Tuple)) && !j.task.Subject.Has(term.Matrix) || t.Has(term.RowEquivalent) {
		return invalid(verdict.Shape, t.Span, message.New("derive.not-a-number"))
	}
	if j.sizeOf(t) > maxSize {
		return tooLarge()
	}
	if j.task.Verb != task.Solve {
		return j.expressions(t)
	}
	var r ruling
	for _, stage := range j.stages(t) {
		if next := j.rounded(stage, j.statement); r.code == Leap && next.code == Move { // it needed no such link
			r = next
		} else {
			r = r.and(next)
		}
	}
	j.end = endingOf(t)
	return r
}

// asStatement makes a statement of a line that starts with "=", or of a bare value.
func (j *judging) asStatement(t *term.Term) (*term.Term, ruling) {
	switch {
	case t.IsStatement() && !t.Mentions(term.Ditto.Name):
		return t, ruling{}
	case t.IsStatement() && j.end.first != nil:
		return t.Replace(term.Ditto, j.end.first), ruling{}
	case len(j.task.Unknowns) > 1:
	case t.IsStatement() && !t.Mentions(j.task.Unknowns...):
		return t.Replace(term.Ditto, term.Letter(j.task.Unknowns[0])), ruling{}
	case !t.IsStatement() && !t.Mentions(j.task.Unknowns...):
		return term.New(term.Equal, term.Letter(j.task.Unknowns[0]), t), ruling{}
	}
	return nil, invalid(verdict.NotEquation, t.Span, message.New("derive.not-a-statement"))
}

func endingOf(t *term.Term) ending {
	relations := t.Relations()
	if len(relations) == 0 {
		return ending{}
	}
	last := relations[len(relations)-1]
	if sidesOf(t) != nil {
		return ending{first: relations[0].Args[0], last: last.Args[1]}
	}
	return ending{first: last.Args[0], last: last.Args[1]}
}

// stages writes a statement out once for each link of its chains: x = 6/2 = 3 is x = 6/2, and then x = 3.
func (j *judging) stages(t *term.Term) []*term.Term {
	var stages []*term.Term
	for link, more := 1, true; more; link++ {
		more = false
		stages = append(stages, j.eachChain(t, func(sides []*term.Term) *term.Term {
			more = more || link < len(sides)-1
			return j.link(sides, min(link, len(sides)-1))
		}))
	}
	return stages
}

// eachChain replaces the chains of equations in a statement.
func (j *judging) eachChain(t *term.Term, change func(sides []*term.Term) *term.Term) *term.Term {
	if sides := sidesOf(t); len(sides) > 2 {
		return change(sides)
	}
	if t.Op != term.And && t.Op != term.Or {
		return t
	}
	if t.Op == term.Or || t.Chained {
		return t.Map(func(arg *term.Term) *term.Term { return j.eachChain(arg, change) })
	}
	parts := listedChains(t)
	for i, part := range parts {
		parts[i] = j.eachChain(part, change)
	}
	return t.WithArgs(parts...)
}

// link returns what a chain says by the time it comes to a side. It starts from the last side
// that only rewrites the first, and keeps any other that is an unknown, as x = y = 2 does.
func (j *judging) link(sides []*term.Term, to int) *term.Term {
	probe := j.main[0].probe
	meaning := func(i int) *term.Term { return move.NewLine(sides[i], j.lets).Meaning }
	var links []*term.Term
	for i := range to {
		rewritten := i+1 < to && probe.Equal(meaning(i), meaning(i+1))
		if !rewritten && (links == nil || sides[i].Op == term.Symbol && meaning(i).Mentions(j.task.Unknowns...) && !probe.Equal(meaning(i), meaning(to))) {
			link := term.New(term.Equal, sides[i], sides[to])
			links = append(links, link)
		}
	}
	return term.All(links...)
}
