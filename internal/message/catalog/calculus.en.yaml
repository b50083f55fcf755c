calculus.constant: "Remember the constant of integration: + C."
calculus.bars: With bars, as in ln|x|, the logarithm holds for negative values too.
calculus.coefficients: This form will do. Now find the coefficients.
calculus.wrong-form: No coefficients make this true for every value. Each factor of the denominator, and each of its powers, needs a fraction, and a quadratic needs a linear numerator. Divide out any whole part first.
calculus.not-on-curve: This does not follow from the equation of the task.
