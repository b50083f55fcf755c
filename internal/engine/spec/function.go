package spec

import (
	"slices"
	"strings"
)

// function reads the keys that make a quantity a function.
func (r *reader) function(c record, q *Quantity) {
	q.Of, q.Is = r.scalar(c.get("of")), r.scalars(c.get("is"))
	if len(q.Is) > 0 && q.Of.Text == "" {
		r.require(c, "of")
	}
	if q.Of.Text != "" {
		r.exclude(c, "of", "components")
	}
}

// HasFunctions reports whether any of the file's quantities is a function.
func (f *File) HasFunctions() bool {
	return slices.ContainsFunc(f.Quantities, func(q Quantity) bool { return q.Of.Text != "" })
}

// dropVariables changes each v(t) among some names to v, which means the same, and returns them.
func (f *File) dropVariables(names []Scalar) []Scalar {
	short := map[string]string{}
	for _, q := range f.Quantities {
		if q.Of.Text != "" {
			short[q.Name.Text+"("+q.Of.Text+")"] = q.Name.Text
		}
	}
	for i, name := range names {
		if text, ok := short[strings.ReplaceAll(name.Text, " ", "")]; ok {
			names[i].Text = text
		}
	}
	return names
}
