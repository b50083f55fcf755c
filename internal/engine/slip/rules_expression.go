package slip

var bracketRules = []*Rule{
	{
		ID: "minus-before-fraction", from: "x/2 - (x + 1)/3 = 1", to: "3x - 2x + 2 = 6",
		reach: solved, garble: when(isSubtractedFraction, brackets(negateFirstTerm)),
	},
	{
		ID: "minus-times-minus", from: "5 - 2(x - 3)", to: "5 - 2x - 6",
		reach: solved, garble: either(brackets(keepMinuses), keepOneMinus),
	},
	{
		ID: "minus-one-term", from: "7 - (x + 3)", to: "7 - x + 3",
		reach: solved, garble: either(
			brackets(negateFirstTerm),
			laws("|u| = b + c -> u = b + c or u = c - b", "|u + b| = c -> u + b = c or b - u = c"),
		),
	},
	{
		ID: "cancelled-terms", from: "(x^2 - 16)/(x^2 + x - 20)", to: "-16/(x - 20)",
		reach: solved, garble: laws(
			"(a + b)/(a + c) -> b/c",
			"(a + b)/(a + c) -> (1 + b)/(1 + c)",
			"p*(a + b)/(a + c) -> p*b/c",
			"(a + b)/a -> b",
			"(a + b)/(a*c) -> b/c",
			"(a + b)/(a*c) -> (1 + b)/c",
			"a/(a + b) -> 1/b",
			"a/(a + b) -> 1/(1 + b)",
			"(a*b + c)/(a*p) -> (b + c)/p",
			"(a*b + c)/(a*p + q) -> (b + c)/(p + q)",
		),
	},
	{
		ID: "divided-one-term", from: "(6x + 5)/3", to: "2x + 5",
		reach: solved, garble: laws("(a + b)/c -> a/c + b"),
	},
	{
		ID: "distribute-one-term", from: "3(x - 2) = 5x + 4", to: "3x - 2 = 5x + 4",
		reach: solved, garble: when(isNoFraction, brackets(multiplyOneTerm)),
	},
	{
		ID: "cross-terms-missing", from: "(x + 2)(x + 3)", to: "x^2 + 6",
		reach: solved, garble: laws("(u + a)*(v + b) -> u*v + a*b"),
	},
	{
		ID: "power-of-sum", from: "(x + 3)^2", to: "x^2 + 9",
		reach: solved, garble: laws("(a + b)^n -> a^n + b^n", "(a - b)^n -> a^n - b^n"),
	},
	{
		ID: "middle-not-doubled", from: "(x + 3)^2", to: "x^2 + 3x + 9",
		reach: solved, garble: laws(
			"(a + b)^2 -> a^2 + a*b + b^2",
			"(a + b)^3 -> a^3 + a^2*b + a*b^2 + b^3",
			"sqrt(p) = a + b -> p = a^2 + a*b + b^2",
		),
	},
	{
		ID: "square-signs", from: "(x - 3)^2", to: "x^2 + 6x + 9",
		reach: solved, garble: laws(
			"(a + b)^2 -> a^2 - 2*a*b + b^2",
			"(a - b)^2 -> a^2 - 2*a*b - b^2",
			"(a - b)^2 -> a^2 + 2*a*b - b^2",
			"sqrt(p) = a + b -> p = a^2 - 2*a*b + b^2",
		),
	},
	{
		ID: "squares-as-square", from: "x^2 + 4", to: "(x + 2)^2",
		reach: sameSides, garble: when(isBinomial, laws(
			"a^2 + k -> (a + sqrt(k))^2",
			"a^2 - k -> (a - sqrt(k))^2",
			"a^2 + k -> (a + sqrt(k))*(a - sqrt(k))",
			"a^2 + b^2 -> (a + b)^2",
			"a^2 - b^2 -> (a - b)^2",
		)),
	},
	{
		ID: "difference-of-squares", from: "x^2 - 4y^2", to: "(x - 4y)(x + 4y)",
		reach: solved, garble: laws(
			"(a + b)*(a - b) -> a^2 + b^2",
			"a^2 - k*b^2 -> a^2 - k^2*b^2",
			"k*a^2 - b -> k^2*a^2 - b",
			"a^2 - k -> a^2 - k^2",
		),
	},
}

var fractionRules = []*Rule{
	{
		ID: "tops-and-bottoms", from: "1/2 + 2/5", to: "3/7",
		reach: solved, garble: either(addTopsAndBottoms, laws("a/b + c/p -> (a + c)/(b + p)", "a/b + k -> (a + k)/(b + 1)")),
	},
	{
		ID: "numerators-not-scaled", from: "7/12 + 5/18", to: "7/36 + 5/36",
		reach: solved, garble: either(keepNumerators, laws("a/b + c/p -> (a + c)/(b*p)", "a/b + c -> (a + c)/b")),
	},
	{
		ID: "divisor-not-turned", from: "(2/3)/(5/7)", to: "(2/3)*(5/7)",
		reach: solved, garble: laws("a/(b/c) -> a*b/c", "(a/b)/(c/p) -> (b/a)*(c/p)", "(a/b)/c -> a*c/b"),
	},
	{
		ID: "fractions-multiplied", from: "3*(2/7)", to: "6/21",
		reach: solved, garble: laws("k*(m/n) -> (k*m)/(k*n)", "(a/b)*(c/p) -> (a*p)/(b*c)", "(a/b)*(c/b) -> a*c/b"),
	},
	{
		ID: "split-denominator", from: "1/(x + 2)", to: "1/x + 1/2",
		reach: solved, garble: laws("a/(b + c) -> a/b + a/c"),
	},
}

var arithmeticRules = []*Rule{
	{
		ID: "order-of-operations", from: "2 + 3*4", to: "20",
		reach: sameSides, garble: laws("k + m*n -> (k + m)*n", "k + m*(a + b) -> (k + m)*(a + b)", "k + m/n -> (k + m)/n"),
	},
	{
		ID: "letter-lost", from: "3x + 2 - 2 = 9", to: "3 = 9",
		reach: sameSides, garble: when(isMultipleOfLetter, laws("k*u -> k")),
	},
	{
		ID: "like-terms", from: "3x + 2x", to: "5x^2",
		reach: sameSides, garble: laws("k*u + m*u -> (k + m)*u^2", "u + u -> u^2", "k*u - u -> k"),
	},
	{
		ID: "unlike-terms", from: "3x + 2", to: "5x",
		reach: sameSides, garble: laws(
			"k*u + m -> (k + m)*u",
			"k*u + m*v -> (k + m)*u*v",
			"k*u^n + m*u -> (k + m)*u^n",
			"k*u^n + m*u -> (k + m)*u^(n + 1)",
		),
	},
	{
		ID: "signed-addition", from: "4x - 12 - 2", to: "4x - 10",
		reach: sameSides, garble: misaddSigned,
	},
	{
		ID: "wrong-operation", from: "x = 14/10", to: "x = 4",
		reach: sameSides, garble: laws(
			"k*m -> k + m",
			"k/m -> k + m",
			"k/m -> k - m",
			"a/k -> a*k",
			"k*(m*u + a) -> (k + m)*u + k*a",
		),
	},
	{
		ID: "decimal-point", from: "2.5 + 0.4*1.5", to: "2.5 + 6",
		reach: sameSides, garble: shiftPoint,
	},
}
