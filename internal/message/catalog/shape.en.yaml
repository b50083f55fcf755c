shape.scalar: a number
shape.vector: a vector of {{.n}} {{.n|entry|entries}}
shape.matrix: a {{.size}} matrix
shape.equation: One side is {{.left}} and the other is {{.right}}, so they cannot be equal. Give both sides the same shape.
shape.sum: Here {{.left}} and {{.right}} are added or subtracted. That needs two things of the same shape.
shape.product: Here {{.left}} is multiplied by {{.right}}. The first needs as many columns as the second has rows.
shape.dot: A scalar product needs two vectors of the same length, and these are {{.left}} and {{.right}}.
shape.cross: A cross product needs two vectors of 3 entries each, and these are {{.left}} and {{.right}}.
shape.divisor: This is {{.shape}}, and only a number can divide. For a matrix, multiply by its inverse.
shape.needs-scalar: A number is needed here, and this is {{.shape}}.
shape.needs-square: A square matrix is needed here, and this is {{.shape}}.
shape.exponent: With vectors and matrices, the exponent must be a whole number of at most {{.limit}}.
shape.large-determinant: Determinants and inverses are checked for matrices of up to {{.limit}} {{.limit|row|rows}}. Reduce the matrix first.
shape.too-large: Written out in full, this is too large to check. Split it into smaller steps.
shape.lone-identity: "{{.name}} stands for the identity matrix only beside a square matrix, and there is none here."
shape.many-definitions: "Your own names have grown too large to keep. Work some of them out as numbers, or go on without this one."
