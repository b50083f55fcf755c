chem.bad-formula: "“{{.text}}” is not a chemical formula. Write symbols with their capitals, as in Fe2(SO4)3, and a charge as in SO4^2-."
chem.missing-formula: "A formula is missing. Write an equation like this: H2 + O2 -> H2O."
chem.one-arrow: "An equation has one arrow, with formulas on both sides: H2 + O2 -> H2O."
chem.too-many: "An equation may have at most {{.limit}} formulas."
chem.no-way: No coefficients balance this equation. Check its formulas and charges. If water and its ions may be added, end with “in acid” or “in base”.
chem.many-ways: This equation is several reactions in one, so it balances in more than one way. Set each reaction by itself.
chem.say-balance: "Balance the equation {{.subject}}."
chem.say-balance-in-acid: "Balance the equation {{.subject}} in acidic solution."
chem.say-balance-in-base: "Balance the equation {{.subject}} in basic solution."
chem.charge: the charge
chem.balanced: The equation is balanced.
chem.nearer: "Now balanced: {{.balanced}}. Still to balance: {{.unbalanced}}."
chem.no-nearer: "Still to balance: {{.unbalanced}}."
chem.not-balanced: "This is not balanced yet. Count again: {{.unbalanced}}."
chem.fractions: It balances. Now make the coefficients whole numbers.
chem.multiple: It balances, but smaller whole numbers will do. Divide them all by their common factor.
chem.changed: "{{.written}} is another substance than {{.meant}}. Keep each formula as it is, and change only the number in front of it."
chem.foreign: "{{.written}} has no place on that side of this reaction. Change only the numbers in front of the formulas."
chem.dropped: "{{.meant}} has gone missing. Every substance stays in the equation."
chem.half-balanced: This half-reaction balances.
chem.half-unbalanced: "Still to balance in this half-reaction: {{.unbalanced}}."
chem.half-wrong: "The electrons do not make the charges of the two sides equal."
chem.remark: Noted. Only chemical equations are checked here.
chem.count: "Look at {{.element}}: {{.left}} on the left, and {{.right}} on the right."
chem.already-balanced: This equation is balanced as it stands, so there is nothing to do. Leave its coefficients out.
