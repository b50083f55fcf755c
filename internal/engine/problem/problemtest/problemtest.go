// Package problemtest makes problems for the tests of the packages that judge.
package problemtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// Variant returns the first variant of a problem file.
func Variant(tb testing.TB, source string) *problem.Variant {
	tb.Helper()
	v, err := Try(tb, source)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

// Try is Variant for a file that may be faulty.
func Try(tb testing.TB, source string) (*problem.Variant, error) {
	tb.Helper()
	file, err := spec.Parse("test.yaml", []byte(source), nil)
	if err != nil {
		return nil, err
	}
	p, err := problem.Compile(file)
	if err != nil {
		return nil, err
	}
	return p.Variant(tb.Context(), 0)
}

// IDs returns those of some formulas, in the author's order and between spaces.
func IDs(v *problem.Variant, formulas []int) string {
	var ids []string
	for _, f := range slices.Sorted(slices.Values(formulas)) {
		ids = append(ids, v.Formulas[f].ID.Text)
	}
	return strings.Join(ids, " ")
}
