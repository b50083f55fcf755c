title: ballistic
statement: Find what is asked.
quantities:
  m: {about: bullet mass, unit: kg}
  M: {about: block mass, unit: kg}
  g: {about: free fall, unit: m/s^2}
  h: {about: rise, unit: m}
  u: {about: speed after impact, unit: m/s, where: "u > 0"}
  v: {about: bullet speed, unit: m/s}
given: {m: 50 g, M: 1.7 kg, g: 9.8 m/s^2, h: 12 cm}
find: v
formulas: {momentum: "m*v = (m + M)*u", energy: "(m + M)*u^2/2 = (m + M)*g*h"}
