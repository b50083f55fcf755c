package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

var goesOn = lazyregexp.New(`^[\s&]*(?:=|≈|\\approx)`)

// readConclusions judges a line that draws a conclusion in words: its formulas first, and then each word.
func (j recipeJudge) readConclusions(text string) (string, ruling) {
	if !goesOn.MatchString(text) { // "slope = 3" is read as "= 3", and goes on with nothing
		j.end = ending{}
	}
	sayings := j.recipe.Sayings(j.task.Property, text)
	if sayings == nil {
		return j.spelling(text), ruling{}
	}
	r := correct(verdict.Remark, "derive.remark")
	for _, said := range sayings {
		if j.recipe.Conclude != nil {
			r = r.and(j.concludeAsRecipe(said))
			continue
		}
		// Beside a conclusion, a formula that cannot be followed is not held against the student.
		tried := *j.judging
		tried.sheet = j.clone()
		own := best(&tried, j.readingsOf(said.Text), tried.judgeReading)
		numbers := recipeJudge{&tried}.numbersSaid()
		if own.verdict == verdict.Correct || own.verdict == verdict.Incorrect && !said.Aside && slices.ContainsFunc(tried.line.Chains, isEquation) {
			j.sheet, r = tried.sheet, r.and(own)
		}
		r = r.and(j.conclude(said, numbers))
	}
	if j.line, _ = notation.Read(text, j.task.Vocabulary()); j.line == nil {
		j.line = &notation.Line{Remark: text}
	}
	j.settleStages()
	return "", r
}

// spelling returns a line as the notation is to read it. Scales of temperature are dropped as units, unless the line is true only with them.
func (j recipeJudge) spelling(text string) string {
	usual := recipe.Respelled(j.task.Property, text)
	if j.task.Property != task.Temperature {
		return usual
	}
	verdictOn := func(text string) verdict.Verdict {
		tried := *j.judging
		tried.skipSlips = true
		return best(&tried, j.readingsOf(text), tried.judgeReading).verdict
	}
	if other := recipe.WithScales(j.task, text); other != usual && verdictOn(usual) < verdict.Unsupported && verdictOn(other) >= verdict.Unsupported {
		return other
	}
	return usual
}

// withPointsApart returns a line of a recipe in which a point that stands beside a statement is a stretch of its own: (2, -3), r = 4.
func (j *judging) withPointsApart(line *notation.Line) *notation.Line {
	isPoint := func(c notation.Chain) bool { return len(c.Sides) == 1 && !c.Sides[0].IsStatement() }
	if j.recipe.openRecipe == nil || j.task.Unknowns != nil || len(line.Chains) < 2 {
		return line
	}
	other := *line
	other.Chains = slices.Clone(line.Chains)
	for i, c := range line.Chains[1:] {
		if c.Joint <= notation.And && isPoint(c) != isPoint(line.Chains[i]) {
			other.Chains[i+1].Joint = notation.Implies
		}
	}
	return &other
}

func isEquation(c notation.Chain) bool { return len(c.Sides) > 1 && c.Sides[0] != nil }

// numbersSaid returns the numbers that the current line gives as values, as coordinates, or as the points of functions.
func (j recipeJudge) numbersSaid() (numbers []*term.Term) {
	if j.line == nil {
		return nil
	}
	terms, _ := j.task.Read(j.withPointsApart(j.line), nil)
	if conclusion := parse(j.task, j.line.Conclusion); conclusion != nil {
		terms = append(terms, conclusion)
	}
	var gather func(t *term.Term)
	gather = func(t *term.Term) {
		switch {
		case t.IsInequality():
			if t.Args[0].Op == term.Applied {
				gather(t.Args[0])
			}
		case t.Op == term.Equal && t.Args[0].Op == term.Symbol && j.writtenOut(t.Args[0]).IsConstant() && j.owners(t.Args[0]) == nil: // a coefficient
		case t.Op == term.Equal && t.Args[0].Op == term.Applied && t.Args[0].Primes > 0:
			gather(t.Args[0])
		case t.IsStatement() || t.Op == term.Tuple || t.Op == term.Applied:
			for _, arg := range t.Args {
				gather(arg)
			}
		case t.IsConstant():
			numbers = append(numbers, t)
		}
	}
	for _, t := range terms {
		gather(t)
	}
	return numbers
}

func (j recipeJudge) concludeAsRecipe(said recipe.Saying) ruling {
	w, r := &j.recipe, correct(verdict.Remark, "derive.unchecked")
	passed, truth := w.Conclude(said)
	if truth == recipe.False {
		return j.wrongConclusion(said.Word)
	}
	for _, s := range passed {
		r = r.and(j.state(slices.Index(w.Stages, s), w.isPlain(s)))
	}
	return r
}

// conclude judges one word. A word about a point is right if all the numbers beside it are those of such a point.
func (j recipeJudge) conclude(said recipe.Saying, numbers []*term.Term) (r ruling) {
	w := &j.recipe
	isOf := func(s *recipe.Stage) func(*term.Term) bool {
		return func(n *term.Term) bool {
			return slices.ContainsFunc(s.About, func(own *term.Term) bool { return recipe.IsNearly(own, n) })
		}
	}
	conclusions := slices.DeleteFunc(slices.Clone(w.Stages), func(s *recipe.Stage) bool { return s.Word == "" })
	isOfPoints := len(conclusions) > 1 || len(conclusions) == 1 && len(numbers) > 0 && conclusions[0].About != nil // a lone one need not be named
	right := slices.DeleteFunc(conclusions, func(s *recipe.Stage) bool {
		return s.Word != said.Word || isOfPoints && !slices.ContainsFunc(numbers, isOf(s))
	})
	isStray := func(n *term.Term) bool {
		return !slices.ContainsFunc(right, func(s *recipe.Stage) bool { return s.About == nil || isOf(s)(n) })
	}
	switch {
	case len(right) > 0 && !slices.ContainsFunc(numbers, isStray):
		for _, s := range right {
			r = r.and(j.state(slices.Index(w.Stages, s), w.isPlain(s)))
		}
		if r.code == Leap && (said.Aside || !isOfPoints && right[0].About != nil) {
			return correct(verdict.Remark, "derive.remark")
		}
		return r
	case said.Aside || isOfPoints && len(numbers) == 0 || len(right) > 0 && len(numbers) > 2:
		return correct(verdict.Remark, "derive.unchecked")
	}
	return j.wrongConclusion(said.Word)
}

// wrongConclusion rules on a false word, which takes back any true one that it contradicts.
func (j recipeJudge) wrongConclusion(word recipe.Word) ruling {
	w := &j.recipe
	for i, s := range w.Stages {
		if n := w.notes[i]; s.Word != "" && (s.About == nil || s.Word == word) {
			n.answered = false
			w.note(i, n)
		}
	}
	return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("recipe.other-conclusion")}
}
