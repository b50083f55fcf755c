title: A square pyramid
statement: A regular square pyramid has base edge {{a}} and height {{h}}. Find its volume and total surface.
quantities:
  a: base edge
  h: height
  B: base area
  l: {about: slant height, where: "l > 0"}
  P: base perimeter
  L: lateral area
  S: total area
  V: volume
given: {a: 10, h: 12}
find: [V, S]
formulas:
  base: "B = a^2"
  volume: "V = B*h/3"
  slant: "l^2 = h^2 + (a/2)^2"
  perimeter: "P = 4*a"
  lateral: "L = P*l/2"
  total: "S = B + L"
