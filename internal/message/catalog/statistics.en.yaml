statistics.needs-lists: This needs a list of data, or several that are equally long.
statistics.usage: "That is not how its numbers go. Write it like this: {{.example}}."
statistics.bad-variable: "Write a random variable as X ~ N(mu, sigma), X ~ B(n, p), X ~ Po(lambda), T ~ t(df) or χ^2 ~ chi2(df)."
statistics.bad-count: "count makes a whole list, as in x: {count: 6, from: 1, to: 20}. It is a whole number from 2 to {{.limit}}."
statistics.editor-random: Random variables
statistics.editor-random-help: Formulas and students may then write P(X > 70). Part several with semicolons.
