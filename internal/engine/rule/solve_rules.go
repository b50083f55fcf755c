package rule

// The rules for statements. Their words are in the catalogue's area "rule".
var (
	addBothSidesRule      = define(Rule{ID: "add-both-sides", task: "solve 2x + 3 = 11", gives: "2x = 8"})
	scaleBothSidesRule    = define(Rule{ID: "scale-both-sides", task: "solve -2x < 8", gives: "x > -4"})
	gatherRule            = define(Rule{ID: "gather", task: "solve 7x - 4 = 3x + 16", gives: "4x = 20"})
	swapSidesRule         = define(Rule{ID: "swap-sides", task: "solve 5 < 2x + 1", gives: "2x + 1 > 5"})
	clearDenominatorsRule = define(Rule{ID: "clear-denominators", Gains: true, task: "solve 5/(x + 2) = 3/(x - 4)", gives: "5(x - 4) = 3(x + 2)"})
	concludeRule          = define(Rule{ID: "conclude", task: "solve |x| = -3", gives: "false"})
	checkRootsRule        = define(Rule{ID: "check-roots", task: "solve sqrt(x + 11) = x - 1", gives: "x = 5"})

	zeroProductRule      = define(Rule{ID: "zero-product", Gains: true, task: "solve (x - 1)(x - 2) = 0", gives: "x - 1 = 0 or x - 2 = 0"})
	discriminantRule     = define(Rule{ID: "discriminant", task: "solve 3x^2 - 5x - 2 = 0", gives: "3x^2 - 5x - 2 = 0"})
	quadraticFormulaRule = define(Rule{ID: "quadratic-formula", task: "solve x^2 + x - 1 = 0", gives: "x = (-1 + sqrt(5))/2 or x = (-1 - sqrt(5))/2"})
	vietaRule            = define(Rule{ID: "vieta", task: "solve x^2 - 5x + 6 = 0", gives: "x = 2 or x = 3"})
	takeRootsRule        = define(Rule{ID: "take-roots", task: "solve x^2 = 9", gives: "x = 3 or x = -3"})
	squareBothSidesRule  = define(Rule{ID: "square-both-sides", Gains: true, task: "solve sqrt(x + 11) = x - 1", gives: "x + 11 = (x - 1)^2"})
	squareOfRootRule     = define(Rule{ID: "square-of-root", Gains: true, task: "solve sqrt(x)^2 + x = 4", gives: "x + x = 4"})
	raiseBothSidesRule   = define(Rule{ID: "raise-both-sides", Gains: true, task: "solve root(x + 1, 3) = 2", gives: "x + 1 = 8"})

	substituteRule     = define(Rule{ID: "substitute", task: "solve x^4 - 7x^2 - 18 = 0", gives: "t^2 - 7t - 18 = 0"})
	substituteBackRule = define(Rule{ID: "substitute-back", task: "solve x^4 - 7x^2 - 18 = 0", gives: "x^2 = 9 or x^2 = -2"})
	splitCasesRule     = define(Rule{ID: "split-cases", Gains: true, task: "solve |2x - 5| = 9", gives: "2x - 5 = 9 or 2x - 5 = -9"})
	signChartRule      = define(Rule{ID: "sign-chart", task: "solve (x - 5)(x + 3) >= 0", gives: "x <= -3 or x >= 5"})
	intersectRule      = define(Rule{ID: "intersect", task: "solve x > 1 and x > 3", gives: "x > 3"})
	uniteRule          = define(Rule{ID: "unite", task: "solve 2x > 2 or x > 3", gives: "x > 1"})

	commonBaseRule      = define(Rule{ID: "common-base", task: "solve 4^(x + 1) = 8^(x - 1)", gives: "2^(2x + 2) = 2^(3x - 3)"})
	equateExponentsRule = define(Rule{ID: "equate-exponents", task: "solve 3^(x + 1) = 9", gives: "x + 1 = 2"})
	samePowerRule       = define(Rule{ID: "same-power", task: "solve 2^(x + 2) + 2^x = 20", gives: "5 * 2^x = 20"})
	takeLogarithmsRule  = define(Rule{ID: "take-logarithms", task: "solve e^(2x - 1) = 7", gives: "2x - 1 = ln(7)"})
	dropLogarithmsRule  = define(Rule{ID: "drop-logarithms", Gains: true, task: "solve ln(2x - 1) = ln(x + 4)", gives: "2x - 1 = x + 4"})
	sameLogarithmRule   = define(Rule{ID: "same-logarithm", Gains: true, task: "solve log_2(x) + log_4(x) = 6", gives: "3 log_2(x)/2 = 6"})

	inverseTrigRule    = define(Rule{ID: "inverse-trig", task: "solve tan(x) = 1 where 0 < x < 2", gives: "x = pi/4 + pi k, k in Z"})
	equalAnglesRule    = define(Rule{ID: "equal-angles", Gains: true, task: "solve tan(3x) = tan(x)", gives: "3x = x + pi k, k in Z"})
	divideByCosineRule = define(Rule{ID: "divide-by-cosine", task: "solve sin(x) = 2 cos(x)", gives: "tan(x) = 2"})
	auxiliaryAngleRule = define(Rule{ID: "auxiliary-angle", task: "solve sin(x) + cos(x) = 1", gives: "sqrt(2) sin(x + pi/4) = 1"})

	expressRule   = define(Rule{ID: "express", task: "solve 2x + y = 5; 3x - 4y = 13", gives: "y = 5 - 2x and 3x - 4y = 13"})
	putInRule     = define(Rule{ID: "put-in", task: "solve y = x + 1; x + 2y = 5", gives: "y = x + 1 and x + 2(x + 1) = 5"})
	eliminateRule = define(Rule{ID: "eliminate", task: "solve x + y = 5; x - y = 1", gives: "x + y = 5 and 2x = 6"})
)
