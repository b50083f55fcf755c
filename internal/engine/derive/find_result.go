package derive

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// An offering is the values of a line, as they are offered to the results of a method.
type offering struct {
	letter string // that names them, if any does
	values []matrix.Matrix
	sides  []*term.Term // that are equal to the value, if there is one
	span   notation.Span
	stated bool // the values are written out, and not only their formulas
	// claims is set if they are put forward as a result, provided that any letter suits it.
	claims bool
	list   bool // they are put forward together
	whole  bool // and as all that there are
}

// number returns that of the letter, as in w₂, or 0.
func (o offering) number() int {
	_, digits, _ := strings.Cut(strings.TrimRight(o.letter, "'"), "_")
	n, _ := strconv.Atoi(digits)
	return n
}

// fits reports whether an offering has the shape of a result.
func (o offering) fits(r *result) bool {
	return !slices.ContainsFunc(o.values, func(m matrix.Matrix) bool {
		like := r.model[0]
		return !matrix.SameShape(m, like) && (!m.IsVector() || !like.IsVector() || len(m.Entries()) != len(like.Entries())) || !m.Term().IsConstant()
	}) && slices.Contains(r.stems, conditionStem) == (o.letter == conditionStem)
}

// isClaimOn reports whether an offering is meant as a result, so that it is false if it is none.
func (o offering) isClaimOn(s stage) bool {
	r := s.result
	switch {
	case !o.claims && o.sides != nil || r.first && o.number() > 1:
		return false
	case o.letter == "":
		return s.answer || r.ordered
	}
	return slices.Contains(r.stems, stemOf(o.letter)) && (!r.ordered || o.number() > 0 || o.list)
}

// isMultiple reports whether the entries of a are those of b, times a number other than 0.
func isMultiple(k *matrix.Field, a, b matrix.Matrix) bool {
	c, ok := k.Ratio(a.Entries(), b.Entries())
	return ok && !c.IsZero()
}

// areParallel reports whether two values are vectors along one line, or are the same.
func areParallel(k *matrix.Field, a, b matrix.Matrix) bool {
	return a.IsVector() && isMultiple(k, a, b) || k.Same(a, b)
}

// isNewMember reports whether a value adds to some members: a vector by being independent of them, and anything else by differing.
func isNewMember(k *matrix.Field, members []member, value matrix.Matrix) bool {
	if !value.IsVector() {
		return !slices.ContainsFunc(members, func(m member) bool { return k.Same(m.value, value) })
	}
	vectors := []matrix.Vector{value.Entries()}
	for _, m := range members {
		vectors = append(vectors, m.value.Entries())
	}
	return k.Rank(vectors...) == len(vectors)
}

// offer rules on some values by the results that take them. Its ruling has no code if they are none, and claim to be none.
func (j *judging) offer(o offering) (r ruling) {
	var refusal ruling
	for i, s := range j.find.stages {
		if s.result == nil || !o.fits(s.result) {
			continue
		}
		claims := o.isClaimOn(s)
		taken, why := j.offerTo(i, j.unrounded(o, s.result), claims)
		switch {
		case why == "" && taken.code != "" && (r.code == "" || taken.verdict > r.verdict):
			r = taken
		case why == "" && taken.code != "" && taken.verdict == r.verdict:
			r = r.and(taken)
		case why != "" && claims && (refusal.code == "" || j.isAtHand(s)):
			refusal = ruling{verdict: verdict.Incorrect, code: verdict.False, span: o.span, why: message.New(why)}
		}
	}
	if r.code != "" || refusal.code == "" {
		return r
	}
	j.answered = j.answered && o.sides != nil && len(o.sides) > 1
	k := matrix.NewField(j.budget)
	repeats := func(n task.Name) bool {
		return n.Letter == o.letter && k.Same(j.valueOrZero(n.Value), o.values[0]) && o.sides != nil
	}
	follows := func(n task.Name) bool {
		return o.values[0].IsVector() && areParallel(k, j.valueOrZero(n.Value), o.values[0])
	}
	if !slices.ContainsFunc(j.find.mistaken, repeats) && (j.fromStray(o) || slices.ContainsFunc(j.find.mistaken, follows)) {
		refusal = followThrough()
	}
	if o.sides == nil {
		j.noteMistake("", o.values[0])
	}
	return refusal
}

func (j *judging) isAtHand(s stage) bool {
	return s.result.source >= 0 && j.find.stages[s.result.source].system.reduction == j.rows.atHand
}

// unrounded returns an offering with the tutor's own value in place of one that is that, rounded.
func (j *judging) unrounded(o offering, r *result) offering {
	k := matrix.NewField(j.budget)
	for _, own := range r.model {
		for _, own := range []matrix.Matrix{own, k.Times(matrix.Int(-1), own)} {
			if len(o.sides) == 1 && isRounded(o.sides[0], own, o.values[0]) {
				o.values = []matrix.Matrix{own}
			}
		}
	}
	return o
}

// sourceOf returns the matrix that a result is read from, if there is one.
func (j *judging) sourceOf(k *matrix.Field, r *result) matrix.Matrix {
	if r.source < 0 {
		return matrix.Matrix{}
	}
	return j.rows.open[j.find.stages[r.source].system.reduction].start(k)
}

// offerTo offers values to one result. It returns the ID of a message if they fail its test.
func (j *judging) offerTo(i int, o offering, claims bool) (_ ruling, why string) {
	k, s, w := matrix.NewField(j.budget), j.find.stages[i], j.find.work[i]
	res, from := s.result, j.sourceOf(k, s.result)
	if j.find.heading.line == j.line && res.rule == "eigenvector" && !j.isAtHand(s) {
		return ruling{}, "matrix.no-eigenvector"
	}
	members := slices.Clone(w.members)
	if o.list || res.pairing != nil {
		members = nil
	}
	explained := j.allowed || slices.ContainsFunc(s.after, j.isReady) || j.isInSight(res)
	all := true
	for _, value := range o.values {
		if res.ordered && value.Entries().IsZero() && len(o.sides) > 1 && j.isFormula(k, o.sides[0], value) {
			return correct(Aside, "matrix.vanishes"), ""
		}
		members = j.earlierMembers(k, res, members, o, value)
		var earlier []matrix.Vector
		for _, m := range members {
			if !areParallel(k, m.value, value) {
				earlier = append(earlier, m.value.Entries())
			}
		}
		if why := res.test(k, from, value, earlier); why != "" {
			return ruling{}, why
		}
		if o.stated && !j.followsOrder(k, i, value) {
			return ruling{}, "matrix.other-order"
		}
		if o.list && !isNewMember(k, members, value) && j.find.spanned {
			return correct(Aside, "matrix.not-a-basis"), ""
		} else if o.list && !isNewMember(k, members, value) {
			return ruling{}, "matrix.dependent"
		}
		worked := explained || j.isWorked(k, res, w, o, value)
		all = all && worked
		members = withMember(k, res, members, member{name: o.letter, value: value, explained: worked})
	}
	switch {
	case o.whole && len(members) < len(res.model):
		return ruling{}, "matrix.too-few"
	case !all && (!claims || !o.stated):
		return ruling{}, ""
	case !o.stated:
		j.find.work[i].formula = appended(lastOf(w.formula, maxLines), o.values[0])
		return ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{rule.ByID(res.rule)}}, ""
	}
	if o.list && len(members) < len(res.model) || res.ordered && !o.list {
		members = j.mergedMembers(k, res, members, w.members)
	}
	before := j.share(i)
	if j.find.work[i].members = members; j.share(i) < before {
		j.find.work[i].members = w.members
	}
	r := ruling{verdict: verdict.Unsupported, code: Leap}
	if all {
		r = ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{rule.ByID(res.rule)}}
	}
	if s.answer && !j.isStated(i) && (o.list || o.letter == "") {
		r.note = "derive.other-cases"
	}
	j.answered = j.answered || s.answer && j.main[0].solved
	return r, ""
}

// earlierMembers returns those that a new member of an ordered basis comes after. Any that its number skips are taken for the textbook's.
func (j *judging) earlierMembers(k *matrix.Field, res *result, members []member, o offering, value matrix.Matrix) []member {
	n := o.number()
	if !res.ordered || n == 0 || o.list {
		return members
	}
	members = slices.DeleteFunc(members, func(m member) bool {
		return offering{letter: m.name}.number() >= n && stemOf(m.name) == stemOf(o.letter) && !areParallel(k, m.value, value)
	})
	for i := len(members); i < min(n-1, len(res.model)) && !j.isKnown(k, value); i++ {
		if own := res.model[i]; !slices.ContainsFunc(members, func(m member) bool { return !k.Dot(m.value.Entries(), own.Entries()).IsZero() }) {
			members = append(members, member{value: own, explained: j.isKnown(k, own), assumed: !j.isGiven(k, own)})
		}
	}
	return members
}

// withMember adds a member to others, unless it adds nothing to them. One that is explained makes up for one that was not.
func withMember(k *matrix.Field, res *result, members []member, m member) []member {
	if res.rule == "singular-values" && m.value.At(0, 0).IsZero() && !res.model[0].At(0, 0).IsZero() {
		return members // a singular value of 0 need not be listed
	}
	if i := slices.IndexFunc(members, func(old member) bool { return areParallel(k, old.value, m.value) }); i >= 0 {
		members[i].explained, members[i].assumed = members[i].explained || m.explained, false
		return members
	}
	if m.explained && (len(members) == len(res.model) || !isNewMember(k, members, m.value)) {
		members = slices.DeleteFunc(members, func(old member) bool { return !old.explained })
	}
	if len(members) < len(res.model) && isNewMember(k, members, m.value) {
		members = append(members, m)
	}
	return members
}

// mergedMembers adds to new members the old ones that still go with them.
func (j *judging) mergedMembers(k *matrix.Field, res *result, members, old []member) []member {
	members = slices.DeleteFunc(members, func(m member) bool { return m.assumed })
	for _, m := range old {
		if !res.ordered || !slices.ContainsFunc(members, func(other member) bool {
			return !k.Dot(m.value.Entries(), other.value.Entries()).IsZero() && !areParallel(k, m.value, other.value)
		}) {
			members = withMember(k, res, members, m)
		}
	}
	return members
}

// fromStray reports whether some values are a result of a false matrix, and notes that they have been carried through.
func (j *judging) fromStray(o offering) bool {
	k := matrix.NewField(j.budget)
	for i, s := range j.find.stages {
		for _, stray := range j.rows.strayed {
			if s.result == nil || s.result.source < 0 || !o.fits(s.result) || stray.of != j.find.stages[s.result.source].system.reduction {
				continue
			}
			if !slices.ContainsFunc(o.values, func(value matrix.Matrix) bool { return s.result.test(k, stray.start(k), value, nil) != "" }) {
				j.find.work[i].carried = j.find.work[i].carried || !stray.unpaid
				return true
			}
		}
	}
	return false
}

// carry notes that a false value has followed rightly from another, for the last result that it claims to be.
func (j *judging) carry(o offering) {
	for i, s := range slices.Backward(j.find.stages) {
		if s.result != nil && o.fits(s.result) && o.isClaimOn(s) {
			j.find.work[i].carried = true
			return
		}
	}
}
