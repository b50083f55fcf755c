package task

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

func TestTasksWithMatricesAreReadBack(t *testing.T) {
	for line, want := range map[string]string{
		"Find all eigenvalues and eigenvectors of the matrix [2, 1; 1, 2]":                              "find the eigenvalues and the eigenvectors of [2, 1; 1, 2]",
		"find an eigenvector of A for λ = 3 where A = [2, 1; 1, 2]":                                     "find an eigenvector of A for the eigenvalue lambda = 3, where A = [2, 1; 1, 2]",
		"find a basis for the eigenspace of [2, 1; 1, 2] for 1":                                         "find a basis of the eigenspace of [2, 1; 1, 2] for the eigenvalue 1",
		"find the kernel and the image of [1, 2; 2, 4]":                                                 "find a basis of the null space and a basis of the column space of [1, 2; 2, 4]",
		"find a basis of the row space and the rank of [1, 2; 2, 4]":                                    "find a basis of the row space and the rank of [1, 2; 2, 4]",
		"find a basis of the span of (1, 2) and (2, 4)":                                                 "find a basis of the span of (1, 2), (2, 4)",
		"find the projection of a onto b where a = (3, 1), b = (1, 2)":                                  "find the projection of a on the span of b, where a = [3; 1], b = [1; 2]",
		"find an orthogonal basis of [1; 1], [2; 0]":                                                    "find an orthogonal basis of the span of [1; 1], [2; 0]",
		"Найдите ортонормированный базис векторов [1; 1], [2; 0]":                                       "find an orthonormal basis of the span of [1; 1], [2; 0]",
		"find a dependence among [1; 2], [2; 4]":                                                        "find the weights of a linear dependence among [1; 2], [2; 4]",
		"find the LU decomposition of A and the solution of A x = b where A = [2, 1; 4, 5], b = [3; 9]": "find the LU factorization of A and the solution of A x = b, where A = [2, 1; 4, 5], b = [3; 9]",
		"find the singular values and first singular vectors of [3, 0; 4, 5]":                           "find the singular values and the first singular vectors of [3, 0; 4, 5]",
		"find the least squares solution of [1; 1]x = [2; 4]":                                           "find the least-squares solution of [1; 1] x = [2; 4]",
		"find the consistency condition of x + y = a; 2x + 2y = b":                                      "find the condition for consistency of x + y = a, 2x + 2y = b",
		"find the rank, eigenvalues and eigenvectors of [2, 1; 1, 2]":                                   "find the rank, the eigenvalues and the eigenvectors of [2, 1; 1, 2]",
		"find the rank of [1, 2; 2, 4] and the rank of [1, 2; 3, 4]":                                    "find the rank of [1, 2; 2, 4] and the rank of [1, 2; 3, 4]",
		"find the determinant of [1, 2; 3, 4]":                                                          "evaluate det([1, 2; 3, 4])",
		"find the inverse of A where A = [1, 2; 3, 4]":                                                  "evaluate A^(-1), where A = [1, 2; 3, 4]",
		"find an echelon form of [1, 2; 3, 4]":                                                          "reduce [1, 2; 3, 4] to echelon form",
		"reduce [A | I] where A = [1, 2; 3, 4]":                                                         "reduce [A | I], where A = [1, 2; 3, 4]",
		"solve [1, 4 | 10; 3, -1 | 4]":                                                                  "solve x + 4y = 10 and 3x - y = 4",
	} {
		read, err := Parse(line)
		if err != nil {
			t.Errorf("%s: %v", line, err)
			continue
		}
		if read.String() != want {
			t.Errorf("%s is read as\n%s, want\n%s", line, read, want)
		}
		for _, text := range []string{read.String(), read.Text().In(message.English), read.Text().In(message.Russian)} {
			if again, err := Parse(text); err != nil || again.Verb != read.Verb || again.Echelon != read.Echelon || !term.Same(again.Subject, read.Subject) {
				t.Errorf("%s is read back as %v (%v)", text, again, err)
			}
		}
	}
}

func TestTasksThatTheirMatricesDoNotFit(t *testing.T) {
	for line, want := range map[string]string{
		"find the eigenvalues of [1, 2, 3; 4, 5, 6]":             "square",
		"find the eigenvalues of [0, 1; -1, 0]":                  "over C",
		"find the eigenvalues of [0, 1, 0; 0, 0, 1; 2, 0, 0]":    "quadratics",
		"find the eigenvalues of [1, k; 0, 2]":                   "k has no value",
		"find the eigenvalues of A":                              "A has no value",
		"find the eigenvalues":                                   "Say what",
		"find an eigenvector of [2, 1; 1, 2]":                    "Say what",
		"find an eigenvector of [2, 1; 1, 2] for 2":              "not an eigenvalue",
		"find a dependence among [1; 0], [0; 1]":                 "independent",
		"find a basis of [1; 0], [0; 1; 2]":                      "Say what",
		"find the projection of [1; 2; 3] on [1; 2]":             "sizes",
		"find the LU factorization of [0, 1; 1, 0]":              "diagonal",
		"solve [1, 2; 2, 4]x = [1; 2]":                           "exactly one",
		"find the consistency condition of [1, k | 1; 2, 4 | 3]": "only on the right",
		"evaluate [1, 2; 2, 4]^-1":                               "no inverse",
		"evaluate [1, 2; 3, 4] + [1, 2]":                         "sizes",
		"reduce 2/4":                                             "Only a matrix",
	} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", line, err, want)
		}
	}
}
