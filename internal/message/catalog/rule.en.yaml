rule.collect.name: collecting like terms
rule.collect.aim: Make the line shorter without changing it.
rule.collect.hint: Add up the terms that have the same letters.
rule.arithmetic.name: arithmetic
rule.arithmetic.aim: There are numbers left to work out.
rule.arithmetic.hint: "Keep to the order of operations: brackets, powers, products and quotients, then sums."
rule.add-fractions.name: adding fractions
rule.add-fractions.aim: Make one fraction of these.
rule.add-fractions.hint: "The denominators are the same: add or subtract the numerators, and keep the denominator."
rule.swap-rows.name: swapping rows
rule.swap-rows.aim: Get a handy pivot into the next place on the staircase.
rule.swap-rows.hint: Swap in a row from below whose first entry is not 0, and is easy to divide by.
rule.scale-rows.name: scaling a row
rule.scale-rows.aim: Make a row start with 1.
rule.scale-rows.hint: Divide the whole row by its first entry that is not 0.
rule.balance-element.name: balancing an element
rule.balance-element.aim: Count the atoms of each element on both sides, and take one element at a time.
rule.balance-element.hint: Change only the numbers in front of the formulas. Leave for last what stands alone, such as oxygen gas.
rule.balance-charge.name: balancing the charge
rule.balance-charge.aim: The charges on the two sides must add up to the same.
rule.balance-charge.hint: Count the electrons that are given off and taken up. They must be equally many.
rule.whole-coefficients.name: least whole coefficients
rule.whole-coefficients.aim: The coefficients should be the smallest whole numbers that balance.
rule.whole-coefficients.hint: Multiply or divide all the coefficients by the same number.
rule.clear-column.name: clearing a column
rule.clear-column.aim: Make zeros in a pivot's column. Go down from the left first, and then up from the right.
rule.clear-column.hint: From each row that needs a 0, subtract the multiple of the pivot's row that gives it. Do so in every column.
rule.add-rows.name: adding rows
rule.add-rows.aim: Make the entries easier to work with.
rule.add-rows.hint: Add a multiple of one row to another.
rule.write-matrix.name: setting up the matrix
rule.write-matrix.aim: This can be done by row reduction.
rule.write-matrix.hint: Write down the matrix to reduce, with any right sides after a bar. For an inverse they are the identity matrix.
rule.add-matrices.name: adding matrices
rule.add-matrices.aim: Make one matrix of a sum.
rule.add-matrices.hint: Add or subtract the entries that stand in the same place.
rule.scale-matrix.name: multiplying a matrix by a number
rule.scale-matrix.aim: Take the number into the matrix.
rule.scale-matrix.hint: Multiply every entry by it.
rule.multiply-matrices.name: multiplying matrices
rule.multiply-matrices.aim: Make one matrix of a product.
rule.multiply-matrices.hint: Each entry is a row of the left matrix times a column of the right one. Multiply their entries in pairs, and add.
rule.transpose.name: transposing
rule.transpose.aim: Write the transposed matrix out.
rule.transpose.hint: Its rows are the columns of the matrix.
rule.trace.name: the trace
rule.trace.aim: Write the trace out.
rule.trace.hint: Add the entries on the main diagonal.
rule.scalar-product.name: the scalar product
rule.scalar-product.aim: Make a number of two vectors.
rule.scalar-product.hint: Multiply their entries in pairs, and add.
rule.cross-product.name: the cross product
rule.cross-product.aim: Make one vector of the two.
rule.cross-product.hint: For each entry, leave out that place of both vectors and take the determinant of the rest. The middle one changes its sign.
rule.vector-length.name: the length of a vector
rule.vector-length.aim: Write the length out.
rule.vector-length.hint: Add the squares of the entries, and take the root.
rule.count-pivots.name: counting pivots
rule.count-pivots.aim: The rank can be read from an echelon form.
rule.count-pivots.hint: Count its rows that are not all zeros.
rule.determinant-by-diagonals.name: a determinant by its diagonals
rule.determinant-by-diagonals.aim: A determinant of order 2, or a triangular one, can be written out at once.
rule.determinant-by-diagonals.hint: Multiply along the main diagonal. In order 2, subtract the product along the other.
rule.expand-determinant.name: expanding a determinant
rule.expand-determinant.aim: Take one order off the determinant.
rule.expand-determinant.hint: Choose the row or column with the most zeros. Multiply each entry by its minor, and let the signs alternate as on a chessboard.
rule.determinant-by-rows.name: row operations in a determinant
rule.determinant-by-rows.aim: Make zeros in one column before you expand.
rule.determinant-by-rows.hint: Adding a multiple of one row to another does not change a determinant.
rule.inverse-by-adjugate.name: the formula for an inverse
rule.inverse-by-adjugate.aim: An inverse can be written with a determinant.
rule.inverse-by-adjugate.hint: Divide the adjugate by the determinant. In order 2, the adjugate has the main diagonal exchanged and the other signs changed.
rule.adjugate.name: the adjugate
rule.adjugate.aim: Write the adjugate out.
rule.adjugate.hint: Replace each entry by its minor, let the signs alternate as on a chessboard, and transpose.
rule.equate-entries.name: equating entries
rule.equate-entries.aim: Make equations in numbers of one in matrices.
rule.equate-entries.hint: Two matrices are equal when the entries in each place are.
rule.characteristic-equation.name: the characteristic equation
rule.characteristic-equation.aim: An eigenvalue makes a certain matrix singular.
rule.characteristic-equation.hint: Subtract λ from each entry on the main diagonal, and set the determinant to 0.
rule.write-system.name: setting up the system
rule.write-system.aim: The next unknown vector satisfies a linear system.
rule.write-system.hint: Write that system or its matrix. For an eigenvector it is {{=A - λI}}, and for least squares {{=AᵀAx = Aᵀb}}.
rule.eigenvector.name: an eigenvector
rule.eigenvector.aim: Find a vector other than 0 that A - λI takes to 0.
rule.eigenvector.hint: Give a free unknown a handy value, and find the others from the rows.
rule.null-space.name: a vector of the null space
rule.null-space.aim: Each free unknown gives one vector of the basis.
rule.null-space.hint: Set one free unknown to 1 and the rest to 0, and find the others from the rows.
rule.dependence.name: weights of a dependence
rule.dependence.aim: The weights solve the system whose columns are the vectors.
rule.dependence.hint: Give a free unknown any value but 0, and find the others from the rows.
rule.pivot-columns.name: a vector of the basis
rule.pivot-columns.aim: The echelon form shows which columns are independent.
rule.pivot-columns.hint: Take the original columns in whose places the pivots stand.
rule.pivot-rows.name: a row of the basis
rule.pivot-rows.aim: Row operations have not changed the span of the rows.
rule.pivot-rows.hint: Take the rows of the echelon form that are not 0.
rule.gram-schmidt.name: a Gram–Schmidt step
rule.gram-schmidt.aim: Make each vector in turn orthogonal to those before it.
rule.gram-schmidt.hint: Keep the first. From each later one, subtract its projection on each that you already have.
rule.normalise.name: normalising
rule.normalise.aim: Each vector must have length 1.
rule.normalise.hint: Divide it by its length.
rule.projection.name: a projection
rule.projection.aim: Build the projection from an orthogonal basis.
rule.projection.hint: Multiply each vector w of the basis by (b·w)/(w·w), where b is what you project, and add.
rule.upper-factor.name: the factor U
rule.upper-factor.aim: The elimination has given you one of the factors.
rule.upper-factor.hint: U is the echelon form that you get with no swapping or scaling.
rule.lower-factor.name: the factor L
rule.lower-factor.aim: The other factor records the elimination.
rule.lower-factor.hint: Put ones on the diagonal, and in each place below it the multiple that you subtracted to make that zero.
rule.diagonal-matrix.name: the diagonal matrix
rule.diagonal-matrix.aim: You are after P and a diagonal D with {{=A = PDP⁻¹}}.
rule.diagonal-matrix.hint: Put the eigenvalues on the diagonal of D, in the order of their eigenvectors.
rule.eigenvector-matrix.name: the matrix of eigenvectors
rule.eigenvector-matrix.aim: P changes to the basis in which the matrix is diagonal.
rule.eigenvector-matrix.hint: Make the eigenvectors the columns of P, in the order of their eigenvalues in D.
rule.parameter-values.name: the special values of the parameter
rule.parameter-values.aim: The number of solutions changes only where a pivot becomes 0.
rule.parameter-values.hint: Find the values that make a pivot 0. A row that then says {{=0 = 1}} leaves no solution, and a free unknown gives infinitely many.
rule.read-solution.name: reading off the solution
rule.read-solution.aim: The rows now give the unknowns.
rule.read-solution.hint: Write their values as one vector.
rule.forward-substitution.name: forward substitution
rule.forward-substitution.aim: Solve the system with the matrix L.
rule.forward-substitution.hint: The first row gives the first unknown. Put it into the second, and so on down.
rule.back-substitution.name: back substitution
rule.back-substitution.aim: Solve the system with the matrix U, whose right side you have just found.
rule.back-substitution.hint: The last row gives the last unknown. Put it into the one above, and so on up.
rule.gram-matrix.name: the transpose times the matrix
rule.gram-matrix.aim: The method works with a square, symmetric matrix.
rule.gram-matrix.hint: Multiply the transposed matrix by the matrix.
rule.singular-values.name: a singular value
rule.singular-values.aim: The singular values come from the eigenvalues that you have found.
rule.singular-values.hint: Take their square roots, the greatest first.
rule.right-singular-vector.name: a right singular vector
rule.right-singular-vector.aim: Find an eigenvector for the greatest eigenvalue.
rule.right-singular-vector.hint: Read it from the rows, and divide it by its length.
rule.left-singular-vector.name: a left singular vector
rule.left-singular-vector.aim: The left singular vector comes from the right one.
rule.left-singular-vector.hint: Multiply the right one by the matrix, and divide by the singular value.
rule.consistency.name: the condition for consistency
rule.consistency.aim: Look at the rows that have no unknown left.
rule.consistency.hint: The right side of each must be 0.
rule.expand.name: multiplying out
rule.expand.aim: Get rid of the brackets.
rule.expand.hint: Multiply each term in a bracket by what stands before it, or use the formula for a square or a cube. Mind the signs.
rule.imaginary-root.name: "the root of a negative number"
rule.imaginary-root.aim: "Get the minus out from under the root."
rule.imaginary-root.hint: "Write the root of a negative number with i: the root of -a is i times the root of a."
rule.power-of-i.name: "powers of i"
rule.power-of-i.aim: "Leave no power of i above the first."
rule.power-of-i.hint: "Use {{=i^2 = -1}}. The powers of {{=i}} repeat after every four."
rule.gather-parts.name: "gathering real and imaginary parts"
rule.gather-parts.aim: "Bring the number to the form a + bi."
rule.gather-parts.hint: "Add up the real terms, and then the terms with i."
rule.complex-conjugate.name: "taking the conjugate"
rule.complex-conjugate.aim: "Work out the conjugate."
rule.complex-conjugate.hint: "Change the sign of the imaginary part, and keep the real part."
rule.complex-part.name: "taking a part of a complex number"
rule.complex-part.aim: "Pick out the part that is asked for."
rule.complex-part.hint: "In a + bi the real part is a, and the imaginary part is b, without the i."
rule.complex-modulus.name: "the modulus of a complex number"
rule.complex-modulus.aim: "Work out the modulus."
rule.complex-modulus.hint: "The modulus of {{=a + bi}} is the root of {{=a^2 + b^2}}."
rule.argument.name: "the argument of a complex number"
rule.argument.aim: "Find the angle that the number makes with the real axis."
rule.argument.hint: "Sketch the point to see its quadrant. The tangent of the angle is {{=b/a}}."
rule.times-conjugate.name: "multiplying by the conjugate"
rule.times-conjugate.aim: "Make the denominator real."
rule.times-conjugate.hint: "Multiply above and below by the conjugate of the denominator."
rule.complex-square-root.name: "the square root of a complex number"
rule.complex-square-root.aim: "Write the root as a + bi."
rule.complex-square-root.hint: "Look for a + bi whose square is the number: compare the real parts, and the imaginary parts."
rule.complex-factors.name: "factoring by complex roots"
rule.complex-factors.aim: "Over the complex numbers every quadratic splits."
rule.complex-factors.hint: "Find the two roots of the quadratic, and write a bracket for each."
rule.to-polar.name: "polar form"
rule.to-polar.aim: "Write the number by its modulus and its argument."
rule.to-polar.hint: "Find the modulus r and the argument θ, and write r(cos θ + i sin θ)."
rule.de-moivre.name: "de Moivre's formula"
rule.de-moivre.aim: "Raise the number to the power in polar form."
rule.de-moivre.hint: "Raise the modulus to the power, and multiply the argument by it."
rule.polar-product.name: "multiplying in polar form"
rule.polar-product.aim: "Make one number in polar form."
rule.polar-product.hint: "Multiply or divide the moduli, and add or subtract the arguments."
rule.euler.name: "Euler's formula"
rule.euler.aim: "Get i out of the exponent."
rule.euler.hint: "Use {{=e^(iθ) = cos θ + i sin θ}}."
rule.complex-roots.name: "taking all the complex roots"
rule.complex-roots.aim: "A power of degree n has n complex roots."
rule.complex-roots.hint: "A square has two roots, with opposite signs. For a higher power take the root of the modulus, and divide θ + 2πk by n."
rule.equate-parts.name: "equating real and imaginary parts"
rule.equate-parts.aim: "Turn the equation into two real ones."
rule.equate-parts.hint: "Write the unknown as x + iy, multiply out, and equate the real parts and the imaginary parts."
rule.factor.name: factoring
rule.factor.aim: Write a sum as a product.
rule.factor.hint: Look for a common factor or a known formula. A quadratic splits into two brackets, one for each of its roots.
rule.prime-factors.name: splitting a number into factors
rule.prime-factors.aim: Write the number as a product of primes.
rule.prime-factors.hint: Write each factor that is not prime as a product of two smaller ones.
rule.common-factor.name: taking out a common factor
rule.common-factor.aim: Write a sum as a product.
rule.common-factor.hint: Find what every term is a multiple of, and put it in front of a bracket.
rule.difference-of-squares.name: difference of squares
rule.difference-of-squares.aim: Write a difference as a product.
rule.difference-of-squares.hint: "Both terms are squares: {{=a² − b² = (a − b)(a + b)}}."
rule.cubes.name: sum or difference of cubes
rule.cubes.aim: Write a sum as a product.
rule.cubes.hint: "Both terms are cubes: {{=a³ ± b³ = (a ± b)(a² ∓ ab + b²)}}."
rule.perfect-square.name: recognising a square
rule.perfect-square.aim: Look for a square among the terms.
rule.perfect-square.hint: Use {{=a² ± 2ab + b² = (a ± b)²}}.
rule.grouping.name: grouping
rule.grouping.aim: Make the same bracket appear twice.
rule.grouping.hint: Put the terms in pairs, and take a common factor out of each pair.
rule.factor-by-root.name: dividing by a root’s factor
rule.factor-by-root.aim: Find one factor of the polynomial.
rule.factor-by-root.hint: Try the divisors of the constant term. If r is a root, the polynomial divides by (x − r).
rule.complete-square.name: completing the square
rule.complete-square.aim: Write the quadratic as a square and a number.
rule.complete-square.hint: Halve the coefficient of the letter, then add and subtract the square of that half.
rule.split-term.name: splitting a term
rule.split-term.aim: Prepare the terms for grouping.
rule.split-term.hint: Write one term as a sum of two.
rule.put-in-point.name: putting the point in
rule.put-in-point.aim: See what each part of the expression tends to.
rule.put-in-point.hint: No form is indeterminate here. Put the limit of each part in its place.
rule.standard-limit.name: a standard limit
rule.standard-limit.aim: Find the standard limits in this expression.
rule.standard-limit.hint: As {{=u}} tends to 0, {{=(sin u)/u}}, {{=(e^u - 1)/u}} and {{=ln(1 + u)/u}} tend to 1, and {{=(1 + u)^(1/u)}} tends to {{=e}}.
rule.squeeze.name: squeezing
rule.squeeze.aim: One part has no limit, but stays between bounds.
rule.squeeze.hint: Something bounded, times something that tends to 0, tends to 0.
rule.growth.name: comparing growth
rule.growth.aim: Ask which part grows fastest.
rule.growth.hint: A logarithm is slower than any power, a power than any exponential, and an exponential than a factorial.
rule.one-sided-limits.name: one-sided limits
rule.one-sided-limits.aim: Look at each side of the point by itself.
rule.one-sided-limits.hint: Find the limits from the left and from the right. The limit exists only if they agree.
rule.limit-laws.name: the laws of limits
rule.limit-laws.aim: Only a part of this expression is indeterminate.
rule.limit-laws.hint: Take the limit inside, to each part that needs it.
rule.limit-conjugate.name: multiplying by the conjugate
rule.limit-conjugate.aim: Get rid of the difference with a root.
rule.limit-conjugate.hint: Multiply the numerator and the denominator by the same two terms with the other sign between them.
rule.highest-power.name: dividing by the highest power
rule.highest-power.aim: Bring out the terms that grow fastest.
rule.highest-power.hint: Divide by the term that grows fastest, so that the others tend to 0.
rule.common-factorial.name: a common factorial
rule.common-factorial.aim: Leave only the smallest factorial.
rule.common-factorial.hint: Use {{=(n + 1)! = (n + 1)·n!}}.
rule.to-quotient.name: making a quotient
rule.to-quotient.aim: Turn the form 0·∞ into 0/0 or ∞/∞.
rule.to-quotient.hint: Instead of multiplying by one factor, divide by its reciprocal.
rule.equivalents.name: equivalent infinitesimals
rule.equivalents.aim: Put something simpler for each factor that tends to 0.
rule.equivalents.hint: For a small {{=u}}, a factor {{=sin u}}, {{=tan u}}, {{=e^u - 1}} or {{=ln(1 + u)}} may be replaced by {{=u}}, and {{=1 - cos u}} by {{=u²/2}}.
rule.lhopital.name: L'Hôpital's rule
rule.lhopital.aim: The form is 0/0 or ∞/∞.
rule.lhopital.hint: Differentiate the numerator and the denominator, each by itself.
rule.limit-for-e.name: the limit for e
rule.limit-for-e.aim: The form is {{=1^∞}}.
rule.limit-for-e.hint: If {{=u}} tends to 0, then {{=(1 + u)^v}} has the same limit as {{=e^(u·v)}}.
rule.limit-logarithm.name: taking logarithms
rule.limit-logarithm.aim: Bring the exponent down.
rule.limit-logarithm.hint: Write {{=u^v}} as {{=e^(v·ln u)}}, and find the limit of the exponent.
rule.limit-series.name: expanding in a series
rule.limit-series.aim: Put polynomials for the functions.
rule.limit-series.hint: Write the standard series of each function, far enough that something is left after cancelling.
rule.limit-substitution.name: a change of variable
rule.limit-substitution.aim: Make the limit simpler with a new variable.
rule.limit-substitution.hint: Name a part with a new letter, and find what that tends to.
rule.leading-terms.name: keeping the leading terms
rule.leading-terms.aim: Leave out what is too small to count.
rule.leading-terms.hint: In each sum, keep the terms that are largest near the point.
rule.write-out-sum.name: writing the sum out
rule.write-out-sum.aim: This sum has few terms.
rule.write-out-sum.hint: Put in each value of the index, and add.
rule.split-sum.name: splitting the sum
rule.split-sum.aim: Make sums that have formulas.
rule.split-sum.hint: Sum each term by itself, with its constant factor in front.
rule.sum-of-powers.name: a formula for a sum
rule.sum-of-powers.aim: These sums have formulas.
rule.sum-of-powers.hint: From 1 to {{=n}}, a constant {{=c}} gives {{=cn}}, {{=k}} gives {{=n(n + 1)/2}}, {{=k²}} gives {{=n(n + 1)(2n + 1)/6}}, and {{=k³}} gives {{=(n(n + 1)/2)²}}.
rule.arithmetic-series.name: the sum of an arithmetic progression
rule.arithmetic-series.aim: The terms grow by equal steps.
rule.arithmetic-series.hint: Multiply the number of terms by the mean of the first and the last.
rule.geometric-series.name: the sum of a geometric progression
rule.geometric-series.aim: Each term is the one before times the same number.
rule.geometric-series.hint: With the first term {{=a}} and the ratio {{=r}}, {{=n}} terms give {{=a(1 - r^n)/(1 - r)}}. If {{=|r| < 1}}, all the terms give {{=a/(1 - r)}}.
rule.to-differences.name: writing the term as a difference
rule.to-differences.aim: Make neighbouring terms cancel.
rule.to-differences.hint: Split the term into simpler ones, such as partial fractions.
rule.telescope.name: telescoping
rule.telescope.aim: Nearly all the terms cancel.
rule.telescope.hint: Write out the first terms and the last, and keep those that have no partner.
rule.partial-sums.name: partial sums
rule.partial-sums.aim: The sum of a series is the limit of its partial sums.
rule.partial-sums.hint: Sum up to n, and let n grow.
rule.divergence.name: a test of divergence
rule.divergence.aim: Ask first whether the series has a sum.
rule.divergence.hint: A series diverges if its terms do not tend to 0, or keep one sign and fall no faster than 1/k.
rule.known-sum.name: a known sum
rule.known-sum.aim: Compare this sum with those that you know.
rule.known-sum.hint: Look for a standard sum or series with the same terms, and mind where it starts.
rule.standard-series.name: a standard series
rule.standard-series.aim: Start from a series that you know.
rule.standard-series.hint: Put the argument into the standard series, up to the degree that is asked for.
rule.taylor-formula.name: Taylor's formula
rule.taylor-formula.aim: Find the function and its derivatives at the point.
rule.taylor-formula.hint: The coefficient of {{=(x - a)^k}} is the kth derivative at {{=a}}, divided by {{=k!}}.
rule.taylor-coefficients.name: working out the coefficients
rule.taylor-coefficients.aim: Give each power one coefficient.
rule.taylor-coefficients.hint: Work out each coefficient, and leave out the powers above the degree that is asked for.
rule.cancel.name: cancelling
rule.cancel.aim: Bring the fraction to its lowest terms.
rule.cancel.hint: Divide the numerator and the denominator by a factor that they share. Opposite brackets leave a minus.
rule.scale-fraction.name: multiplying above and below
rule.scale-fraction.aim: Give the fraction the denominator that you need.
rule.scale-fraction.hint: Multiply the numerator and the denominator by the same thing.
rule.common-denominator.name: a common denominator
rule.common-denominator.aim: Make one fraction of these.
rule.common-denominator.hint: Find the least common denominator, and multiply each numerator by what its denominator lacks.
rule.split-fraction.name: splitting a fraction
rule.split-fraction.aim: Write one fraction as several.
rule.split-fraction.hint: Divide each term of the numerator by the denominator.
rule.multiply-fractions.name: multiplying fractions
rule.multiply-fractions.aim: Make one fraction of the product.
rule.multiply-fractions.hint: Multiply the numerators together, and the denominators together.
rule.divide-fractions.name: dividing by a fraction
rule.divide-fractions.aim: Turn the division into a multiplication.
rule.divide-fractions.hint: Multiply by the divisor turned upside down.
rule.power-laws.name: laws of powers
rule.power-laws.aim: Leave one power of each base.
rule.power-laws.hint: Multiplying powers of one base adds their exponents, and dividing subtracts them.
rule.power-of-power.name: raising to a power
rule.power-of-power.aim: Get rid of the brackets under the exponent.
rule.power-of-power.hint: Raise each factor to the power. A power of a power multiplies the exponents.
rule.negative-exponent.name: a negative exponent
rule.negative-exponent.aim: Make every exponent positive.
rule.negative-exponent.hint: A power changes the sign of its exponent when it crosses the fraction’s line.
rule.rational-exponent.name: a root as a power
rule.rational-exponent.aim: Write the roots and the powers in one way.
rule.rational-exponent.hint: The nth root is the power with the exponent 1/n.
rule.write-as-power.name: writing as a power
rule.write-as-power.aim: Give the powers the same base.
rule.write-as-power.hint: Write each base as a power of the smallest one that fits.
rule.simplify-root.name: taking a factor out of a root
rule.simplify-root.aim: Leave as little under the root as you can.
rule.simplify-root.hint: Find a factor whose root is exact, and put that root in front.
rule.root-of-square.name: the root of a power
rule.root-of-square.aim: Get rid of the root.
rule.root-of-square.hint: "Divide the exponent by the degree of the root. The square root of a square is an absolute value: {{=√(a²) = |a|}}."
rule.multiply-roots.name: multiplying roots
rule.multiply-roots.aim: Make one root or power of two.
rule.multiply-roots.hint: With the same degree or exponent, multiply or divide what stands under them.
rule.rationalise.name: rationalising the denominator
rule.rationalise.aim: Get rid of the root in the denominator.
rule.rationalise.hint: Multiply above and below by that root, or by the same sum with the other sign.
rule.absolute-value.name: removing the absolute value
rule.absolute-value.aim: Get rid of the bars.
rule.absolute-value.hint: Find the sign of what is inside. If it is negative, change the sign of every term.
rule.log-value.name: the definition of a logarithm
rule.log-value.aim: Get rid of a logarithm.
rule.log-value.hint: A logarithm is the exponent to which the base must be raised to give the argument.
rule.log-sum.name: combining logarithms
rule.log-sum.aim: Make one logarithm of several.
rule.log-sum.hint: A coefficient becomes an exponent, a sum of logarithms a product, and a difference a quotient.
rule.log-split.name: the logarithm of a product
rule.log-split.aim: Make the arguments of the logarithms simpler.
rule.log-split.hint: The logarithm of a product is a sum of logarithms, and that of a quotient is a difference.
rule.log-power.name: the logarithm of a power
rule.log-power.aim: Move an exponent out of the logarithm, or a coefficient into it.
rule.log-power.hint: The logarithm of a power is the exponent times the logarithm of the base.
rule.change-of-base.name: change of base
rule.change-of-base.aim: Give the logarithms the same base.
rule.change-of-base.hint: Divide the logarithm of the argument by the logarithm of the old base, both to the new base.
rule.trig-value.name: a value from the table
rule.trig-value.aim: Put in the values that you know.
rule.trig-value.hint: Use the table for 0°, 30°, 45°, 60° and 90°, and take the sign from the unit circle.
rule.reduction.name: a reduction formula
rule.reduction.aim: Make the angle simpler.
rule.reduction.hint: Take whole right angles out. An odd number of them changes the function to its cofunction, and the quarter gives the sign.
rule.pythagorean.name: the Pythagorean identity
rule.pythagorean.aim: Look at the squares of the sine and the cosine.
rule.pythagorean.hint: Use {{=sin²α + cos²α = 1}}.
rule.double-angle.name: a double-angle formula
rule.double-angle.aim: One angle here is twice another, or can be made so.
rule.double-angle.hint: Use {{=sin 2α = 2 sin α cos α}}, or {{=cos 2α = cos²α − sin²α = 2cos²α − 1 = 1 − 2sin²α}}.
rule.angle-sum.name: an addition formula
rule.angle-sum.aim: Look for a sum or a difference of two angles.
rule.angle-sum.hint: Use {{=sin(α ± β) = sin α cos β ± cos α sin β}}, or {{=cos(α ± β) = cos α cos β ∓ sin α sin β}}.
rule.sum-to-product.name: a sum as a product
rule.sum-to-product.aim: Write the sum of two sines or two cosines as a product.
rule.sum-to-product.hint: Use half the sum and half the difference of the angles, as in {{=sin α + sin β = 2 sin((α + β)/2) cos((α − β)/2)}}.
rule.tangent.name: the definition of the tangent
rule.tangent.aim: Use fewer different functions.
rule.tangent.hint: The tangent is the sine over the cosine, and the cotangent is the cosine over the sine.
rule.differentiate.name: the rules of differentiation
rule.differentiate.aim: Work out the derivatives.
rule.differentiate.hint: "Take each term by the table: {{=(xⁿ)' = nxⁿ⁻¹}}. A constant factor stays, and a constant term gives 0."
rule.product-rule.name: the product rule
rule.product-rule.aim: Two factors both depend on the variable.
rule.product-rule.hint: "Differentiate one factor at a time: {{=(uv)' = u'v + uv'}}."
rule.quotient-rule.name: the quotient rule
rule.quotient-rule.aim: The numerator and the denominator both depend on the variable.
rule.quotient-rule.hint: Use {{=(u/v)' = (u'v − uv')/v²}}.
rule.chain-rule.name: the chain rule
rule.chain-rule.aim: One function stands inside another.
rule.chain-rule.hint: Differentiate the outer function, leave the inner one in it, and multiply by the derivative of the inner one.
rule.logarithmic-derivative.name: logarithmic differentiation
rule.logarithmic-derivative.aim: The base and the exponent both depend on the variable.
rule.logarithmic-derivative.hint: "Take logarithms first: if {{=y = uᵛ}}, then {{=y' = y·(v ln u)'}}."
rule.implicit-derivative.name: differentiating both sides
rule.implicit-derivative.aim: Differentiate both sides of the equation.
rule.implicit-derivative.hint: "Treat y as a function: each term with y gains a factor y', by the chain rule."
rule.isolate-derivative.name: solving for the derivative
rule.isolate-derivative.aim: Get y' on its own.
rule.isolate-derivative.hint: Divide both sides by what multiplies y'.
rule.table-integral.name: table integrals
rule.table-integral.aim: Each term is a standard integral.
rule.table-integral.hint: Use the table, term by term. If the variable comes as ax + b, divide by a.
rule.term-by-term.name: integrating term by term
rule.term-by-term.aim: The terms need different methods.
rule.term-by-term.hint: Write an integral for each term, with its constant factor in front.
rule.substitution.name: integration by substitution
rule.substitution.aim: A new variable will make the integral simpler.
rule.substitution.hint: Look for an inner function whose derivative is a factor, or for a root to be rid of. Change the differential too, and any limits.
rule.parts.name: integration by parts
rule.parts.aim: One factor gets simpler when it is differentiated.
rule.parts.hint: Use {{=∫ u dv = uv − ∫ v du}}. For {{=u}} take a logarithm or an inverse function if there is one, and otherwise the polynomial.
rule.solve-for-integral.name: solving for the integral
rule.solve-for-integral.aim: Integrating by parts brings the same integral back.
rule.solve-for-integral.hint: Call the integral I, gather it on one side, and divide.
rule.long-division.name: dividing out the whole part
rule.long-division.aim: The numerator’s degree is not below the denominator’s.
rule.long-division.hint: Divide, and write the fraction as a polynomial plus a proper fraction.
rule.partial-fractions.name: partial fractions
rule.partial-fractions.aim: Split the fraction into simpler ones.
rule.partial-fractions.hint: Factor the denominator, give each factor and each of its powers a fraction, and find the numerators.
rule.split-numerator.name: splitting the numerator
rule.split-numerator.aim: Part of the numerator is the derivative of the quadratic.
rule.split-numerator.hint: Write the numerator as a multiple of that derivative plus a number, and make two fractions.
rule.integrand-identity.name: an identity for the integrand
rule.integrand-identity.aim: Make a sum of standard integrals.
rule.integrand-identity.hint: "Lower a square by the double angle, turn a product into a sum, or use the definitions: {{=tan²x = 1/cos²x − 1}}, {{=cosh x = (eˣ + e⁻ˣ)/2}}."
rule.put-in-limits.name: putting in the values
rule.put-in-limits.aim: Only the values are left to put in.
rule.put-in-limits.hint: Write the given value in place of the variable. With two limits, subtract the whole value at the lower one from the value at the upper one.
rule.split-interval.name: splitting the interval
rule.split-interval.aim: Look at where the integrand changes its formula or has no value.
rule.split-interval.hint: Cut the interval at each such point, and write the formula that holds on each piece.
rule.improper-integral.name: an improper integral as a limit
rule.improper-integral.aim: At one end the interval or the integrand is unbounded.
rule.improper-integral.hint: Put a letter in place of that end, and take the limit.
rule.symmetry.name: symmetry
rule.symmetry.aim: Compare the two halves of the interval.
rule.symmetry.hint: An odd function has the integral 0 from −a to a.
rule.divergent-piece.name: divergence
rule.divergent-piece.aim: See whether each piece has a finite limit.
rule.divergent-piece.hint: If any one piece has none, the whole integral diverges.
rule.restore-letter.name: going back to the task’s letters
rule.restore-letter.aim: Give the answer in the letters of the task.
rule.restore-letter.hint: Write what your new letter stands for in its place.
rule.reorder.name: reordering
rule.reorder.aim: Put the line in a handier order.
rule.reorder.hint: Terms and factors may change places.
rule.rewrite.name: rewriting
rule.rewrite.aim: Bring the line nearer to the form that you need.
rule.rewrite.hint: Write a part of it in another way that has the same value.

# Equations, inequalities and systems.
rule.add-both-sides.name: adding or subtracting on both sides
rule.add-both-sides.aim: Get the part with the unknown by itself.
rule.add-both-sides.hint: "Add or subtract the same on both sides: a term that crosses over changes its sign."
rule.scale-both-sides.name: multiplying or dividing both sides
rule.scale-both-sides.aim: Get rid of the factor in front.
rule.scale-both-sides.hint: Multiply or divide both sides by the same. If that is negative, an inequality turns round.
rule.gather.name: gathering terms
rule.gather.aim: Bring the terms with the unknown to one side.
rule.gather.hint: Move the terms across, changing their signs, and collect like terms.
rule.swap-sides.name: swapping the sides
rule.swap-sides.aim: Put the unknown on the left.
rule.swap-sides.hint: Swap the sides. An inequality turns round with them.
rule.clear-denominators.name: clearing denominators
rule.clear-denominators.aim: Get rid of the fractions.
rule.clear-denominators.hint: Multiply every term on both sides by the common denominator.
rule.conclude.name: drawing the conclusion
rule.conclude.aim: See whether this can hold at all.
rule.conclude.hint: Ask which values each side can take, and say for which numbers the line is true.
rule.check-roots.name: checking the roots
rule.check-roots.aim: Keep only what fits the task.
rule.check-roots.hint: Try each root in the task and its conditions, and drop those that fail.
rule.zero-product.name: a zero product
rule.zero-product.aim: Use the fact that the product is zero.
rule.zero-product.hint: A product is zero when one of its factors is. Write a case for each factor.
rule.discriminant.name: the discriminant
rule.discriminant.aim: Find out how many roots the quadratic has.
rule.discriminant.hint: Work out the discriminant {{=D = b² − 4ac}}.
rule.quadratic-formula.name: the quadratic formula
rule.quadratic-formula.aim: Find the roots of the quadratic.
rule.quadratic-formula.hint: The roots are {{=(−b ± √D)/(2a)}}. If {{=D}} is negative, there are none.
rule.vieta.name: the sum and product of the roots
rule.vieta.aim: Find the roots from their sum and product.
rule.vieta.hint: The roots add up to {{=−b/a}}, and their product is {{=c/a}}.
rule.take-roots.name: taking roots
rule.take-roots.aim: Undo the power.
rule.take-roots.hint: Take the root of both sides. An even power leaves two signs to consider.
rule.square-both-sides.name: squaring both sides
rule.square-both-sides.aim: Get rid of the root or the absolute value.
rule.square-both-sides.hint: Square each side as a whole. An equation may gain false roots, and an inequality needs sides that are not negative.
rule.square-of-root.name: the square of a root
rule.square-of-root.aim: Get rid of the root that is raised to its own degree.
rule.square-of-root.hint: The square of a square root is what stands under it, which must not be negative.
rule.raise-both-sides.name: raising both sides to a power
rule.raise-both-sides.aim: Get rid of the root.
rule.raise-both-sides.hint: Raise each side as a whole to the degree of the root.
rule.substitute.name: a substitution
rule.substitute.aim: Look for an expression that repeats.
rule.substitute.hint: Name the repeated expression with a new letter, and write everything in terms of it.
rule.substitute-back.name: substituting back
rule.substitute-back.aim: Go back to the task's own unknown.
rule.substitute-back.hint: Write what the new letter stands for in its place.
rule.split-cases.name: splitting into cases
rule.split-cases.aim: Consider each sign that is possible.
rule.split-cases.hint: "Write a case for each sign: of what is inside the absolute value, or of the factor that matters."
rule.sign-chart.name: a sign chart
rule.sign-chart.aim: Find where the expression is positive and where it is negative.
rule.sign-chart.hint: Mark the zeros and the excluded points on a number line, and find the sign on each stretch between them.
rule.intersect.name: intersecting the conditions
rule.intersect.aim: Find where all the conditions hold at once.
rule.intersect.hint: Draw the conditions on one number line, and keep what they share.
rule.unite.name: joining the cases
rule.unite.aim: Write the answer as shortly as you can.
rule.unite.hint: Join the stretches that overlap or touch.
rule.common-base.name: a common base
rule.common-base.aim: Make the bases the same.
rule.common-base.hint: Write each side as a power of one number.
rule.equate-exponents.name: comparing exponents
rule.equate-exponents.aim: Go from the powers to their exponents.
rule.equate-exponents.hint: With one base on both sides, compare the exponents. A base below 1 turns an inequality round.
rule.same-power.name: writing in terms of one power
rule.same-power.aim: Make the same power appear in each term.
rule.same-power.hint: Split the exponents, as in {{=a^(x + n) = a^n · a^x}}, and collect.
rule.take-logarithms.name: taking logarithms
rule.take-logarithms.aim: Bring the unknown down from the exponent.
rule.take-logarithms.hint: Take the logarithm of both sides.
rule.drop-logarithms.name: removing logarithms
rule.drop-logarithms.aim: Get the unknown out of the logarithm.
rule.drop-logarithms.hint: Raise the base to the power of each side. What was under a logarithm must stay positive.
rule.same-logarithm.name: writing in terms of one logarithm
rule.same-logarithm.aim: Make the same logarithm appear in each term.
rule.same-logarithm.hint: Change to one base, and take factors and exponents out of the logarithms.
rule.inverse-trig.name: finding the angles
rule.inverse-trig.aim: Find every angle at which this holds.
rule.inverse-trig.hint: Find the angles within one period on the unit circle, then add whole periods.
rule.equal-angles.name: comparing angles
rule.equal-angles.aim: Go from the equal functions to their angles.
rule.equal-angles.hint: Up to whole periods, equal sines have angles that are equal or add up to π, equal cosines have equal or opposite ones, and equal tangents have equal ones.
rule.divide-by-cosine.name: dividing by the cosine
rule.divide-by-cosine.aim: Turn this into an equation in the tangent.
rule.divide-by-cosine.hint: All the terms have one degree. Divide by that power of the cosine, which cannot be zero here.
rule.auxiliary-angle.name: an auxiliary angle
rule.auxiliary-angle.aim: Make one sine of the sine and the cosine.
rule.auxiliary-angle.hint: Write {{=a sin x + b cos x}} as {{=R sin(x + φ)}}, with {{=R² = a² + b²}} and {{=tan φ = b/a}}.
rule.express.name: solving for one unknown
rule.express.aim: Get one unknown in terms of the others.
rule.express.hint: Pick the simplest equation, and solve it for one of its unknowns.
rule.put-in.name: substituting into another equation
rule.put-in.aim: Use what you know about one unknown.
rule.put-in.hint: Write its value or its expression in its place in another equation.
rule.eliminate.name: eliminating an unknown
rule.eliminate.aim: Get an equation with fewer unknowns.
rule.eliminate.hint: Multiply two equations so that one unknown has opposite coefficients in them, and add them.
rule.to-decimal.name: "writing as a decimal"
rule.to-decimal.aim: "Write the number with a decimal point, and no other sign."
rule.to-decimal.hint: "Divide the numerator by the denominator. To divide by a power of ten, as for a percentage, move the point to the left."
rule.to-fraction.name: "writing as a fraction"
rule.to-fraction.aim: "Write the number as one fraction in lowest terms."
rule.to-fraction.hint: "Put it over the denominator that its last digit or its fraction names, and then cancel."
rule.to-mixed.name: "writing as a mixed number"
rule.to-mixed.aim: "Take the whole part out of the fraction."
rule.to-mixed.hint: "Divide with a remainder. The quotient is the whole part, and the remainder stays over the denominator."
rule.to-percent.name: "writing as a percentage"
rule.to-percent.aim: "Say how many hundredths the number is."
rule.to-percent.hint: "Multiply by 100, and write the sign %."
rule.to-scientific.name: "scientific notation"
rule.to-scientific.aim: "Write a number from 1 up to 10, times a power of ten."
rule.to-scientific.hint: "Move the point to just after the first digit that is not 0. The exponent counts the places, and is negative for a number below 1."
rule.to-degrees.name: "radians to degrees"
rule.to-degrees.aim: "Write the angle in degrees."
rule.to-degrees.hint: "Half a turn is both {{=π}} and {{=180°}}, so multiply by {{=180°/π}}."
rule.to-radians.name: "degrees to radians"
rule.to-radians.aim: "Write the angle in radians."
rule.to-radians.hint: "Half a turn is both {{=180°}} and {{=π}}, so multiply the number of degrees by {{=π/180}} and cancel."
rule.product-to-sum.name: "a product as a sum"
rule.product-to-sum.aim: "Write the product of two sines or cosines as a sum."
rule.product-to-sum.hint: "Use the sum and the difference of the angles, as in {{=sin α cos β = (sin(α + β) + sin(α − β))/2}}."
rule.find-numerators.name: "finding the numerators"
rule.find-numerators.aim: "Find the numbers that the letters stand for."
rule.find-numerators.hint: "Multiply both sides by the denominator. Then put in its roots, or compare the coefficients of each power."
rule.add-square.name: "adding and subtracting a square"
rule.add-square.aim: "Make a perfect square of the terms with the letter."
rule.add-square.hint: "Take the first coefficient out of those terms. Then add and subtract the square of half the second."
rule.conversion-factor.name: "a conversion factor"
rule.conversion-factor.aim: "Find how many of one unit make the other."
rule.conversion-factor.hint: "Multiply by a fraction that equals 1, with the old unit where it will cancel."
rule.common-number.name: "a common multiple or factor"
rule.common-number.aim: "Compare the prime factors of the numbers."
rule.common-number.hint: "For a multiple take each prime to its highest power, and for a factor to its lowest."
rule.definition-of-logarithm.name: "the definition of a logarithm"
rule.definition-of-logarithm.aim: "Pick out the base, the exponent and the value."
rule.definition-of-logarithm.hint: "The logarithm is the exponent: {{=b^p = v}} says the same as {{=log_b(v) = p}}."
rule.common-difference.name: "the common difference"
rule.common-difference.aim: "See how each term comes from the one before."
rule.common-difference.hint: "Subtract a term from the next."
rule.common-ratio.name: "the common ratio"
rule.common-ratio.aim: "See how each term comes from the one before."
rule.common-ratio.hint: "Divide a term by the one before it."
rule.term-formula.name: "the formula for a term"
rule.term-formula.aim: "Count the steps from the first term."
rule.term-formula.hint: "There are {{=n − 1}} of them. Each adds the difference, or multiplies by the ratio."
rule.put-into-function.name: "putting a value into a function"
rule.put-into-function.aim: "Write the function with the value in place of its variable."
rule.put-into-function.hint: "Put the value in brackets wherever the variable stands."
rule.domain-conditions.name: "the conditions of a domain"
rule.domain-conditions.aim: "Write what must hold for the formula to have a value."
rule.domain-conditions.hint: "A denominator is not 0, an even root is of nothing negative, and a logarithm is of something positive."
rule.swap-letters.name: "swapping the letters"
rule.swap-letters.aim: "The inverse takes each output back to its input."
rule.swap-letters.hint: "Write {{=y = f(x)}} with the two letters swapped, and solve that for {{=y}}."
rule.set-to-zero.name: "setting the function to 0"
rule.set-to-zero.aim: "Find where the graph meets the horizontal axis."
rule.set-to-zero.hint: "Put 0 for {{=y}}, and solve."
rule.y-intercept.name: "the value at 0"
rule.y-intercept.aim: "Find where the graph meets the vertical axis."
rule.y-intercept.hint: "Put 0 for {{=x}}."
rule.axis-of-symmetry.name: "the axis of a parabola"
rule.axis-of-symmetry.aim: "Find the first coordinate of the vertex."
rule.axis-of-symmetry.hint: "It is {{=−b/(2a)}}."
rule.put-in-opposite.name: "putting in the opposite"
rule.put-in-opposite.aim: "See what the function does when its variable changes sign."
rule.put-in-opposite.hint: "Write {{=f(−x)}}, and simplify it."
rule.compare-with-function.name: "comparing with the function"
rule.compare-with-function.aim: "Say whether the function is even, odd or neither."
rule.compare-with-function.hint: "It is even if you got the function back, and odd if you got its opposite."
rule.difference-quotient.name: "a difference quotient"
rule.difference-quotient.aim: "Compare the change in the function with the change in its variable."
rule.difference-quotient.hint: "Subtract the first value from the second, and divide by the length of the interval."
rule.denominator-zero.name: "the zeros of the denominator"
rule.denominator-zero.aim: "Find where the function grows without bound."
rule.denominator-zero.hint: "Cancel what you can, and set the denominator to 0."
rule.far-asymptote.name: "a horizontal or slant asymptote"
rule.far-asymptote.aim: "See what the function is like far from the origin."
rule.far-asymptote.hint: "Divide the numerator by the denominator, and leave out the remainder."
rule.slope-formula.name: "the slope from two points"
rule.slope-formula.aim: "Find how steep the line is."
rule.slope-formula.hint: "Divide the change in {{=y}} by the change in {{=x}}, taking the points in the same order."
rule.read-slope.name: "reading off the slope"
rule.read-slope.aim: "Find how steep the line is."
rule.read-slope.hint: "Once the equation is solved for {{=y}}, the slope is the coefficient of {{=x}}."
rule.related-slope.name: "a parallel or perpendicular slope"
rule.related-slope.aim: "Find the slope of the new line from that of the other."
rule.related-slope.hint: "Parallel lines have one slope. The slopes of perpendicular lines multiply to {{=−1}}."
rule.point-slope.name: "a line from a point and a slope"
rule.point-slope.aim: "Write the equation of the line."
rule.point-slope.hint: "Put the point and the slope into {{=y − y_1 = m(x − x_1)}}."
rule.distance-formula.name: "the distance formula"
rule.distance-formula.aim: "The segment is the hypotenuse of a right triangle."
rule.distance-formula.hint: "Add the squares of the differences of the coordinates, and take the root."
rule.midpoint-formula.name: "the midpoint formula"
rule.midpoint-formula.aim: "Find the point halfway between."
rule.midpoint-formula.hint: "Each coordinate is half the sum of those of the ends."
rule.free-parameter.name: "solving for the parameter"
rule.free-parameter.aim: "Get the parameter, or its sine or cosine, by itself."
rule.free-parameter.hint: "Take the simpler of the two equations."
rule.put-in-parameter.name: "eliminating the parameter"
rule.put-in-parameter.aim: "Write an equation in the two coordinates alone."
rule.put-in-parameter.hint: "Put what you found into the other equation, or into an identity that joins the two functions."
rule.polar-formulas.name: "the formulas of polar coordinates"
rule.polar-formulas.aim: "Join the two systems of coordinates."
rule.polar-formulas.hint: "Use {{=x = r cos θ}}, {{=y = r sin θ}} and {{=r² = x² + y²}}."
rule.polar-angle.name: "the polar angle"
rule.polar-angle.aim: "Find the direction of the point."
rule.polar-angle.hint: "Use {{=tan θ = y/x}}, and take the angle in the point’s quadrant."
rule.change-coordinates.name: "changing coordinates"
rule.change-coordinates.aim: "Write the equation in the new letters alone."
rule.change-coordinates.hint: "Multiply or divide by {{=r}}, or square, until the formulas fit."
rule.limit-of-quotient.name: "the definition of a derivative"
rule.limit-of-quotient.aim: "Write the derivative as a limit."
rule.limit-of-quotient.hint: "It is the limit of {{=(f(x + h) − f(x))/h}} as the step tends to 0."
rule.find-derivative.name: "finding the derivative"
rule.find-derivative.aim: "This task needs the slope of the curve."
rule.find-derivative.hint: "Differentiate the function."
rule.slope-at-point.name: "the slope at a point"
rule.slope-at-point.aim: "Find the slope of the tangent."
rule.slope-at-point.hint: "Put the point into the derivative."
rule.set-derivative-to-zero.name: "setting the derivative to 0"
rule.set-derivative-to-zero.aim: "Find where the derivative may change its sign."
rule.set-derivative-to-zero.hint: "Set it equal to 0, and solve."
rule.no-derivative.name: "points with no derivative"
rule.no-derivative.aim: "Find where the function has a value and its derivative has none."
rule.no-derivative.hint: "Set the denominator of the derivative to 0."
rule.classify-point.name: "naming a maximum or a minimum"
rule.classify-point.aim: "Say which point is a maximum and which a minimum."
rule.classify-point.hint: "Look at the sign of the derivative on each side. On a closed interval, compare the values, with those at its ends."
rule.mean-value.name: "the mean value theorem"
rule.mean-value.aim: "Find where the tangent is parallel to the chord."
rule.mean-value.hint: "Set the derivative equal to the slope of the chord."
rule.crossings.name: "finding where curves meet"
rule.crossings.aim: "Find the limits of the region."
rule.crossings.hint: "Set the two functions equal, and solve."
rule.area-integral.name: "an area as an integral"
rule.area-integral.aim: "Write the area as an integral."
rule.area-integral.hint: "Integrate the upper curve less the lower. Split the interval where they cross."
rule.volume-integral.name: "a volume as an integral"
rule.volume-integral.aim: "Write the volume as an integral."
rule.volume-integral.hint: "A slice across the axis has the area {{=π(R² − r²)}}, and a shell around it {{=2πrh}}."
rule.length-integral.name: "a length as an integral"
rule.length-integral.aim: "Write the length as an integral."
rule.length-integral.hint: "Add the squares of the derivatives of both coordinates, and integrate the root of that."
rule.average-integral.name: "an average as an integral"
rule.average-integral.aim: "Write the average as an integral."
rule.average-integral.hint: "Divide the integral by the length of the interval."
rule.strip-width.name: "the width of a strip"
rule.strip-width.aim: "Cut the interval into equal parts."
rule.strip-width.hint: "Divide its length by their number."
rule.sum-of-strips.name: "adding up the strips"
rule.sum-of-strips.aim: "Add up the areas of the strips."
rule.sum-of-strips.hint: "Take the function at the points that the rule names, with the rule’s weights, and multiply by the width."
rule.p-series.name: "a p-series"
rule.p-series.aim: "The terms are a power of the index."
rule.p-series.hint: "Find the {{=p}} of {{=1/n^p}}. The series converges only if that is above 1."
rule.limit-of-terms.name: "the limit of the terms"
rule.limit-of-terms.aim: "See whether the terms tend to 0."
rule.limit-of-terms.hint: "Write the limit of their size. A series needs it to be 0, and one that alternates and falls needs no more."
rule.ratio-test.name: "the ratio test"
rule.ratio-test.aim: "Compare each term with the one before."
rule.ratio-test.hint: "Write the limit of the size of their ratio, and compare it with 1."
rule.root-test.name: "the root test"
rule.root-test.aim: "The term is like a power with the index for its exponent."
rule.root-test.hint: "Write the limit of that root of its size, and compare it with 1."
rule.comparison-test.name: "a comparison test"
rule.comparison-test.aim: "Find a simpler series that behaves alike."
rule.comparison-test.hint: "Keep only the leading powers, and find the limit of the ratio of the two terms."
rule.integral-test.name: "the integral test"
rule.integral-test.aim: "The terms are the values of a falling function."
rule.integral-test.hint: "Integrate that function out to infinity. The series behaves as the integral does."
rule.conclude-test.name: "the conclusion of a test"
rule.conclude-test.aim: "Say whether the series converges or diverges."
rule.conclude-test.hint: "Recall what your test says of the value that you found."
rule.radius.name: "the radius of convergence"
rule.radius.aim: "Find how far from its centre the series converges."
rule.radius.hint: "Set the limit below 1, and solve for the distance from the centre."
rule.separate-variables.name: "separating the variables"
rule.separate-variables.aim: "Get each variable on a side of its own."
rule.separate-variables.hint: "Divide by the factor that has the function in it, and put an integral sign on each side."
rule.integrating-factor.name: "an integrating factor"
rule.integrating-factor.aim: "Make the left side the derivative of a product."
rule.integrating-factor.hint: "Write the equation as {{=y' + p y = q}}, and multiply it by the exponential of an antiderivative of {{=p}}."
rule.integrate-both-sides.name: "integrating both sides"
rule.integrate-both-sides.aim: "Get rid of the derivative."
rule.integrate-both-sides.hint: "Integrate each side, and add one constant."
rule.initial-value.name: "the initial condition"
rule.initial-value.aim: "Find the constant."
rule.initial-value.hint: "Put the given values of both variables into your solution."
rule.solve-for-function.name: "writing the solution"
rule.solve-for-function.aim: "Write the function by itself, if that can be done."
rule.solve-for-function.hint: "Undo what is done to it, and take the constant along through each step."
rule.put-into-equation.name: "putting a function into the equation"
rule.put-into-equation.aim: "Show that the two sides agree."
rule.put-into-equation.hint: "Write the function and its derivatives into the side that has them, and simplify."
rule.known-series.name: "a known series"
rule.known-series.aim: "Start from a series that you know."
rule.known-series.hint: "Write the standard series that the function is made from."
rule.general-term.name: "the general term"
rule.general-term.aim: "Write the whole series with one sign Σ."
rule.general-term.hint: "Put the inner expression into the known series, and take any factor inside."
rule.complete-squares.name: "completing the squares"
rule.complete-squares.aim: "Write the equation with each letter in one place."
rule.complete-squares.hint: "Gather the terms of each letter, complete their squares, and add as much to the other side."
rule.standard-form.name: "the standard form of a conic"
rule.standard-form.aim: "Bring the equation to its standard form."
rule.standard-form.hint: "Divide so that an ellipse or a hyperbola has 1 on the right, or a parabola its square alone."
rule.read-off-conic.name: "reading off a conic"
rule.read-off-conic.aim: "Find the sizes of the curve, and measure them from its centre."
rule.read-off-conic.hint: "The denominators are {{=a²}} and {{=b²}}. Their difference is {{=c²}} for an ellipse, and their sum for a hyperbola. A parabola has the factor {{=4p}}."
rule.sign-of-derivative.name: "the sign of a derivative"
rule.sign-of-derivative.aim: "Say what the function does on each interval."
rule.sign-of-derivative.hint: "Try a point between each two zeros or poles of the derivative, and look at the sign."
rule.third-side.name: "Pythagoras’ theorem for an angle"
rule.third-side.aim: "Get the other functions of the angle from the one that is known."
rule.third-side.hint: "Find the third side of a right triangle, or use {{=sin² α + cos² α = 1}}."
rule.function-of-angle.name: "a function of a known angle"
rule.function-of-angle.aim: "Work out what is asked."
rule.function-of-angle.hint: "Write it by the sine and the cosine, with the signs that the quadrant gives."
rule.progression-sum.name: "the sum of a progression"
rule.progression-sum.aim: "Add the terms up without listing them."
rule.progression-sum.hint: "Put the first term, the difference or ratio, and the number of terms into the formula for the sum."
rule.recurrence.name: "the recurrence"
rule.recurrence.aim: "Find each term from those before it."
rule.recurrence.hint: "Put the terms that you know into the formula."
rule.rounding.name: "rounding"
rule.rounding.aim: "Find the place that you are rounding to."
rule.rounding.hint: "Look at the next digit to its right. If that is 5 or more, round up."
rule.percent-equation.name: "part, whole and percentage"
rule.percent-equation.aim: "Decide which number is the whole, and which is the part."
rule.percent-equation.hint: "The part is the percentage times the whole. Divide to find the one that is missing."
rule.temperature-formula.name: "the formula between the scales"
rule.temperature-formula.aim: "The two scales start from different zeros, so a factor alone will not do."
rule.temperature-formula.hint: "Put the temperature into {{=F = 9C/5 + 32}}, {{=C = 5(F - 32)/9}} or {{=K = C + 273.15}}."
rule.variation-constant.name: "the constant of variation"
rule.variation-constant.aim: "Find the constant k."
rule.variation-constant.hint: "Write the equation with k, and put in the values that you know."
rule.variation-equation.name: "the equation of the variation"
rule.variation-equation.aim: "Use the constant that you have found."
rule.variation-equation.hint: "Put k into the equation, with any new values."
rule.test-ends.name: "the ends of the interval"
rule.test-ends.aim: "Decide whether each end belongs to the interval."
rule.test-ends.hint: "Put each end into the series, and test the series of numbers that you get."
rule.read-range.name: "the range"
rule.read-range.aim: "Find the values that y can take."
rule.read-range.hint: "See how low and how high the function goes, and whether it skips any value."
rule.angle-by-product.name: "the scalar product and the lengths"
rule.angle-by-product.aim: "Find the cosine of the angle."
rule.angle-by-product.hint: "Work out the scalar product and the two lengths, and divide the product by both."
rule.angle-from-cosine.name: "the angle from its cosine"
rule.angle-from-cosine.aim: "Find the angle itself."
rule.angle-from-cosine.hint: "Take the inverse cosine."
