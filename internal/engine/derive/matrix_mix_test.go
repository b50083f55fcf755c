package derive

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// strayLines are lines of every kind that a task with matrices may meet, whether or not they suit it.
var strayLines = strings.Split(`~ [1, 2; 0, 1]
= [1, 2]
~ 5
A ~ A^T
[A | I]
[A | b] ~ [1 | 2]
A ~ B ~ C
R1 <-> R2
R3 <- R3 - 2R1
R2 - R1
[1, 2 | 3]
[0, 0; 0, 0]
[0, 0, 0 | 0; 0, 0, 0 | 0]
[1, 0, 0; 0, 1, 0; 0, 0, 1; 1, 1, 1]
[1/0, 2; 3, 4]
~ [x, y; 1, 2]
X = [1; 2]
x = t[1; 2] + s[0; 1]
x = t^2 [1; 2; 3]
v = [0; 0]
v_2 = (1, 2, 3)
w_3 = v_1 - v_2
u_2 = w_2/|w_2|
p = 2v_1
{[1; 2], [1; 2; 3]}
{1, 2}
{v_1}
{}
(1, 2), (3, 4)
span{v_1, v_2, v_1}
λ = 1
λ_1 = 2, λ_2 = [1; 2]
λ_1 + λ_3 = 4
λ > 0
det(A - λI) = 0
A - λI
A v = λ v
p(λ) = 3
= 3
x_1 = 1, x_2 = t
x_1 + x_9 = 0
x^2 = y
c_1 = 0, c_2 = 0, c_3 = 0
a = b
A x = b
L y = b
U x = y
L = U
A^T A x = A^T b
σ_1 = -1
rank A = 1 or rank A = 2
det A ≠ 0
det(A) = [1, 2]
D = det(A) = 0
x = D/D
C_11 = 1
M_99 = 1
A^-1 = 1/A
A = 2
I = [1, 2]
no solution
3`, "\n")

func TestAnyLineGetsAWordedReplyInATaskWithMatrices(t *testing.T) {
	slowtest.Skip(t)
	m := newMatrixMaker(5)
	for _, line := range m.tasks() {
		of, err := task.Parse(line)
		if err != nil {
			continue
		}
		d := New(of)
		own, _ := Solution(t.Context(), of)
		for range 40 {
			text := strayLines[m.IntN(len(strayLines))]
			if m.IntN(4) == 0 {
				text = own[m.IntN(len(own))].Text
			}
			before := d.Progress()
			out := mustJudge(t, d, text)
			if out.Code == "" || out.Message == nil || strings.HasPrefix(out.Message.In(message.Russian), "matrix.") || d.Progress() < before {
				t.Fatalf("%s: %s: %+v", of, text, out)
			}
			d.Next(t.Context())
			d.Earned(nil)
		}
	}
}

// TestRunningOutOfWorkIsNeverAnError cuts the work on true lines short at many points.
func TestRunningOutOfWorkIsNeverAnError(t *testing.T) {
	slowtest.Skip(t)
	for _, line := range append(newMatrixMaker(6).tasks(), "reduce [k, 1, 2; 1, k, 3; 2, 1, k]", "evaluate det([a, 1, b; 2, b, 1; a, 3, 1])", "evaluate [a, 1; b, 2]^-1") {
		of, err := task.Parse(line)
		if err != nil {
			continue
		}
		d := New(of)
		own, _ := Solution(t.Context(), of)
		for n, next := range own[:min(len(own), 6)] {
			for operations := 3 + n; operations < 20_000; operations *= 5 {
				trial := *d
				j := trial.draft(t.Context())
				j.budget = budget.New(t.Context(), operations)
				if out, _ := trial.take(t.Context(), j, next.Text); out.Verdict == verdict.Incorrect {
					t.Errorf("%s: with %d operations, %s is incorrect", of, operations, next.Text)
				}
				j = d.draft(t.Context())
				j.budget = budget.New(t.Context(), operations)
				j.plan()
			}
			mustJudge(t, d, next.Text)
		}
	}
}
