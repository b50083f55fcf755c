matrix.misfit: The sizes of the matrices here do not fit this operation.
matrix.power: The power of a matrix must be a whole number of at most {{.limit}}.
matrix.singular: This matrix has no inverse.
matrix.only-in-tasks: A rank or an adjugate cannot be checked in this problem. Write it out.
matrix.needs-matrix: The sign ~ stands between two matrices.
matrix.not-equal: These matrices are row equivalent, and not equal, so write ~ between them.
matrix.other-size: This matrix does not have as many columns as the one that you are reducing.
matrix.not-equivalent: Row operations do not lead to this from the matrix that you began with.
matrix.operation: Noted. Now write the matrix that it gives.
matrix.not-an-operation: A row operation swaps two rows, or makes a row a sum of multiples of rows, as in R_2 <- R_2 - 3R_1.
matrix.no-such-row: The matrix has no row {{.row}}.
matrix.irreversible: This operation wipes a row out. The row that is replaced must itself be in the sum, with a multiplier other than 0.
