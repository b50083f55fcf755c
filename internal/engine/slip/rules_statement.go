package slip

var systemRules = []*Rule{
	{
		ID: "right-side-not-scaled", from: "3x + 4y = 2 and 5x - 6y = 35", to: "9x + 12y = 2",
		reach: sameSides, garble: either(scaleLeftSides, combine(unscaled)),
	},
	{
		ID: "right-sides-not-combined", from: "x + y = 7 and x - y = 3", to: "2x = 7",
		reach: sameSides, garble: combine(uncombined),
	},
}

var inequalityRules = []*Rule{
	{
		ID: "inequality-not-turned", from: "-5x > 15", to: "x > -3",
		reach: solved, garble: when(changedSign, turn),
	},
	{
		ID: "inequality-turned", from: "5x > -15", to: "x < -3",
		reach: solved, garble: when(keptSign, turn),
	},
	{
		ID: "base-below-one", from: "(1/2)^x > (1/2)^3", to: "x > 3",
		reach: solved, garble: when(hasSmallBase, either(
			turn,
			laws("k^a < k^b -> a < b", "log_k(a) < log_k(b) -> a < b", "log_k(a) < b -> a < k^b"),
		)),
	},
	{
		ID: "unknown-sign", from: "(2x + 1)/(x - 3) <= 1", to: "2x + 1 <= x - 3",
		reach: solved, garble: either(clearLetters, laws("u^2 < a*u -> u < a", "a*u < b*u -> a < b")),
	},
	{
		ID: "inside-for-outside", from: "|x - 3| < 5", to: "x - 3 < -5 or x - 3 > 5",
		reach: solved, garble: either(splitOtherWay, when(hasTwoEnds, turn)),
	},
	{
		ID: "inequality-as-product", from: "(x - 5)(x + 3) >= 0", to: "x >= 5 or x >= -3",
		reach: solved, garble: laws("u*v < 0 -> u < 0 or v < 0", "u*v < 0 -> u < 0 and v < 0"),
	},
	{
		ID: "inequality-root", from: "x^2 > 9", to: "x > 3 or x > -3",
		reach: solved, garble: laws(
			"u^2 < k -> u < sqrt(k) or u < -sqrt(k)",
			"u^2 < k -> u < sqrt(k) and u < -sqrt(k)",
		),
	},
	{
		ID: "one-way-bars", from: "|x - 1| > 4", to: "x - 1 > 4 or x - 1 > -4",
		reach: solved, garble: laws("|u| < a -> u < a or u < -a", "|u| < a -> u < a and u < -a"),
	},
	{
		ID: "strict-end", from: "2x < 6", to: "x <= 3",
		reach: solved, garble: either(toggleEnd, laws("u/v < 0 -> u*v < 0")),
	},
	{
		ID: "and-for-or", from: "x > 2 and x < 5", to: "x > 2 or x < 5",
		reach: solved, garble: swapConnective,
	},
}

var equationRules = []*Rule{
	{
		ID: "unknown-cancelled", from: "5x + 3 = 5x - 10", to: "x = 0",
		reach: sameSides, garble: misreadCancelled, whole: true,
	},
	{
		ID: "nonzero-product", from: "x(x + 3) = 28", to: "x = 28 or x + 3 = 28",
		reach: solved, garble: laws("u*v = k -> u = k or v = k"),
	},
	{
		ID: "formula-sign", from: "3x^2 - 5x - 2 = 0", to: "x = (-5 + 7)/6 or x = (-5 - 7)/6",
		reach: solved, garble: when(showsFormula, formula(keepSignOfB)),
	},
	{
		ID: "root-signs", from: "(x - 2)(x + 5) = 0", to: "x = -2 or x = 5",
		reach: solved, garble: either(
			laws(
				"(u + k)*(v + m) = 0 -> u = k or v = m",
				"(u + k)*v = 0 -> u = k or v = 0",
				"(u + k)^n = 0 -> u = k",
			),
			formula(keepSignOfB),
		),
	},
	{
		ID: "formula-denominator", from: "3x^2 - 5x - 2 = 0", to: "x = (5 + 7)/2 or x = (5 - 7)/2",
		reach: solved, garble: formula(misdivideRoots),
	},
	{
		ID: "discriminant", from: "x^2 - 5x + 6 = 0", to: "x = (5 + sqrt(49))/2 or x = (5 - sqrt(49))/2",
		reach: solved, garble: formula(garbleDiscriminant),
	},
	{
		ID: "factor-signs", from: "x^2 - 7x - 18", to: "(x + 9)(x - 2)",
		reach: solved, garble: mirrorTrinomial,
	},
	{
		ID: "sign-inside-bars", from: "|2x - 5| = 9", to: "2x - 5 = 9 or 2x + 5 = 9",
		reach: solved, garble: laws("|u + b| = c -> u + b = c or u - b = c", "|u - b| -> u + b"),
	},
	{
		ID: "squared-term-by-term", from: "sqrt(x + 11) = x - 1", to: "x + 11 = x^2 + 1",
		reach: solved, garble: laws(
			"sqrt(a) = b + c -> a = b^2 + c^2",
			"sqrt(a) = b - c -> a = b^2 - c^2",
			"sqrt(a) + b = c -> a + b^2 = c^2",
			"sqrt(a) - b = c -> a - b^2 = c^2",
			"|a + b| = |c + p| -> a^2 + b^2 = c^2 + p^2",
		),
	},
	{
		ID: "power-on-one-side", from: "sqrt(x + 1) = 5", to: "x + 1 = 5",
		reach: solved, garble: laws("sqrt(u) = a -> u = a", "u^2 = k -> u = k or u = -k", "sqrt(u) = k -> u = sqrt(k)"),
	},
	{
		ID: "impossible-case", from: "x^2 = -4", to: "x = 2 or x = -2",
		reach: solved, garble: laws(
			"u^2 = -k -> u = sqrt(k) or u = -sqrt(k)",
			"|u| = -k -> u = k or u = -k",
			"m^u = -k -> u = -log_m(k)",
		),
	},
	{
		ID: "period-not-divided", from: "2x = pi/3 + 2 pi k, k in Z", to: "x = pi/6 + 2 pi k, k in Z",
		reach: solved, garble: when(hasPeriod, laws("k*u = m + v -> u = m/k + v", "u/k = m + v -> u = m*k + v")),
	},
	{
		ID: "wrong-period", from: "x = pi/3 + 2 pi k, k in Z", to: "x = pi/3 + pi k, k in Z",
		reach: sameSides, garble: changePeriod,
	},
	{
		ID: "logarithm-undone", from: "log_2(x) = 5", to: "x = 10",
		reach: solved, garble: laws(
			"log_c(u) = k -> u = c*k",
			"log_c(u) = k -> u = k^c",
			"log_c(u) = k -> u = k",
			"ln(u) = k -> u = k",
		),
	},
	{
		ID: "logarithm-of-one-factor", from: "5e^(2x) = 35", to: "5*2x = ln(35)",
		reach: solved, garble: laws("k*c^u = b -> k*u = log_c(b)", "k*exp(u) = b -> k*u = ln(b)"),
	},
	{
		ID: "term-not-multiplied", from: "x/2 + x/3 = x - 4", to: "3x + 2x = 6x - 4",
		reach: gathered, garble: clearSomeTerms,
	},
	{
		ID: "multiplied-along", from: "5/(x + 2) = 3/(x - 4)", to: "5(x + 2) = 3(x - 4)",
		reach: solved, garble: laws("a/b = c/p -> a*b = c*p", "a/b = c/p -> a*c = b*p"),
	},
}

var balanceRules = []*Rule{
	{
		ID: "divisor-sign", from: "-3x = 12", to: "x = 4",
		reach: sameSides, garble: lawsOf(relations, "-(k*u) @ a -> u @ a/k"),
	},
	{
		ID: "moved-without-sign", from: "2x + 3 = 11", to: "2x = 11 + 3",
		reach: solved, garble: moveWithSign,
	},
	{
		ID: "subtracted-on-one-side", from: "2x + 3 = 11", to: "2x = 11",
		reach: sameSides, garble: subtractOnOneSide,
	},
	{
		ID: "scaled-one-side", from: "(x + 3)/2 = 5", to: "x + 3 = 5",
		reach: sameSides, garble: scaleOneSide,
	},
	{
		ID: "side-partly-divided", from: "2x + 3 = 8", to: "x + 3 = 4",
		reach: sameSides, garble: lawsOf(relations, "k*u + a @ b -> u + a @ b/k", "k*u @ a + b -> u @ a/k + b"),
	},
	{
		ID: "denominators-dropped", from: "(x + 1)/2 = (x - 1)/3 + 2", to: "x + 1 = x - 1 + 2",
		reach: sameSides, garble: dropDenominators,
	},
	{
		ID: "divided-upside-down", from: "5x = 3", to: "x = 5/3",
		reach: sameSides, garble: either(lawsOf(relations, "k*u @ m -> u @ k/m"), laws("u = k/m -> u = m/k")),
	},
	{
		ID: "coefficient-subtracted", from: "4x = 12", to: "x = 8",
		reach: sameSides, garble: lawsOf(relations, "k*u @ a -> u @ a - k", "-(k*u) @ a -> u @ a - k"),
	},
	{
		ID: "wrong-inverse", from: "x/4 = 12", to: "x = 3",
		reach: sameSides, garble: lawsOf(relations, "k*u @ a -> u @ a*k", "u/k @ a -> u @ a/k"),
	},
}
