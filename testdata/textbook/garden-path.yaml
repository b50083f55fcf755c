title: A path round a lawn
statement: A lawn {{a}} by {{b}} has a path of width x round it, of area {{S}}. So (a+2x)(b+2x) - ab = S. Find x and the outer perimeter.
quantities:
  a: length
  b: width
  S: area of the path
  x: {about: width of the path, where: "x > 0"}
  L: outer length
  W: outer width
  P: outer perimeter
given: {a: 14, b: 9, S: 78}
find: [x, P]
stated: ["(a + 2*x)*(b + 2*x) - a*b = S"]
formulas:
  length: "L = a + 2*x"
  width: "W = b + 2*x"
  area: "L*W - a*b = S"
  perimeter: "P = 2*(L + W)"
