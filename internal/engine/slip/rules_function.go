package slip

var powerRules = []*Rule{
	{
		ID: "negative-base", from: "-3^2", to: "9",
		reach: solved, garble: laws("-(k^2) -> k^2", "-(k^4) -> k^4", "(-a)^n -> -(a^n)", "(-a)^n -> a^n"),
	},
	{
		ID: "product-of-powers", from: "x^2*x^3", to: "x^6",
		reach: solved, garble: laws(
			"a^b*a^c -> a^(b*c)",
			"a^b*a^c -> (a*a)^(b + c)",
			"a^b*a -> a^b",
			"k^b*m^c -> (k*m)^(b + c)",
		),
	},
	{
		ID: "quotient-of-powers", from: "x^6/x^2", to: "x^3",
		reach: solved, garble: laws(
			"a^b/a^c -> a^(b/c)",
			"a^b/a^c -> a^(b + c)",
			"a^b/a^c -> a^(c - b)",
			"(p*a^b)/(q*a^c) -> p/q*a^(b/c)",
			"(p*a^b)/(q*a^c) -> p/q*a^(b + c)",
			"(p*a^b)/(q*a^c) -> p/q*a^(c - b)",
			"(p*a^b)/a^c -> p*a^(b/c)",
			"(p*a^b)/a^c -> p*a^(b + c)",
		),
	},
	{
		ID: "power-of-power", from: "(x^2)^3", to: "x^5",
		reach: solved, garble: either(rebaseOneTerm, laws(
			"(a^b)^c -> a^(b + c)",
			"(a^m)^n -> a^(m^n)",
			"(p*a^b)^n -> p^n*a^(b + n)",
			"(p*a^b)^n -> p^n*a^b",
		)),
	},
	{
		ID: "factor-not-raised", from: "(2x^3)^3", to: "2x^9",
		reach: solved, garble: laws(
			"(k*u)^n -> k*u^n",
			"(k*u)^n -> k*n*u^n",
			"(u*v)^n -> u*v^n",
			"(a/b)^n -> a^n/b",
			"(k*u + a)^2 -> k*u^2 + 2*k*u*a + a^2",
			"(k*sqrt(m))^2 -> k*m",
			"sqrt(k*u^2) -> k*u",
		),
	},
	{
		ID: "coefficient-raised", from: "2*3^x", to: "6^x",
		reach: solved, garble: laws("k*u^n -> (k*u)^n", "k*m^a -> (k*m)^a"),
	},
	{
		ID: "negative-exponent", from: "2^(-3)", to: "-8",
		reach: solved, garble: laws("a^(-b) -> -(a^b)", "a^(-b) -> a^b", "a^(-b) -> -1/a^b", "a^(-k) -> a^(1/k)"),
	},
	{
		ID: "zero-exponent", from: "5^0 + 2", to: "2",
		reach: solved, garble: laws("a^0 -> 0", "a^0 -> a"),
	},
	{
		ID: "power-as-product", from: "5^3", to: "15",
		reach: solved, garble: laws("k^n -> k*n", "sqrt(k) -> k/2", "k^u = m -> u = m/k", "u^2 = k -> u = k/2 or u = -k/2"),
	},
	{
		ID: "sum-in-exponent", from: "3^(x + 1)", to: "3^x + 3",
		reach: solved, garble: laws(
			"a^(b + c) -> a^b + a^c",
			"a^(b - c) -> a^b - a^c",
			"a^(u + k) -> a^u + k",
			"a^b + a^c -> a^(b + c)",
		),
	},
	{
		ID: "root-of-sum", from: "sqrt(x^2 + 9)", to: "x + 3",
		reach: solved, garble: laws(
			"sqrt(a + b) -> sqrt(a) + sqrt(b)",
			"sqrt(a - b) -> sqrt(a) - sqrt(b)",
			"sqrt(a^2 + b) -> a + sqrt(b)",
			"sqrt(a^2 - b) -> a - sqrt(b)",
			"sqrt(a) + sqrt(b) -> sqrt(a + b)",
			"sqrt(a) - sqrt(b) -> sqrt(a - b)",
			"u^2 + v^2 = k -> u + v = sqrt(k)",
		),
	},
	{
		ID: "square-out-of-root", from: "sqrt(12)", to: "4sqrt(3)",
		reach: solved, garble: either(unrootFactor, laws("k*sqrt(a) -> sqrt(k*a)")),
	},
	{
		ID: "root-of-square", from: "sqrt((x - 5)^2)", to: "x - 5",
		reach: solved, garble: laws("sqrt(a^2) -> a"),
	},
	{
		ID: "bars-of-sum", from: "|x + 3|", to: "|x| + 3",
		reach: solved, garble: laws("|a - b| -> |a| - |b|", "|a + b| -> |a| + |b|"),
	},
	{
		ID: "bars-dropped", from: "|x - 5| + 1", to: "x - 4",
		reach: sameSides, garble: laws("|a| -> a"),
	},
}

var functionRules = []*Rule{
	{
		ID: "logarithm-of-sum", from: "ln(x) + ln(x + 6)", to: "ln(2x + 6)",
		reach: solved, garble: lawsOf(logarithms,
			"@(a + b) -> @(a) + @(b)",
			"@(a - b) -> @(a) - @(b)",
			"@(a) + @(b) -> @(a + b)",
			"@(a) - @(b) -> @(a - b)",
			"@(a) + @(b) = @(p) -> a + b = p",
			"@(a) - @(b) = @(p) -> a - b = p",
		),
	},
	{
		ID: "logarithm-of-product", from: "ln(3x)", to: "ln(3)*ln(x)",
		reach: solved, garble: lawsOf(logarithms,
			"@(a*b) -> @(a)*@(b)",
			"@(a)*@(b) -> @(a*b)",
			"@(a) + @(b) -> @(a)*@(b)",
			"@(k*u) -> k*@(u)",
		),
	},
	{
		ID: "logarithm-of-quotient", from: "ln(12)/ln(3)", to: "ln(4)",
		reach: solved, garble: lawsOf(logarithms,
			"@(a/b) -> @(a)/@(b)",
			"@(a)/@(b) -> @(a/b)",
			"@(a) - @(b) -> @(a)/@(b)",
			"@(a)/@(b) -> @(a) - @(b)",
		),
	},
	{
		ID: "logarithm-of-power", from: "2log_3(6)", to: "log_3(12)",
		reach: solved, garble: lawsOf(logarithms, "k*@(a) -> @(k*a)", "@(a^b) -> (@(a))^b", "(@(a))^n -> n*@(a)"),
	},
	{
		ID: "function-of-sum", from: "sin(x + y)", to: "sin(x) + sin(y)",
		reach: solved, garble: lawsOf(trigonometric, "@(a + b) -> @(a) + @(b)", "@(a - b) -> @(a) - @(b)", "@(a) + @(b) -> @(a + b)"),
	},
	{
		ID: "factor-out-of-function", from: "sin(2x)", to: "2sin(x)",
		reach: solved, garble: lawsOf(trigonometric, "@(k*a) -> k*@(a)", "@(a/k) -> @(a)/k"),
	},
	{
		ID: "identity-sign", from: "cos(x + y)", to: "cos(x)cos(y) + sin(x)sin(y)",
		reach: solved, garble: laws(
			"cos(a + b) -> cos(a - b)",
			"sin(a + b) -> sin(a - b)",
			"cos(2*a) -> 1 - 2*cos(a)^2",
			"cos(2*a) -> cos(a)^2 + sin(a)^2",
			"sin(a)^2 -> 1 + cos(a)^2",
			"cos(a)^2 -> 1 + sin(a)^2",
		),
	},
}
