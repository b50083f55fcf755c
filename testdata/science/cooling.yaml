statement: Tea cools as $H(t) = {{H}}$ degrees after t minutes. Find its temperature after 10 minutes and when it reaches 40 degrees.
quantities:
  H: {of: t, is: 20 + 70 e^(-0.05t)}
  Y: the temperature after 10 minutes
  T: the time to reach 40 degrees
given: {a: 10, b: 40}
find: [Y, T]
formulas:
  value: Y = H(a)
  reach: H(T) = b
