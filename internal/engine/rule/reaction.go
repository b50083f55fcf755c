package rule

// The moves that balance a chemical equation. Package balance makes them, as they work on no terms.
var (
	BalanceElement    = define(Rule{ID: "balance-element"})
	BalanceCharge     = define(Rule{ID: "balance-charge"})
	WholeCoefficients = define(Rule{ID: "whole-coefficients"})
)
