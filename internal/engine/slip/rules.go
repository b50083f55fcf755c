package slip

import "slices"

// specific holds the rules that name an error. Of two that give the same line the earlier is named,
// so a special case stands before the general one.
var specific = slices.Concat(
	complexRules, systemRules, inequalityRules, equationRules, bracketRules, balanceRules,
	fractionRules, powerRules, functionRules, arithmeticRules, formRules,
)

// generic holds the slips that may happen anywhere. They are the last resort.
var generic = []*Rule{
	{
		ID: "sign", from: "x^2 + 3x - 4", to: "x^2 + 3x + 4",
		reach: gathered, garble: changeOneSign, whole: true,
	},
	{
		ID: "missing-term", from: "x^2 + 3x - 4 = 2x", to: "x^2 - 4 = 2x",
		reach: sameSides, garble: dropTerm,
	},
	{
		ID: "arithmetic", from: "7x = 23 + 19", to: "7x = 41",
		reach: sameSides, garble: miscalculate, whole: true,
	},
}

// What the "@" of a false law may stand for.
var (
	relations     = []string{"=", "<"}
	logarithms    = []string{"ln", "log_c"}
	trigonometric = []string{"sin", "cos", "tan"}
)
