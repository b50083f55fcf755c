package derive

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// A matrixMaker draws matrices of small whole numbers.
type matrixMaker struct {
	*rand.Rand
	*matrix.Field
}

func newMatrixMaker(seed uint64) matrixMaker {
	return matrixMaker{rand.New(rand.NewPCG(seed, 13)), matrix.NewField(budget.Unlimited())}
}

func (m matrixMaker) matrix(height, width int) matrix.Matrix {
	rows := make([]matrix.Vector, height)
	for i := range rows {
		for range width {
			rows[i] = append(rows[i], matrix.Int(m.IntN(13)-6))
		}
	}
	return matrix.OfRows(rows...)
}

func (m matrixMaker) text(height, width int) string { return m.matrix(height, width).Term().String() }

func (m matrixMaker) nonzero() int { return (1 + m.IntN(5)) * (1 - 2*m.IntN(2)) }

// operate makes a random elementary operation, and returns its name too.
func (m matrixMaker) operate(from matrix.Matrix) (matrix.Matrix, string) {
	rows, i := slices.Clone(from.Rows()), m.IntN(from.Height())
	other, c := (i+1+m.IntN(from.Height()-1))%from.Height(), m.nonzero()
	var name string
	switch m.IntN(5) {
	case 0:
		rows[i], rows[other], name = rows[other], rows[i], fmt.Sprintf("R%d <-> R%d", i+1, other+1)
	case 1:
		rows[i], name = m.Scaled(rows[i], m.Quo(matrix.Int(1), matrix.Int(c))), fmt.Sprintf("R%d <- R%[1]d/(%d)", i+1, c)
	default:
		rows[i], name = m.Plus(rows[i], matrix.Int(c), rows[other]), fmt.Sprintf("R%d <- R%[1]d + (%d)R%d", i+1, c, other+1)
	}
	return from.WithRows(rows), name
}

func mustJudge(tb testing.TB, d *Derivation, text string) Outcome {
	tb.Helper()
	out, err := d.Judge(tb.Context(), text)
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

func TestRandomRowOperationsAreAccepted(t *testing.T) {
	slowtest.Skip(t)
	m := newMatrixMaker(1)
	for range 150 {
		current := m.matrix(2+m.IntN(4), 3+m.IntN(4))
		of := task.MustParse("reduce " + current.Term().String())
		d, named := New(of), m.IntN(2) == 0
		for range 5 {
			next, name := m.operate(current)
			lines := []string{name, "~ " + next.Term().String()}
			if !named {
				lines = lines[1:]
			}
			for _, line := range lines {
				if out := mustJudge(t, d, line); out.Verdict != verdict.Correct {
					t.Fatalf("%s: from %s, %s is %s (%s)", of, current.Term(), line, out.Verdict, out.Code)
				}
			}
			current = next
		}
	}
}

// isMove reports whether a row is a combination of others that someone would choose.
func (m matrixMaker) isMove(from matrix.Matrix, row matrix.Vector) bool {
	_, ok := m.Combination(from.Rows(), row)
	return ok || row.IsZero()
}

func TestOneChangedEntryIsNeverAccepted(t *testing.T) {
	m := newMatrixMaker(2)
	tried, marked := 0, 0
	for range 400 {
		from := m.matrix(2+m.IntN(3), 4+m.IntN(3))
		steps := m.Eliminate(from, true)
		if len(steps) == 0 {
			continue
		}
		rows, i, j := slices.Clone(steps[0].Rows()), m.IntN(from.Height()), m.IntN(from.Width())
		rows[i] = slices.Clone(rows[i])
		rows[i][j] = m.Add(rows[i][j], matrix.Int(m.nonzero()))
		if m.RowEquivalent(from, matrix.OfRows(rows...)) && m.isMove(from.Stacked(slices.Delete(slices.Clone(rows), i, i+1)...), rows[i]) {
			continue
		}
		line := "~ " + matrix.OfRows(rows...).Term().String()
		out := mustJudge(t, New(task.MustParse("reduce "+from.Term().String())), line)
		if tried++; out.Verdict == verdict.Correct || out.Verdict != verdict.Incorrect && !m.RowEquivalent(from, matrix.OfRows(rows...)) {
			t.Errorf("from %s, %s is %s", from.Term(), line, out.Verdict)
		}
		if before := line[:out.Span.Start]; strings.Count(before, ";") == i && strings.Count(before, ",") == i*(from.Width()-1)+j && !strings.Contains(line[out.Span.Start:out.Span.End], ",") {
			marked++
		}
	}
	if t.Logf("%d of %d are marked at their entry", marked, tried); marked < tried*85/100 {
		t.Errorf("only %d of %d are marked at their entry", marked, tried)
	}
}

// withEigenvalues returns a matrix of whole numbers with whole eigenvalues.
func (m matrixMaker) withEigenvalues(order int) matrix.Matrix {
	rows := m.matrix(order, order).Rows()
	for i, row := range rows {
		clear(row[:i])
	}
	change := slices.Clone(matrix.Identity(order).Rows())
	for i := 1; i < order; i++ {
		change[i] = m.Plus(change[i], matrix.Int(1-2*m.IntN(2)), change[i-1])
	}
	inverse, _ := m.Inverse(matrix.OfRows(change...))
	return m.Product(m.Product(matrix.OfRows(change...), matrix.OfRows(rows...)), inverse)
}

// singular returns a matrix whose last column is the sum of the first two.
func (m matrixMaker) singular(height, width int) string {
	columns := m.matrix(height, width-1).Columns()
	return matrix.OfColumns(append(columns, m.Plus(columns[0], matrix.Int(1), columns[1]))...).Term().String()
}

func (m matrixMaker) tasks() []string {
	n := 2 + m.IntN(2)
	square, eigen := m.text(n, n), m.withEigenvalues(n).Term().String()
	return []string{
		"reduce " + m.text(n+1, 4),
		"reduce " + m.text(3, 4) + " to echelon form",
		"evaluate det(" + m.text(n+1, n+1) + ")",
		"evaluate " + m.text(n+m.IntN(2), n) + "*" + square + "^T",
		"evaluate " + square + "^-1",
		"evaluate 2" + square + "^3 - " + m.text(n, n),
		"find the inverse of " + m.text(4, 4),
		"solve " + matrix.Augmented(m.matrix(n, 3), m.matrix(n, 1)).Term().String(),
		"solve " + square + "x = " + m.text(n, 1),
		"find the rank of " + m.singular(3, 3),
		"find the eigenvalues and the eigenvectors of " + eigen,
		"find a basis of the null space of " + m.singular(n, 4),
		"find a basis of the column space of " + m.singular(4, 3),
		"find a basis of the row space of " + m.singular(4, 3),
		"find a dependence among " + m.singular(3, 3),
		"find an orthonormal basis of " + m.text(4, n),
		"find the projection of " + m.text(3, 1) + " on " + m.text(3, 1) + ", " + m.text(3, 1),
		"find the LU factorization of A and the solution of A x = " + m.text(n, 1) + " where A = " + square,
		"find the least-squares solution of " + m.text(4, 2) + "x = " + m.text(4, 1),
		"find the singular values and the first singular vectors of " + m.text(3, 2),
		"find the condition for consistency of [1, 2 | a; " + fmt.Sprint(m.nonzero()) + ", 3 | b; 2, " + fmt.Sprint(m.nonzero()) + " | c]",
	}
}

// followReveals types back the reveals, and returns the rules that they name.
func followReveals(t *testing.T, d *Derivation) (rules []string) {
	t.Helper()
	var lines []string
	for range 60 {
		hint, more := d.Next(t.Context())
		if !more {
			break
		}
		lines, rules = append(lines, hint.Reveal), append(rules, hint.Rule)
		if out := mustJudge(t, d, hint.Reveal); out.Verdict != verdict.Correct {
			t.Errorf("%s: the last of these reveals is %s: %s\n%s", d.task, out.Verdict, out.Message.In(message.English), strings.Join(lines, "\n"))
			return rules
		}
	}
	if earned := d.Earned(lines); !d.Solved() || d.Progress() < 1 || !earned.Answered || !earned.AnswerRevealed {
		t.Errorf("%s: these reveals earn %+v\n%s", d.task, earned, strings.Join(lines[:min(len(lines), 16)], "\n"))
	}
	return rules
}

func TestRevealsFinishTasksWithMatrices(t *testing.T) {
	slowtest.Skip(t)
	m := newMatrixMaker(3)
	for range 3 {
		for _, line := range m.tasks() {
			if of, err := task.Parse(line); err == nil { // a random matrix may be singular
				followReveals(t, New(of))
			}
		}
	}
}

func TestRevealsGoOnWithRowReduction(t *testing.T) {
	for _, c := range [][2]string{
		{"solve x + y + 2z = 7; 2x + 3y + z = 4; 3x - y + 4z = 19", "[1, 1, 2 | 7; 2, 3, 1 | 4; 3, -1, 4 | 19]"},
		{"solve x + 2y - z = 4; 2x + 5y + z = 9; 3x + 7y = 13", "[1, 2, -1 | 4; 0, 1, 3 | 1; 3, 7, 0 | 13]"},
		{"solve x - y = 1; 2x - 2y = 5", "[1, -1 | 1; 2, -2 | 5]"},
		{"evaluate [1, 2, 1; 2, 5, 3; 1, 3, 3]^-1", "[A | I]"},
	} {
		d := New(task.MustParse(c[0]))
		mustJudge(t, d, c[1])
		if rules := followReveals(t, d); rules[0] != "clear-column" {
			t.Errorf("%s: after %s the hints are %v", c[0], c[1], rules)
		}
	}
}

func TestEachResultIsInTheMethodOfItsExample(t *testing.T) {
	for r, line := range rule.Results() {
		if rules := followReveals(t, New(task.MustParse(line))); !slices.Contains(rules, r.ID) {
			t.Errorf("%s: the hints are %v, without %s", line, rules, r.ID)
		}
	}
}

// BenchmarkReduce times the lines that reduce a 6 by 7 matrix, from their texts to their worded replies.
func BenchmarkReduce(b *testing.B) {
	of := task.MustParse("reduce " + newMatrixMaker(4).text(6, 7))
	lines, _ := Solution(b.Context(), of)
	for b.Loop() {
		d := New(of)
		for _, line := range lines {
			if out := mustJudge(b, d, line.Text); out.Verdict != verdict.Correct || out.Message.In(message.English) == "" {
				b.Fatalf("%s is %s", line.Text, out.Verdict)
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(lines)), "ms/line")
}
