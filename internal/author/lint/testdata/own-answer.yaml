answer: {formula: x^2 - 4, form: factored} # fault:answer
