quantities: {I: }
find: I
formulas:
  total: I = ∫_0^1 2x (x^2 + 1)^3 dx
