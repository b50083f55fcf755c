matrix.misfit: The sizes of the matrices here do not fit this operation.
matrix.power: The power of a matrix must be a whole number of at most {{.limit}}.
matrix.singular: This matrix has no inverse.
matrix.only-in-tasks: A rank or an adjugate cannot be checked in this problem. Write it out.
matrix.needs-matrix: The sign ~ stands between two matrices.
matrix.not-equal: These matrices are row equivalent, and not equal, so write ~ between them.
matrix.other-size: This does not go on from a matrix with as many columns. Write the matrix that you start from, and then ~.
matrix.not-equivalent: Row operations do not lead to this from the matrix that you began with.
matrix.operation: Noted. Now write the matrix that it gives.
matrix.not-an-operation: A row operation swaps two rows, or makes a row a sum of multiples of rows, as in R_2 <- R_2 - 3R_1.
matrix.no-such-row: The matrix has no row {{.row}}.
matrix.irreversible: This operation wipes a row out. The row that is replaced must itself be in the sum, with a multiplier other than 0.
matrix.too-hard: These matrices are too large or too complicated to work with.
matrix.no-letters: "{{.letter}} has no value. Give it one, as in “where A = [1, 2; 3, 4]”, or write a number in its place."
matrix.needs-square: This needs a square matrix.
matrix.needs-entries: This needs a vector other than 0.
matrix.needs-real: This can be found only over the real numbers.
matrix.needs-dependence: The columns are independent, so there is nothing to find.
matrix.needs-one-solution: This does not have exactly one solution. Write it as a system of equations, after “solve”.
matrix.needs-complex: The matrix has no real eigenvalues. Add “over C”.
matrix.hard-eigenvalues: The eigenvalues must be fractions or roots of quadratics, and the entries fractions.
matrix.needs-eigenvalue: That number is not an eigenvalue of the matrix.
matrix.needs-pivots: Elimination meets a 0 on the diagonal of this matrix, so it has no single LU factorization.
matrix.needs-condition: This needs a linear system that some values of its letters make consistent and others do not. The letters may stand only on the right, and linearly.
matrix.zero-vector: The zero vector will not do here.
matrix.outside-span: This vector is not in the span.
matrix.outside-null-space: The matrix does not take this vector to 0.
matrix.no-eigenvector: This is not an eigenvector for that eigenvalue. Multiply it by the matrix to check.
matrix.no-dependence: With these weights the vectors do not add up to 0.
matrix.not-orthogonal: This vector is not orthogonal to those before it. Check with the scalar product.
matrix.not-unit: This vector's length is not 1.
matrix.dependent: These vectors are not independent, so they are no basis.
matrix.too-few: These vectors are too few to span the whole space.
matrix.wrong-rank: That is not the rank. Count the pivots of an echelon form.
matrix.wrong-projection: That is not the projection. What is left of the vector must be orthogonal to the whole span.
matrix.wrong-upper: U is what is left when you only subtract multiples of each row from those below it, with no swapping or scaling.
matrix.wrong-lower: L has ones on its diagonal and the multipliers of the elimination below it, so that LU is the matrix.
matrix.needs-eigenbasis: This matrix has too few independent eigenvectors to be diagonalised. Ask for its eigenvectors instead.
matrix.wrong-diagonal: The diagonal matrix has the eigenvalues on its diagonal, each as often as it is a root, and zeros elsewhere.
matrix.wrong-eigenvectors: The columns of this matrix must be independent eigenvectors.
matrix.other-order: The eigenvectors in the columns must stand in the same order as their eigenvalues on the diagonal.
matrix.needs-parameter: This needs a linear system in x, y, z or x_1, x_2… with one other letter, the parameter.
matrix.needs-special-values: I find no value of the parameter that changes whether this is so. Check the system as you typed it.
matrix.in-case: This is true at a special value of the parameter.
matrix.decides: The special values of the parameter are those that make this determinant 0.
matrix.say-count: Now say how many solutions the system has in this case.
matrix.other-count: The system does not have that many solutions for all of these values. Put each special value in, and reduce the matrix.
matrix.nothing-special: Not all of these values make a pivot or the determinant 0.
matrix.lower-signs: Check the signs. L holds the multiples that you subtracted, so that it undoes the elimination.
matrix.no-solution: This vector does not solve the system.
matrix.wrong-singular-value: A singular value is the square root of an eigenvalue that you get from the matrix times its transpose.
matrix.wrong-left-vector: The left singular vector lies along the matrix times the right one.
matrix.wrong-condition: That is not a condition for the system to have a solution.
matrix.not-in-system: This does not follow from the system.
matrix.picked: Yes, that unknown is free, so you may choose its value.
matrix.what-is-it: I cannot tell what these values are meant to be. Give each a name, and write it out.
matrix.not-a-basis: These vectors are not independent. For a basis, leave out those that the others give.
matrix.on-the-side: These matrices are row equivalent. That shows none of this problem's formulas.
matrix.vanishes: Nothing is left of this vector, so it depends on those before it. Leave it out.
matrix.put-numbers-in: This is true. Now write it out in numbers.
matrix.free: Yes, the system has free unknowns. Now give the others in terms of them.
