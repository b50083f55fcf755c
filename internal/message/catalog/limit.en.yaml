rule.put-in-point.name: putting the point in
rule.put-in-point.aim: See what each part of the expression tends to.
rule.put-in-point.hint: No form is indeterminate here. Put the limit of each part in its place.
rule.standard-limit.name: a standard limit
rule.standard-limit.aim: Find the standard limits in this expression.
rule.standard-limit.hint: As u tends to 0, (sin u)/u, (e^u - 1)/u and ln(1 + u)/u tend to 1, and (1 + u)^(1/u) tends to e.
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
rule.common-factorial.hint: Use (n + 1)! = (n + 1)·n!.
rule.to-quotient.name: making a quotient
rule.to-quotient.aim: Turn the form 0·∞ into 0/0 or ∞/∞.
rule.to-quotient.hint: Instead of multiplying by one factor, divide by its reciprocal.
rule.equivalents.name: equivalent infinitesimals
rule.equivalents.aim: Put something simpler for each factor that tends to 0.
rule.equivalents.hint: For a small u, a factor sin u, tan u, e^u - 1 or ln(1 + u) may be replaced by u, and 1 - cos u by u²/2.
rule.lhopital.name: L'Hôpital's rule
rule.lhopital.aim: The form is 0/0 or ∞/∞.
rule.lhopital.hint: Differentiate the numerator and the denominator, each by itself.
rule.limit-for-e.name: the limit for e
rule.limit-for-e.aim: The form is 1^∞.
rule.limit-for-e.hint: If u tends to 0, then (1 + u)^v has the same limit as e^(u·v).
rule.limit-logarithm.name: taking logarithms
rule.limit-logarithm.aim: Bring the exponent down.
rule.limit-logarithm.hint: Write u^v as e^(v·ln u), and find the limit of the exponent.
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
rule.sum-of-powers.hint: From 1 to n, a constant c gives cn, k gives n(n + 1)/2, k² gives n(n + 1)(2n + 1)/6, and k³ gives (n(n + 1)/2)².
rule.arithmetic-series.name: the sum of an arithmetic progression
rule.arithmetic-series.aim: The terms grow by equal steps.
rule.arithmetic-series.hint: Multiply the number of terms by the mean of the first and the last.
rule.geometric-series.name: the sum of a geometric progression
rule.geometric-series.aim: Each term is the one before times the same number.
rule.geometric-series.hint: With the first term a and the ratio r, n terms give a(1 - r^n)/(1 - r). If |r| < 1, all the terms give a/(1 - r).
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
rule.taylor-formula.hint: The coefficient of (x - a)^k is the kth derivative at a, divided by k!.
rule.taylor-coefficients.name: working out the coefficients
rule.taylor-coefficients.aim: Give each power one coefficient.
rule.taylor-coefficients.hint: Work out each coefficient, and leave out the powers above the degree that is asked for.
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
slip.root-at-minus-infinity: Where x is negative, √(x²) is -x.
slip.one-to-infinity.name: an indeterminate power taken for 1
slip.one-to-infinity: The forms 1^∞, 0^0 and ∞^0 are indeterminate. The base and the exponent change together, so you cannot take their limits one after the other.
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
derive.indeterminate: That is the form of the limit, and not yet its value.
derive.two-infinities: This is +∞ on one side of the point and -∞ on the other. Give each one-sided limit, or say that the limit does not exist.
derive.remainder-counts: The remainder is too large to be left out here. Take more terms of the series.
derive.keep-lim: Keep writing lim until you put the point in.
derive.not-equivalent: These two are not equivalent, since their ratio does not tend to 1.
derive.not-its-series: The series of this function does not begin like that. Check each coefficient and its sign.
derive.higher-terms: Now leave out the terms above the degree that is asked for.
derive.ellipsis: It is not clear what the dots stand for. Check the terms beside them, or write the sum with Σ.
