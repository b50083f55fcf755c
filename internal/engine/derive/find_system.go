package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file judges equations in one system. Each is a row, and is true if it is in the row space.
// Where any solution will do, the student may also pick values for the free unknowns.

// inSystem judges equations in the system of a stage. Mistaken is set if they were formed from a false value.
func (j *judging) inSystem(i int, equations []*term.Term, unknowns []string, mistaken bool) (r ruling) {
	k, w := matrix.NewField(j.budget), &j.find.work[i]
	at := j.find.stages[i].system.reduction
	start := j.rows.open[at].start(k)
	rows := make([]matrix.Vector, len(equations))
	for n, equation := range equations {
		var ok bool
		if rows[n], ok = k.Row(equation, unknowns); !ok {
			return undecided()
		}
	}
	if x := givenBy(rows[0]); w.values == nil || !slices.Contains(w.values, nil) || x >= 0 && w.values[x] != nil {
		w.values = make([]*matrix.Number, len(unknowns)) // another vector begins
		if len(w.picks) > 0 && (x >= 0 || !spans(k, augmented(start).Stacked(w.picks...), rows[0])) {
			w.picks = nil
		}
	}
	if k.RowEquivalent(matrix.OfRows(rows...), augmented(start)) && k.Recognise(augmented(start), matrix.OfRows(rows...)).Moves() == 0 {
		w.formed = true
	} else if mistaken && len(rows) == start.Height() {
		j.stray(at, slip.Written{Matrix: start.WithRows(rows), Term: equations[0]}, slip.Diagnosis{}, true)
		return followThrough()
	}
	for n, row := range rows {
		r = r.and(j.inRowSpace(k, i, row, equations[n]))
		if x := givenBy(row); x >= 0 {
			value := k.Quo(row[len(unknowns)], row[x])
			w.values = slices.Clone(w.values)
			w.values[x] = &value
		}
	}
	if r.verdict >= verdict.Unsupported {
		j.rows.atHand = at
	}
	if slices.Contains(w.values, nil) {
		return r
	}
	var entries matrix.Vector
	for _, value := range w.values {
		entries = append(entries, *value)
	}
	parameters := term.Letters(entries.Terms()...)
	if r.verdict < verdict.Unsupported {
		offered := j.offer(offering{letter: stemOf(unknowns[0]), values: []matrix.Matrix{matrix.OfColumns(entries)}, stated: true})
		if offered.code == verdict.FollowThrough {
			return offered
		}
		return r
	} else if parameters != nil {
		return r.and(j.offerEntries(entries, parameters, equations[0].Span))
	}
	offered := j.offer(offering{letter: j.find.stages[i].system.stems[0], span: equations[0].Span, values: []matrix.Matrix{matrix.OfColumns(entries)}, stated: true})
	if stem := stemOf(unknowns[0]); j.isSubstituted(stem) {
		j.giveName(stem, matrix.OfColumns(entries), false)
	}
	if offered.code == "" {
		return r
	}
	return r.and(offered)
}

// givenBy returns the one unknown that a row has, or -1.
func givenBy(row matrix.Vector) int {
	if x := row.Lead(); x < len(row)-1 && row[x+1:len(row)-1].IsZero() {
		return x
	}
	return -1
}

func spans(k *matrix.Field, m matrix.Matrix, row matrix.Vector) bool {
	return k.Spans(k.Reduce(m), row)
}

func isConsistent(k *matrix.Field, m matrix.Matrix) bool {
	return !slices.Contains(k.Reduce(m).Pivots, m.Width()-1)
}

// inRowSpace rules on one equation of a stage's system.
func (j *judging) inRowSpace(k *matrix.Field, i int, row matrix.Vector, equation *term.Term) ruling {
	s, w := j.find.stages[i].system, &j.find.work[i]
	own := &j.rows.open[s.reduction]
	start, reached := augmented(own.start(k)), augmented(own.reached(k))
	picked := start.Stacked(w.picks...)
	page := slices.Concat(reached.Rows(), start.Rows(), w.equations, w.picks)
	switch {
	case row.IsZero():
		return correct(Aside, "derive.aside")
	case spans(k, picked, row) && (isConsistent(k, start) || hasNaturalSource(k, page, row)):
	case own.start(k).Bar == 0 && givenBy(row) >= 0 && isConsistent(k, picked.Stacked(row)):
		w.picks = appended(w.picks, row)
		return correct(Aside, "matrix.picked")
	default:
		return j.falseEquation(k, i, page, row, equation.Span)
	}
	change, natural := k.Combination(page, row)
	most := 3
	if givenBy(row) >= 0 {
		most = 1
	}
	ready := j.isReady(i) || j.allowed
	if !ready && (!natural || len(change.Cleared) > most) {
		return ruling{verdict: verdict.Unsupported, code: Leap}
	}
	copied := slices.ContainsFunc(start.Rows(), func(old matrix.Vector) bool {
		return k.SameVector(old, row) || k.SameVector(k.Scaled(old, matrix.Int(-1)), row)
	})
	if solved := equation.Args[0].Op == term.Symbol && !equation.Args[1].IsConstant(); copied && s.setUp == nil && !solved {
		return correct(Aside, "derive.aside")
	}
	if spans(k, start, row) {
		w.equations = appended(lastOf(w.equations, maxOrigins), row)
	}
	if copied {
		return ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{rule.ByID("write-system")}}
	}
	return ruling{verdict: verdict.Correct, code: Move, rules: []*rule.Rule{rule.ByID("eliminate")}}
}

func hasNaturalSource(k *matrix.Field, page []matrix.Vector, row matrix.Vector) bool {
	_, natural := k.Combination(page, row)
	return natural
}

// falseEquation rules on an equation that a system does not have, but a false matrix or a false equation may.
func (j *judging) falseEquation(k *matrix.Field, i int, page []matrix.Vector, row matrix.Vector, span notation.Span) ruling {
	s, w := j.find.stages[i].system, &j.find.work[i]
	j.answered = j.answered && givenBy(row) < 0
	for _, stray := range j.rows.strayed {
		if stray.of == s.reduction && spans(k, augmented(stray.start(k)).Stacked(w.picks...), row) {
			return followThrough()
		}
	}
	wrong := w.wrong
	w.wrong = appended(lastOf(w.wrong, maxOrigins), row)
	if len(wrong) > 0 && !slices.ContainsFunc(wrong, func(old matrix.Vector) bool { return k.Rank(old, row) == 1 }) {
		known := matrix.OfRows(wrong...)
		for _, other := range slices.Concat(w.picks, w.equations) {
			if givenBy(other) >= 0 && isConsistent(k, known.Stacked(other)) {
				known = known.Stacked(other)
			}
		}
		if slices.ContainsFunc(page, func(old matrix.Vector) bool {
			return isConsistent(k, known.Stacked(old)) && spans(k, known.Stacked(old), row)
		}) {
			return followThrough()
		}
	}
	return ruling{verdict: verdict.Incorrect, code: verdict.False, span: span, why: message.New("matrix.not-in-system")}
}
