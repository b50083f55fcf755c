slip.right-side-not-scaled.name: right side not multiplied
slip.right-side-not-scaled: When you multiply an equation by a number, multiply its right side too.
slip.right-sides-not-combined.name: right sides not combined
slip.right-sides-not-combined: When you add or subtract equations, do just the same with their right sides.
slip.part-of-row.name: operation on part of a row
slip.part-of-row: The marked entry was left as it was. A row operation changes the whole row, on both sides of any bar.
slip.row-sign.name: sign in a row operation
slip.row-sign: Check the signs in the marked entry. The same multiple of the other row is added or subtracted all along the row.
slip.row-entry.name: arithmetic in a row operation
slip.row-entry: The marked entry is not what the operation on its row gives. Work it out again.
slip.miscopied-entry.name: entry miscopied
slip.miscopied-entry: The marked entry has changed, although the rest of its row has not. Check that you copied it rightly.
slip.lost-row.name: row lost
slip.lost-row: A row has been lost. Change one row at a time, and use each row as it then stands.
slip.other-operation.name: not the operation named
slip.other-operation: The marked row is not what the operation that you named gives.
slip.entrywise-product.name: matrices multiplied entry by entry
slip.entrywise-product: Matrices are not multiplied entry by entry. Each entry is a row of the first times a column of the second.
slip.product-order.name: matrices multiplied in the other order
slip.product-order: The order of matrices matters. Take the rows from the left one, and the columns from the right one.
slip.rows-by-rows.name: rows and columns mixed up in a product
slip.rows-by-rows: Take a row of the left matrix and a column of the right one.
slip.entrywise-power.name: power taken entry by entry
slip.entrywise-power: A power or an inverse of a matrix is not taken entry by entry. It comes from the product of matrices.
slip.not-transposed.name: transpose overlooked
slip.not-transposed: A matrix here is transposed, so its rows become columns.
slip.diagonals-added.name: diagonals added
slip.diagonals-added: In a determinant of order 2, the product along the second diagonal is subtracted.
slip.determinant-sign.name: sign of a determinant
slip.determinant-sign: Check the sign of the determinant. Each swap of rows changes it, and so does every other place in an expansion.
slip.determinant-factor.name: factor of a determinant lost
slip.determinant-factor: Multiplying or dividing a row does the same to the determinant. Make up for it with a factor in front.
slip.determinant-term.name: one term of a determinant
slip.determinant-term: Check the marked term, its minor and its sign.
slip.cofactor-signs.name: signs of cofactors
slip.cofactor-signs: A cofactor is a minor with a sign, and the signs alternate as on a chessboard.
slip.cofactors-not-transposed.name: cofactors not transposed
slip.cofactors-not-transposed: The matrix of cofactors must be transposed.
slip.diagonal-not-exchanged.name: diagonal not exchanged
slip.diagonal-not-exchanged: In the inverse of order 2, the entries on the main diagonal change places.
slip.determinant-forgotten.name: not divided by the determinant
slip.determinant-forgotten: The adjugate must be divided by the determinant, with its sign.
slip.matrix-entry.name: one entry of a matrix
slip.matrix-entry: Work the marked entry out again.
slip.conjugate-product.name: "sign in a product of conjugates"
slip.conjugate-product: "A number times its conjugate is a sum of squares, since {{=i^2 = -1}}."
slip.square-of-i.name: "{{=i^2}} taken as 1"
slip.square-of-i: "The square of i is -1, so that term changes its sign."
slip.power-of-i.name: "wrong power of i"
slip.power-of-i: "Check the power of i. They go i, -1, -i, 1, and then repeat."
slip.complex-modulus.name: "wrong modulus of a complex number"
slip.complex-modulus: "For the modulus, square both parts without the i, add them, and take the root."
slip.complex-conjugate.name: "wrong conjugate"
slip.complex-conjugate: "The conjugate changes the sign of the imaginary part, and of nothing else."
slip.imaginary-part.name: "i kept in the imaginary part"
slip.imaginary-part: "The imaginary part is a real number: the coefficient of i."
slip.argument-quadrant.name: "argument in the wrong quadrant"
slip.argument-quadrant: "The arctangent alone does not give the argument. Which quadrant is the number in?"
slip.de-moivre.name: "de Moivre's formula misapplied"
slip.de-moivre: "In a power, the modulus is raised to the exponent and the argument is multiplied by it."
slip.divided-parts.name: "parts divided separately"
slip.divided-parts: "Complex numbers are not divided part by part. Multiply above and below by the conjugate of the denominator."
slip.inequality-not-turned.name: inequality not reversed
slip.inequality-not-turned: Multiplying or dividing by a negative number reverses an inequality.
slip.inequality-turned.name: inequality reversed needlessly
slip.inequality-turned: Check which way the inequality points. It is reversed when you multiply or divide by a negative number, not when you add, subtract or use a positive one.
slip.base-below-one.name: base below 1 overlooked
slip.base-below-one: Look at the base. Below 1, a power or a logarithm decreases, so the inequality is reversed.
slip.unknown-sign.name: multiplier of unknown sign
slip.unknown-sign: You multiplied or divided by something that may be negative, which would reverse the inequality. Bring everything to one side, or take cases.
slip.inside-for-outside.name: inside and outside swapped
slip.inside-for-outside: Do the solutions lie between the ends, or outside them? Try a number from each stretch.
slip.inequality-as-product.name: inequality split like an equation
slip.inequality-as-product: "An inequality does not split factor by factor, as an equation does. The sign of a product depends on all its factors together: make a sign chart."
slip.inequality-root.name: square root of an inequality
slip.inequality-root: The root of a square is an absolute value. Think which negative numbers satisfy the inequality.
slip.one-way-bars.name: both cases point one way
slip.one-way-bars: An absolute value gives two inequalities, and the one with the minus points the other way.
slip.strict-end.name: an end wrongly in or out
slip.strict-end: "Check each end: does that number itself satisfy the inequality?"
slip.and-for-or.name: "\"and\" and \"or\" swapped"
slip.and-for-or: Must both conditions hold at once, or is one of them enough?
slip.nonzero-product.name: a product that is not zero
slip.nonzero-product: A product tells you about its factors only when it equals zero. Bring everything to one side first.
slip.formula-sign.name: sign of b in the formula
slip.formula-sign: The quadratic formula starts with the opposite of b. Check that sign.
slip.root-signs.name: signs of the roots
slip.root-signs: "Check the signs of the roots: put each one back, and see whether it gives zero."
slip.formula-denominator.name: denominator in the formula
slip.formula-denominator: In the quadratic formula the whole numerator is divided by 2a.
slip.discriminant.name: discriminant
slip.discriminant: "Check what is under the root: it is {{=b² − 4ac}}, with each coefficient's own sign."
slip.factor-signs.name: signs in the factors
slip.factor-signs: "Check the signs in the brackets: multiply them out and look at the middle term."
slip.sign-inside-bars.name: sign changed inside the bars
slip.sign-inside-bars: An absolute value keeps or turns the sign of the whole expression, not of one term in it.
slip.squared-term-by-term.name: squared term by term
slip.squared-term-by-term: Square each side as a whole. The square of a sum has a middle term.
slip.power-on-one-side.name: one side squared or rooted
slip.power-on-one-side: When you square one side or take its root, do the same to the other side.
slip.impossible-case.name: a negative that cannot be
slip.impossible-case: Can a square, an absolute value or a power of a positive number be negative?
slip.period-not-divided.name: period not divided
slip.period-not-divided: When you divide or multiply both sides, the period is divided or multiplied too.
slip.wrong-period.name: wrong period
slip.wrong-period: "Check the period: how often does this function take the same value again?"
slip.logarithm-undone.name: logarithm undone wrongly
slip.logarithm-undone: A logarithm is the exponent to which the base must be raised. Write that power.
slip.logarithm-of-one-factor.name: coefficient left outside the logarithm
slip.logarithm-of-one-factor: A logarithm is taken of the whole side, with its coefficient. It is easier to divide by the coefficient first.
slip.multiplied-along.name: multiplied along, not across
slip.multiplied-along: In a proportion, each numerator is multiplied by the other side's denominator.
slip.minus-before-fraction.name: minus before a fraction
slip.minus-before-fraction: A minus before a fraction belongs to the whole numerator. Put the numerator in brackets first.
slip.minus-times-minus.name: minus times minus
slip.minus-times-minus: Two minus signs, multiplied or divided, make a plus.
slip.minus-one-term.name: the minus misses a term
slip.minus-one-term: A minus before a bracket changes the sign of every term in it.
slip.cancelled-terms.name: terms cancelled
slip.cancelled-terms: Only a factor of the whole numerator and the whole denominator cancels, not a term. Factor them first.
slip.divided-one-term.name: one term divided
slip.divided-one-term: When you divide a sum, every term of it is divided.
slip.distribute-one-term.name: bracket partly multiplied
slip.distribute-one-term: The factor before a bracket multiplies every term in it.
slip.cross-terms-missing.name: cross terms missing
slip.cross-terms-missing: Each term of one bracket multiplies each term of the other.
slip.power-of-sum.name: power of a sum, term by term
slip.power-of-sum: A power of a sum is not the sum of the powers. Write it as a product of brackets, and look for the middle terms.
slip.middle-not-doubled.name: coefficient of the middle term
slip.middle-not-doubled: Check the middle term. In a square the product of the two terms comes twice, and in a cube each mixed product comes three times.
slip.square-signs.name: signs in a square
slip.square-signs: "Check the signs in the square: the middle term takes its sign from the bracket, and both squares are added."
slip.squares-as-square.name: two squares factored wrongly
slip.squares-as-square: A sum or a difference of two squares is not the square of a bracket, and only the difference factors. Multiply out to check.
slip.difference-of-squares.name: difference of squares
slip.difference-of-squares: "Check the difference of squares: what exactly is squared in each term, and which sign stands between them?"
slip.divisor-sign.name: sign of the divisor lost
slip.divisor-sign: The coefficient is negative. Divide by it together with its minus.
slip.moved-without-sign.name: moved without changing sign
slip.moved-without-sign: A term changes its sign when it moves to the other side.
slip.subtracted-on-one-side.name: term removed from one side only
slip.subtracted-on-one-side: A term has gone from one side only. What you add or subtract on one side, add or subtract on the other.
slip.scaled-one-side.name: one side multiplied or divided
slip.scaled-one-side: Only one side was multiplied or divided. Do the same to both.
slip.term-not-multiplied.name: a term not multiplied
slip.term-not-multiplied: When you clear denominators, multiply every term, also those that are not fractions.
slip.denominators-dropped.name: unlike denominators dropped
slip.denominators-dropped: These denominators differ, so they cannot just be dropped. Multiply both sides by one and the same thing.
slip.divided-upside-down.name: divided the wrong way up
slip.divided-upside-down: The division is upside down. Divide by the coefficient of the unknown.
slip.coefficient-subtracted.name: coefficient moved like a term
slip.coefficient-subtracted: The coefficient multiplies the unknown, so adding or subtracting does not remove it. What undoes multiplying?
slip.wrong-inverse.name: multiplying and dividing swapped
slip.wrong-inverse: Multiplying is undone by dividing, and dividing by multiplying. Check which one you need.
slip.tops-and-bottoms.name: denominators added
slip.tops-and-bottoms: Denominators are not added or subtracted. Bring the fractions to a common denominator first.
slip.numerators-not-scaled.name: numerators not multiplied
slip.numerators-not-scaled: When a denominator is multiplied to make the common one, its numerator is multiplied by the same.
slip.divisor-not-turned.name: divisor not turned over
slip.divisor-not-turned: To divide, multiply by the reciprocal of the divisor. Only the divisor is turned over.
slip.fractions-multiplied.name: fractions multiplied wrongly
slip.fractions-multiplied: Numerator multiplies numerator, and denominator multiplies denominator. A whole number multiplies only the numerator.
slip.split-denominator.name: denominator split
slip.split-denominator: A fraction splits over a sum in its numerator, but not in its denominator.
slip.lhopital-not-indeterminate.name: L'Hôpital's rule where it does not apply
slip.lhopital-not-indeterminate: L'Hôpital's rule is for the forms 0/0 and ∞/∞ alone. See first what the numerator and the denominator tend to.
slip.lhopital-as-quotient-rule.name: quotient rule for L'Hôpital's
slip.lhopital-as-quotient-rule: L'Hôpital's rule differentiates the numerator and the denominator apart. It is not the derivative of the quotient.
slip.lhopital-one-side.name: only one side differentiated
slip.lhopital-one-side: L'Hôpital's rule differentiates both the numerator and the denominator.
slip.lhopital-inner-derivative.name: inner derivative lost
slip.lhopital-inner-derivative: When you differentiate a function of an expression, multiply by the derivative of that expression.
slip.conjugate-one-side.name: conjugate on one side only
slip.conjugate-one-side: Multiply both the numerator and the denominator by the conjugate.
slip.wrong-side.name: wrong side of the point
slip.wrong-side: Look at the side that the variable comes from, and at the signs there. A two-sided limit needs both sides.
slip.root-at-minus-infinity.name: sign of a root at -∞
slip.root-at-minus-infinity: Where {{=x}} is negative, {{=√(x²)}} is {{=-x}}.
slip.one-to-infinity.name: an indeterminate power taken for 1
slip.one-to-infinity: The forms {{=1^∞}}, {{=0^0}} and {{=∞^0}} are indeterminate. The base and the exponent change together, so you cannot take their limits one after the other.
slip.infinity-minus-infinity.name: ∞ - ∞ taken for 0
slip.infinity-minus-infinity: The form ∞ - ∞ is indeterminate. Write the difference another way first.
slip.zero-times-infinity.name: 0·∞ given a value
slip.zero-times-infinity: The form 0·∞ is indeterminate. Write the product another way first.
slip.indeterminate-quotient.name: 0/0 or ∞/∞ given a value
slip.indeterminate-quotient: The forms 0/0 and ∞/∞ say nothing of the limit. Write the quotient another way first.
slip.lowest-power.name: lowest powers compared
slip.lowest-power: As the variable grows, it is the highest powers that count.
slip.constant-counted-once.name: constant counted once
slip.constant-counted-once: A constant under the sign Σ is added once for each value of the index.
slip.sum-of-products.name: sum of products as a product of sums
slip.sum-of-products: The sign Σ can be split over a sum, but not over a product, a quotient or a power.
slip.geometric-diverges.name: formula used where the series diverges
slip.geometric-diverges: The formula for an endless geometric series holds only if its ratio lies between -1 and 1.
slip.sum-last-index.name: one term too few or too many
slip.sum-last-index: Count the terms again, and check which is the last. Both bounds are included.
slip.sum-first-index.name: wrong first term
slip.sum-first-index: Check where the index starts, and what the first term is there.
slip.lost-factorial.name: factorial lost
slip.lost-factorial: In Taylor's formula the kth derivative is divided by k!.
slip.series-signs.name: signs of a series lost
slip.series-signs: Check the sign of each term. In this series they are not all the same.
slip.taylor-centre.name: wrong centre
slip.taylor-centre: A Taylor polynomial about a is written in powers of x - a.
slip.taylor-degree.name: polynomial stops early
slip.taylor-degree: These terms are right, but the polynomial goes on to the degree that is asked for.
slip.negative-base.name: sign of a power
slip.negative-base: Is the minus part of the base, or does it stand before the power? An even power of a negative number is positive, and an odd one is negative.
slip.product-of-powers.name: product of powers
slip.product-of-powers: When powers of one base are multiplied, the base stays and the exponents are added.
slip.quotient-of-powers.name: quotient of powers
slip.quotient-of-powers: When powers of one base are divided, the lower exponent, with its sign, is subtracted from the upper one.
slip.power-of-power.name: power of a power
slip.power-of-power: When a power is raised to a power, the exponents are multiplied.
slip.factor-not-raised.name: a factor not raised
slip.factor-not-raised: A power or a root of a product or a fraction applies to every part of it, the numbers too.
slip.coefficient-raised.name: coefficient taken into the base
slip.coefficient-raised: An exponent belongs to its own base only, not to the factor before it.
slip.negative-exponent.name: negative exponent
slip.negative-exponent: A negative exponent means a reciprocal. It does not change the sign of the number.
slip.zero-exponent.name: zero exponent
slip.zero-exponent: "Check the power with exponent zero: think of a power divided by itself."
slip.power-as-product.name: power taken for a product
slip.power-as-product: "An exponent is not a factor: a power is repeated multiplication, and dividing does not undo it."
slip.sum-in-exponent.name: sum of exponents and sum of powers
slip.sum-in-exponent: A sum in an exponent goes with a product of powers, not with their sum.
slip.root-of-sum.name: root of a sum
slip.root-of-sum: The root of a sum or a difference is not the sum or the difference of the roots.
slip.square-out-of-root.name: factor through a root sign
slip.square-out-of-root: "A factor changes as it passes a root sign: its root comes out, and its square goes in."
slip.root-of-square.name: root of a square
slip.root-of-square: The root of a square is an absolute value. Can what is squared be negative here?
slip.bars-of-sum.name: absolute value of a sum
slip.bars-of-sum: An absolute value cannot be taken term by term. Find the sign of the whole expression.
slip.bars-dropped.name: absolute value dropped
slip.bars-dropped: The bars can simply go only if what is between them is not negative.
slip.logarithm-of-sum.name: logarithm of a sum
slip.logarithm-of-sum: A sum of logarithms is the logarithm of a product, and a difference is that of a quotient. The logarithm of a sum does not split.
slip.logarithm-of-product.name: logarithm of a product
slip.logarithm-of-product: The logarithm of a product is a sum of logarithms, not a product.
slip.logarithm-of-quotient.name: logarithm of a quotient
slip.logarithm-of-quotient: The logarithm of a quotient is a difference of logarithms. A quotient of logarithms is something else.
slip.logarithm-of-power.name: logarithm of a power
slip.logarithm-of-power: "A factor before a logarithm is the exponent of its argument: not a factor of the argument, nor an exponent of the logarithm."
slip.function-of-sum.name: function of a sum of angles
slip.function-of-sum: A sine, a cosine or a tangent cannot be taken term by term. Use the formula for a sum of angles.
slip.factor-out-of-function.name: factor taken out of the angle
slip.factor-out-of-function: A factor of the angle cannot be taken outside the function.
slip.identity-sign.name: sign in an identity
slip.identity-sign: Check the signs in the trigonometric identity that you used. Try it with an angle that you know.
slip.order-of-operations.name: order of operations
slip.order-of-operations: Multiply and divide before you add and subtract.
slip.unlike-terms.name: unlike terms added
slip.unlike-terms: "Only like terms can be added: those with the same letters to the same powers."
slip.like-terms.name: letters changed in collecting
slip.like-terms: When you collect like terms, add their coefficients. The letters stay as they are.
slip.signed-addition.name: adding with negative numbers
slip.signed-addition: "Check the adding and subtracting: each number goes with the sign before it."
slip.decimal-point.name: misplaced decimal point
slip.decimal-point: The digits are right, but check where the decimal point goes.
slip.chain-rule-forgotten.name: forgotten chain rule
slip.chain-rule-forgotten: Multiply by the derivative of the inner function too.
slip.inner-misplaced.name: inner function changed
slip.inner-misplaced: In the chain rule the inner function stays whole inside the outer derivative, and its own derivative multiplies that.
slip.product-of-derivatives.name: product of the derivatives
slip.product-of-derivatives: The derivative of a product is not the product of the derivatives. Use {{=(uv)' = u'v + uv'}}.
slip.half-product-rule.name: one factor held constant
slip.half-product-rule: Both factors depend on the variable, so the product rule gives two terms.
slip.quotient-of-derivatives.name: quotient of the derivatives
slip.quotient-of-derivatives: A fraction is not differentiated above and below the line separately.
slip.quotient-formula.name: quotient rule misremembered
slip.quotient-formula: Check the order, the sign and the square in {{=(u/v)' = (u'v − uv')/v²}}.
slip.exponent-as-constant.name: wrong rule for a varying exponent
slip.exponent-as-constant: The power rule needs a constant exponent, and the rule for aˣ a constant base.
slip.base-forgotten.name: logarithm of the base lost
slip.base-forgotten: "The base is not {{=e}}, so its logarithm comes in: {{=(aˣ)' = aˣ ln a}} and {{=(logₐ x)' = 1/(x ln a)}}."
slip.power-rule.name: power rule misapplied
slip.power-rule: The old exponent comes in front, and the new one is less by 1, also when it is negative or a fraction.
slip.derivative-sign.name: sign of a standard derivative
slip.derivative-sign: Check the sign in the table of derivatives.
slip.constant-kept.name: constant not differentiated
slip.constant-kept: The derivative of a constant term is 0.
slip.limits-not-changed.name: limits not changed
slip.limits-not-changed: These limits belong to the old variable. Find the values of the new one at both ends.
slip.inner-factor.name: not divided by the inner factor
slip.inner-factor: With ax + b inside, the integral is divided by a. Differentiate your result to see why.
slip.integral-sign.name: sign of a standard integral
slip.integral-sign: "Check the sign: differentiating your result must give the integrand back."
slip.lost-du.name: differential not changed rightly
slip.lost-du: The new differential is not the old one. Write dx by it, with its factor and its sign.
slip.parts-sign.name: sign in integration by parts
slip.parts-sign: "The new integral is subtracted: {{=∫ u dv = uv − ∫ v du}}."
slip.parts-derivative.name: second term of parts
slip.parts-derivative: After uv comes the integral of v times the derivative of u.
slip.differentiated-instead.name: differentiated, not integrated
slip.differentiated-instead: This is a derivative, where an antiderivative is needed.
slip.power-integral.name: integral of a power
slip.power-integral: Raise the exponent by 1, and divide by the new exponent. Only 1/x is different.
slip.exponential-integral.name: integral of an exponential
slip.exponential-integral: "The variable is in the exponent, so this is no power of {{=x}}: {{=∫ aˣ dx = aˣ/ln a}}."
slip.arctangent-factor.name: factor of an inverse function
slip.arctangent-factor: Check the factor in front of the inverse function and inside it, by differentiating.
slip.logarithm-of-denominator.name: a logarithm for any fraction
slip.logarithm-of-denominator: A fraction gives a logarithm only if its numerator is a multiple of the derivative of its denominator.
slip.outer-integral.name: inner function taken for the variable
slip.outer-integral: A table integral holds for x or ax + b, not for any function inside.
slip.product-of-integrals.name: integrated factor by factor
slip.product-of-integrals: A product or a quotient cannot be integrated factor by factor.
slip.fraction-coefficients.name: coefficients of the fractions
slip.fraction-coefficients: The denominators are right. Add the fractions up to check the numbers above them.
slip.limits-swapped.name: limits the wrong way round
slip.limits-swapped: Subtract the value at the lower limit from the value at the upper one.
slip.lower-limit-forgotten.name: lower limit forgotten
slip.lower-limit-forgotten: The value at the lower limit is not 0, and must be subtracted.
slip.limits-added.name: values at the limits added
slip.limits-added: The value at the lower limit is subtracted, with its own sign.
slip.pole-ignored.name: a break inside the interval
slip.pole-ignored: The integrand is undefined at a point between the limits. Split the integral there.
slip.sign.name: a wrong sign
slip.sign: Nearly. Check the signs.
slip.missing-term.name: a lost term
slip.missing-term: A term seems to have been lost. Compare this line with the one before, term by term.
slip.arithmetic.name: arithmetic
slip.arithmetic: One number is off. Check the arithmetic, and that each number was copied rightly.
slip.letter-lost.name: a letter lost
slip.letter-lost: A letter has gone, and only its coefficient is left. Copy each term whole.
slip.wrong-operation.name: one operation for another
slip.wrong-operation: One operation seems to have been done in place of another. Look again at what is multiplied, and what is divided.
slip.unknown-cancelled.name: the unknown cancels
slip.unknown-cancelled: The unknown cancels here. Is what is left true or false, and does that depend on the unknown?
slip.side-partly-divided.name: a side partly divided
slip.side-partly-divided: When you divide both sides by a number, divide every term on each side.
slip.half-lost.name: "a half is lost from a formula"
slip.half-lost: "The formula between a product and a sum of sines or cosines has a half in it, and that is missing."
