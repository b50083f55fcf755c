package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads several vectors from one line: a list, or a family with parameters.

// offerList judges vectors that are listed together.
func (j *judging) offerList(parts []*term.Term, span notation.Span) ruling {
	c := chain{sides: parts}
	if refused, ok := j.unknownLetter(c); ok {
		return refused
	}
	o := offering{span: span, list: true, whole: j.line.Answer || j.find.spanned, stated: !slices.ContainsFunc(parts, func(part *term.Term) bool { return !isStated(part) })}
	for _, part := range parts {
		if o.values = append(o.values, j.valueOrZero(part)); o.values[len(o.values)-1].Height() == 0 {
			return invalid(verdict.Shape, part.Span, message.New("matrix.misfit"))
		}
	}
	return j.offerTogether(o)
}

// offerTogether offers a list as one result or, failing that, as members of several: an eigenvector for each eigenvalue.
func (j *judging) offerTogether(o offering) ruling {
	several := slices.ContainsFunc(j.task.Goals, func(g task.Goal) bool {
		return g.Sought == task.Eigenvectors || g.Sought == task.Diagonalisation || g.Sought == task.SingularValues
	})
	readings := [][]offering{{o}}
	if several && len(o.values) > 1 {
		readings = append(readings, nil)
		for _, value := range o.values {
			readings[1] = append(readings[1], offering{span: o.span, values: []matrix.Matrix{value}, stated: o.stated})
		}
	}
	return best(j, slices.Values(readings), func(offerings []offering) (r ruling) {
		for _, one := range offerings {
			offered := j.offer(one)
			if offered.code == "" {
				offered = ruling{verdict: verdict.Suspicious, code: verdict.Undecided, span: o.span, why: message.New("matrix.what-is-it")}
			}
			r = r.and(offered)
		}
		return r
	})
}

// offerFamily judges a vector with parameters by the vectors that they multiply.
func (j *judging) offerFamily(c chain, letter string, parameters []string) ruling {
	if r := j.links(c); r.verdict != verdict.Correct {
		return r
	}
	j.end, j.find.letter = ending{c.sides[0], c.last(), true}, letter
	return j.offerEntries(j.valueOrZero(c.last()).Entries(), parameters, c.last().Span)
}

// offerEntries offers the vector with some entries, or the directions of the family that it is if they have parameters.
func (j *judging) offerEntries(entries matrix.Vector, parameters []string, span notation.Span) ruling {
	k := matrix.NewField(j.budget)
	var rows []matrix.Vector
	for _, x := range entries {
		row, ok := k.Row(term.New(term.Equal, x.Term(), term.Int(0)), parameters)
		if !ok {
			return undecided()
		}
		row[len(parameters)] = k.Neg(row[len(parameters)])
		rows = append(rows, row)
	}
	if len(rows) < 2 {
		return invalid(verdict.Shape, span, message.New("matrix.misfit"))
	}
	directions := slices.DeleteFunc(slices.Clone(matrix.OfRows(rows...).Columns()), matrix.Vector.IsZero)
	if len(directions) == 0 {
		directions = []matrix.Vector{entries}
	}
	return j.offerTogether(offering{span: span, values: asColumns(directions), stated: true, list: len(directions) > 1})
}
