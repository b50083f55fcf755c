equiv.first: "First formula, column {{.column}}: {{.reason}}"
equiv.second: "Second formula, column {{.column}}: {{.reason}}"
equiv.undecided: These formulas are too long, or their numbers too large or too small, to compare reliably. Try smaller exponents, or compare them part by part.
equiv.not-a-formula: Only a whole expression, equation or inequality can be compared. Write it without “let” and without an equals sign at the start.
equiv.implication: An implication cannot be compared. Keep one side of the arrow, or join the two with “and”.
