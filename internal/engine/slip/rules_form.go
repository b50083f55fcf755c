package slip

// formRules are the errors of writing one thing in another form.
var formRules = []*Rule{
	{
		ID: "half-lost", from: "sin(5x)cos(x)", to: "sin(6x) + sin(4x)",
		reach: solved, garble: laws(
			"sin(a)*cos(b) -> sin(a + b) + sin(a - b)",
			"cos(a)*cos(b) -> cos(a + b) + cos(a - b)",
			"sin(a)*sin(b) -> cos(a - b) - cos(a + b)",
			"sin(a) + sin(b) -> 2*sin(a + b)*cos(a - b)",
			"sin(a) - sin(b) -> 2*cos(a + b)*sin(a - b)",
			"cos(a) + cos(b) -> 2*cos(a + b)*cos(a - b)",
			"cos(a) - cos(b) -> -2*sin(a + b)*sin(a - b)",
		),
	},
}
