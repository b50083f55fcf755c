quantities: {theta: {unit: deg}}
given: {theta: 35}
answer: 90 deg - theta
statement: Find the complement of {{theta}}.
