package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

func rowClaim(w slip.Written) claim {
	written := w.Term
	if !matrix.IsLiteral(written) || written.Columns != w.Width() || written.Bar != w.Bar {
		written = w.Matrix.Term()
	}
	return claim{move.NewLine(written, nil), written}
}

// rowLine rules on a matrix that is meant for a reduction.
func (j *judging) rowLine(k *matrix.Field, at int, w slip.Written) ruling {
	own, c := &j.rows.open[at], rowClaim(w)
	named, contradiction := j.checkNamed(k, w)
	if contradiction != nil {
		return j.stray(at, w, *contradiction, true)
	}
	explain := func(t *track) (move.Path, bool) {
		path, ok := j.explain(t, c)
		origins := t.origins()
		if i := slices.IndexFunc(origins, func(line move.Line) bool { return k.Same(j.valueOrZero(line.Meaning), j.rows.latest) }); !ok && named && i >= 0 {
			return move.ByRows(origins[i], k.Recognise(j.rows.latest, w.Matrix)), true
		}
		return path, ok
	}
	isTrue := k.RowEquivalent(own.start(k), w.Matrix)
	if isTrue {
		if path, ok := explain(&own.track); ok {
			return j.reduced(k, at, c, path, true)
		}
	}
	repeated := false
	for i, s := range slices.Backward(j.rows.strayed) {
		if s.of != at || !k.RowEquivalent(s.start(k), w.Matrix) {
			continue
		}
		if repeated = k.Same(s.start(k), w.Matrix); repeated {
			break
		}
		if path, ok := explain(&s.track); ok || !isTrue {
			j.rows.strayed[i].record(j.budget, c, path, ok)
			if j.followStray(k, &j.rows.strayed[i], w.Matrix); isTrue {
				return j.reduced(k, at, c, move.Path{}, false)
			}
			return followThrough()
		}
	}
	d, found := slip.InRows(k, j.rowSources(k, own), w, isTrue)
	switch {
	case found:
	case isTrue:
		return j.reduced(k, at, c, move.Path{}, false)
	case j.task.Verb == task.Solve && j.isPartOfSystem(k, own, w.Matrix):
		return j.plainStretch(matrix.Equations(w.Matrix, j.task.Unknowns))
	default:
		d = slip.Diagnosis{Span: w.Term.Span, Message: message.New("matrix.not-equivalent")}
		space := k.Reduce(own.start(k))
		if i := slices.IndexFunc(w.Rows(), func(row matrix.Vector) bool { return !k.Spans(space, row) }); i >= 0 {
			d.Span = w.RowSpan(i)
		}
	}
	if repeated {
		return rulingOf(d)
	}
	return j.stray(at, w, d, found)
}

// rowSources returns the matrices that a faulty one may have been made from, the likeliest first.
func (j *judging) rowSources(k *matrix.Field, own *reduction) []matrix.Matrix {
	const ahead = 2
	sources := []matrix.Matrix{j.rows.latest}
	steps := k.Eliminate(j.rows.latest, true)
	for _, step := range steps[:min(len(steps), ahead)] {
		sources = append(sources, step.Matrix)
	}
	for _, m := range []matrix.Matrix{own.reached(k), j.rows.before} {
		if m.Height() > 0 && !slices.ContainsFunc(sources, func(other matrix.Matrix) bool { return k.Same(m, other) }) {
			sources = append(sources, m)
		}
	}
	return sources
}

func rulingOf(d slip.Diagnosis) ruling {
	r := ruling{verdict: verdict.Incorrect, code: verdict.False, span: d.Span, why: d.Message}
	if d.Rule != nil {
		r.code = verdict.Code(d.Rule.ID)
	}
	return r
}

// stray opens the track of a faulty matrix, and rules on it.
func (j *judging) stray(at int, w slip.Written, d slip.Diagnosis, paid bool) ruling {
	s := j.newReduction(w.Matrix, j.rows.open[at].task.Echelon)
	s.of, s.serves, s.prepared, s.unpaid = at, j.rows.open[at].serves, true, !paid
	j.rows.strayed = append(lastOf(j.rows.strayed, maxSlips-1), s)
	if j.task.Verb == task.Reduce && j.main[0].solved && w.IsReduced() {
		j.answered = false
	}
	j.followStray(matrix.NewField(j.budget), &s, w.Matrix)
	return rulingOf(d)
}
