title: Only one component is asked for
quantities: {a: {components: [a_1, a_2]}, b: {components: [b_1, b_2]}, c: {components: [c_1, c_2]}}
given: {a: [2, 5], b: [7, 11]}
find: c_1
formulas:
  sum: c = a + b
