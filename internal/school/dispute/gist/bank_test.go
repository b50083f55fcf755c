package gist_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

// Each row of the bank is spoilt by a factor, and written in names in one variant and in
// numbers in another. The two should be one group, and another factor must make another.
func TestWrongWorkingAcrossTheBank(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	files, _ := fs.Glob(problems.FS, "*.yaml")
	pairs, joined := 0, 0
	for _, file := range files {
		all := variantsIn(t, problems.FS, file)
		if len(all) == 1 || !all[0].Traced() {
			continue
		}
		lens := gist.NewLens(all)
		for _, row := range all[0].Rows {
			inNames, ok1 := spoilt(t, lens, all[0], row.Expr, "1.37", false)
			inNumbers, ok2 := spoilt(t, lens, all[1], row.Expr, "1.37", true)
			other, ok3 := spoilt(t, lens, all[2], row.Expr, "1.73", true)
			if !ok1 || !ok2 || !ok3 {
				continue
			}
			if pairs++; lens.Same(inNames, inNumbers) {
				joined++
			} else {
				t.Logf("%s: %q is apart from %q", file, inNames.Formulas, inNumbers.Formulas)
			}
			if lens.Same(inNumbers, other) {
				t.Errorf("%s: %q is grouped with %q", file, inNumbers.Formulas, other.Formulas)
			}
		}
	}
	if t.Logf("%d of %d pairs are grouped", joined, pairs); pairs < 100 || joined < pairs*9/10 {
		t.Fail()
	}
}

// spoilt returns the gist of a row whose right side has a factor too many, if that makes it false.
func spoilt(t *testing.T, lens *gist.Lens, e *tutor.Exercise, row expr.Expr, factor string, inNumbers bool) (gist.Gist, bool) {
	t.Helper()
	left, right := row.Operands()
	if inNumbers {
		right = right.Rewrite(func(i int) expr.Expr {
			if in := right[i]; in.Op == expr.Var && !e.Model.IsSymbolic(in.Slot) {
				return expr.Number(e.Point[in.Slot])
			}
			return nil
		})
	}
	line := left.Tree(e.Tree).Text() + " = " + factor + "*(" + right.Tree(e.Tree).Text() + ")"
	reply, err := e.Start().Step(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	return lens.Of(e, line, reply), reply.Verdict == verdict.Incorrect
}

func BenchmarkOf(b *testing.B) {
	all := variantsIn(b, problems.FS, "distance.yaml")
	for name, terms := range map[string]int{"short": 3, "long": 20, "longest": 120} {
		line := "c_1 = 1" + strings.Repeat(" + 2*4", terms)
		reply, err := all[0].Start().Step(b.Context(), line)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				gist.NewLens(all).Of(all[0], line, reply)
			}
		})
	}
}

// BenchmarkGroup has a class of 300 at its limit, with no two lines alike.
func BenchmarkGroup(b *testing.B) {
	all := variantsIn(b, problems.FS, "ball-from-balcony.yaml")
	lens := gist.NewLens(all)
	gists := make([]gist.Gist, 900)
	for i := range gists {
		e := all[i%len(all)]
		line := fmt.Sprintf("t = %d*%v/9.8", 100+i, e.Point[e.SlotsOf("v_0")[0]])
		reply, err := e.Start().Step(b.Context(), line)
		if err != nil {
			b.Fatal(err)
		}
		gists[i] = lens.Of(e, line, reply)
	}
	for b.Loop() {
		lens.Group(gists)
	}
}
