quantities: {d: {unit: cm, about: the diameter}, r: {unit: cm, about: the radius}, A: {unit: cm^2}}
given: {d: 14}
find: A
formulas: {radius: r = d/2, area: A = pi r^2}
statement: A plate is {{d}} across. Find its area.
