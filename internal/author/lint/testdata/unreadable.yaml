statement: Find $x. # fault:latex
quantities: {a: {unit: m}, x: {unit: s}}
given: {a: 3}
find: x
formulas:
  one: x = a # fault:unreadable
