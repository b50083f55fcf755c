matrix.misfit: The sizes of the matrices here do not fit this operation.
matrix.power: The power of a matrix must be a whole number of at most {{.limit}}.
matrix.singular: This matrix has no inverse.
matrix.only-in-tasks: A rank or an adjugate cannot be checked in this problem. Write it out.
