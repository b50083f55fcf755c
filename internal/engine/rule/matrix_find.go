package rule

import "slices"

// results name the stages of the methods in linear algebra that end in a value, and not in a line rewritten.
// Package derive plans with them, so they have a task for an example and no line.
var results = []*Rule{
	define(Rule{ID: "characteristic-equation", task: "find the eigenvalues of [2, 1; 1, 2]"}),
	define(Rule{ID: "write-system", task: "find an eigenvector of [2, 1; 1, 2] for 3"}),
	define(Rule{ID: "eigenvector", task: "find the eigenvectors of [2, 1; 1, 2]"}),
	define(Rule{ID: "diagonal-matrix", task: "diagonalise [2, 1; 1, 2]"}),
	define(Rule{ID: "eigenvector-matrix", task: "diagonalise [4, 1; 2, 3]"}),
	define(Rule{ID: "null-space", task: "find a basis of the null space of [1, 2, 3; 2, 4, 7]"}),
	define(Rule{ID: "dependence", task: "find a dependence among [1; 2], [2; 4]"}),
	define(Rule{ID: "pivot-columns", task: "find a basis of the column space of [1, 2, 3; 2, 4, 7]"}),
	define(Rule{ID: "pivot-rows", task: "find a basis of the row space of [1, 2; 2, 4; 3, 7]"}),
	define(Rule{ID: "gram-schmidt", task: "find an orthogonal basis of [1; 1; 0], [2; 0; 1]"}),
	define(Rule{ID: "normalise", task: "find an orthonormal basis of [1; 1; 0], [2; 0; 1]"}),
	define(Rule{ID: "projection", task: "find the projection of [3; 1] on [1; 2]"}),
	define(Rule{ID: "upper-factor", task: "find the LU factorization of [2, 1; 4, 5]"}),
	define(Rule{ID: "lower-factor", task: "find the LU factorization of [2, 1, -1; 4, 5, 0; -2, 8, 11]"}),
	define(Rule{ID: "read-solution", task: "solve [2, 1; 4, 5]x = [3; 9]"}),
	define(Rule{ID: "forward-substitution", task: "find the LU factorization of A and the solution of A x = [3; 9] where A = [2, 1; 4, 5]"}),
	define(Rule{ID: "back-substitution", task: "find the LU factorization of A and the solution of A x = [1; 5] where A = [1, 1; 3, 5]"}),
	define(Rule{ID: "gram-matrix", task: "find the least-squares solution of [1, 0; 1, 1; 1, 2]x = [6; 0; 0]"}),
	define(Rule{ID: "singular-values", task: "find the singular values of [2, 1; 1, 2; 1, 1]"}),
	define(Rule{ID: "right-singular-vector", task: "find the first singular vectors of [2, 1; 1, 2; 1, 1]"}),
	define(Rule{ID: "left-singular-vector", task: "find the first singular vectors of [3, 0; 4, 5]"}),
	define(Rule{ID: "consistency", task: "find the condition for consistency of [2, -6 | a; -3, 9 | b]"}),
	define(Rule{ID: "parameter-values", task: "find the values of k for which x + 2y = 3, 2x + k y = 5 has no solution"}),
}

// Results returns those rules, each with a task whose method has it.
func Results() map[*Rule]string {
	all := map[*Rule]string{}
	for _, r := range slices.Concat(results, setUps) {
		all[r] = r.task
	}
	return all
}
