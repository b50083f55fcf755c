package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file judges row reduction. A matrix is true if it has the row space of the one that its track began
// with. But a slip in a square matrix seldom changes that, so one entry off a move is an error all the same.

// A reduction is the track of one matrix that is being reduced.
type reduction struct {
	track
	of int // for the track of a false matrix, the reduction that it strayed from
	// serves is set if the task's own method has this reduction.
	serves bool
}

// rowWork is what row reduction has left on a sheet.
type rowWork struct {
	open, strayed []reduction
	atHand        int // the open reduction that "~" goes on with

	latest, before matrix.Matrix // the last two that were written
	named          []namedOperation
	// determinants are the matrices whose determinants have been stated, each with that value.
	determinants [][2]matrix.Matrix
}

func (w rowWork) clone() rowWork {
	w.open, w.strayed = slices.Clone(w.open), slices.Clone(w.strayed)
	return w
}

// slips returns the tracks of false matrices that the task's method has.
func (w rowWork) slips() (tracks []track) {
	for _, r := range w.strayed {
		if r.serves {
			tracks = append(tracks, r.track)
		}
	}
	return tracks
}

func (j *judging) newReduction(m matrix.Matrix, echelon bool) reduction {
	of := &task.Task{Verb: task.Reduce, Subject: m.Term(), Where: j.task.Where, Echelon: echelon, Complex: j.task.Complex, Decimals: -1}
	return reduction{track: newTrack(of, move.NewLine(of.Subject, nil), j.main[0].probe)}
}

func (r *reduction) start(k *matrix.Field) matrix.Matrix {
	m, _ := k.Of(r.premise.Meaning)
	return m
}

// reached returns the matrix that the useful lines have come to.
func (r *reduction) reached(k *matrix.Field) matrix.Matrix {
	m, _ := k.Of(r.current.Meaning)
	return m
}

// openReductions opens those that the task invites, unless they are open.
func (j *judging) openReductions() {
	if j.rows.open != nil || j.staged {
		return
	}
	k := matrix.NewField(j.budget)
	serving := func(m matrix.Matrix, echelon bool) {
		r := j.newReduction(m, echelon)
		r.serves = true
		j.rows.open = append(j.rows.open, r)
	}
	if system, ok := j.system(); ok {
		serving(system, false)
	}
	if j.task.Verb == task.Reduce {
		j.rows.open = []reduction{{track: j.main[0], serves: true}}
		j.rows.latest = j.rows.open[0].start(k)
	}
	for part := range j.task.Subject.Parts() {
		if m, ok := k.InverseOf(part); ok {
			serving(matrix.Augmented(m, matrix.Identity(m.Height())), false)
		} else if part.Calls(notation.Det) || part.Calls(notation.Rank) || part.Op == term.Abs {
			if m, ok := k.Of(part.Args[0]); ok && !m.IsScalar() && !m.IsVector() {
				serving(m, true)
			}
		}
	}
}

// isReduction reports whether a chain is one of row equivalent matrices, whatever signs join them.
func (j *judging) isReduction(c chain, letter string) bool {
	first := c.sides[0]
	if c.continues() {
		first = c.sides[1]
	}
	switch {
	case c.reduces:
		return true
	case slices.ContainsFunc(c.sides, func(side *term.Term) bool { return !term.Same(side, term.Ditto) && side.Op != term.Matrix }):
		return false
	case first.Bar > 0:
		return true
	case j.task.Verb == task.Reduce:
		return letter == "" || first.Columns == j.task.Subject.Columns
	}
	n := len(j.task.Unknowns)
	return j.task.Verb == task.Solve && n > 1 && len(first.Args) > first.Columns &&
		(first.Columns == n+1 || first.Columns == n && letter == "" && len(c.sides) == 1)
}

// reduction judges a chain of row equivalent matrices.
func (j *judging) reduction(c chain) (r ruling) {
	if refused, ok := j.unknownLetter(c); ok {
		return refused
	}
	j.openReductions()
	j.end, j.reduces = ending{}, true
	for i, side := range c.sides {
		if term.Same(side, term.Ditto) {
			continue
		}
		r = r.and(best(j, slices.Values(unroundedEntries(j.claimOf(side).Meaning)), func(side *term.Term) ruling {
			k := matrix.NewField(j.budget)
			m, ok := k.Of(side)
			switch {
			case !ok:
				return undecided()
			case m.IsScalar():
				return invalid(verdict.Shape, side.Span, message.New("matrix.needs-matrix"))
			}
			r := j.nextMatrix(k, slip.Written{Matrix: m, Term: side}, i == 0, c.reduces && len(c.sides) > 1)
			if k.Failed() {
				return undecided()
			}
			return r
		}))
	}
	if !c.reduces && len(c.sides) > 1 && r.code == Move {
		r.note = "matrix.not-equal"
	}
	return r
}

// fitted returns a matrix as wide as another, if they differ only by a last column of zeros, which students write or leave out.
func fitted(m, like matrix.Matrix) matrix.Matrix {
	switch {
	case m.Width() == like.Width()+1 && m.Columns()[like.Width()].IsZero():
		return like.WithRows(m.Block(0, like.Width()).Rows())
	case m.Width() == like.Width()-1 && like.Columns()[m.Width()].IsZero():
		return matrix.Augmented(m, like.Block(m.Width(), like.Width()).Padded(m.Height()))
	}
	return like.WithRows(m.Rows())
}

// reductionFor returns the open reduction that a matrix is meant for, or -1. One that starts a chain may be of any.
func (j *judging) reductionFor(k *matrix.Field, m matrix.Matrix, starts, chained bool) int {
	best, merit := -1, 0
	for i := range j.rows.open {
		start := j.rows.open[i].start(k)
		own := fitted(m, start)
		if own.Width() != start.Width() {
			continue
		}
		found := 1
		switch isAtHand := i == j.rows.atHand && j.rows.latest.Height() > 0; {
		case !starts && isAtHand, isAtHand && k.Same(own, j.rows.latest):
			found = 6
		case k.Same(own, start):
			found = 5
		case k.RowEquivalent(own, start) && k.Recognise(j.rows.open[i].reached(k), own).Strange == nil:
			found = 4
		case k.RowEquivalent(own, start):
			found = 3
		case isAtHand:
			found = 2
		}
		if found > merit {
			best, merit = i, found
		}
	}
	// A chain from a matrix that is nothing like the task's is work on the side.
	if best >= 0 && starts && chained && merit < 3 && j.task.Verb != task.Reduce && !j.resembles(k, m, best) {
		return -1
	}
	return best
}

// resembles reports whether a matrix is the start of a reduction with a few entries wrong, or follows a false line of it.
func (j *judging) resembles(k *matrix.Field, m matrix.Matrix, of int) bool {
	start := j.rows.open[of].start(k)
	m = fitted(m, start)
	wrong := 0
	for i, x := range m.Entries() {
		if !matrix.SameShape(m, start) || !k.Equal(x, start.At(i/m.Width(), i%m.Width())) {
			wrong++
		}
	}
	return wrong <= m.Height() && !k.Same(m.Transposed(), start) || m.Bar > 0 && j.task.Verb == task.Solve ||
		slices.ContainsFunc(j.rows.strayed, func(r reduction) bool { return k.RowEquivalent(m, r.start(k)) })
}

// nextMatrix judges one matrix of a reduction.
func (j *judging) nextMatrix(k *matrix.Field, w slip.Written, starts, chained bool) ruling {
	at := j.reductionFor(k, w.Matrix, starts, chained)
	switch {
	case at < 0 && (!starts || j.task.Verb == task.Reduce || w.Bar > 0 && !chained && j.task.Verb == task.Solve):
		return invalid(verdict.Shape, w.Term.Span, message.New("matrix.other-size"))
	case at < 0 && len(j.rows.open) >= maxLines:
		return tooManyNames()
	case at < 0:
		at, j.rows.open = len(j.rows.open), append(j.rows.open, j.newReduction(w.Matrix, false))
	}
	if at != j.rows.atHand || j.rows.latest.Height() == 0 {
		j.rows.atHand, j.rows.latest = at, j.rows.open[at].start(k)
	}
	if j.task.Verb == task.Reduce {
		j.rows.open[0].track = j.main[0]
	}
	w.Matrix = fitted(w.Matrix, j.rows.latest)
	r := j.rowLine(k, at, w)
	if !k.Same(w.Matrix, j.rows.latest) {
		j.rows.before, j.rows.latest = j.rows.latest, w.Matrix
	}
	return r
}
