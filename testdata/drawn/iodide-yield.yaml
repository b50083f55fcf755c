statement: '{{n(H2)}} of H2 and {{n(I2)}} of I2 give {{n_a}} of HI. Find the theoretical yield in grams, and the percent yield.'
quantities:
  n(H2): {unit: mol}
  n(I2): {unit: mol}
  n_a: {about: the actual amount of HI, unit: mol}
  n(HI): {about: the theoretical amount of HI, unit: mol}
  m: {about: the theoretical yield, unit: g}
  Y: {about: the percent yield, unit: '%'}
given: {n(H2): 4.0, n(I2): 1.5, n_a: 1.2}
find: [m, Y]
formulas:
  amount: n(HI) = 2n(I2)
  mass: m = n(HI)*M(HI)
  yield: Y = n_a/n(HI)
