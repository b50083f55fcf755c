statement: '{{s}}'
quantities:
  s:
  alpha: {unit: deg} # warning:two-angles
given:
  s: {one_of: [0.6, 3]} # warning:one-variant
find: alpha
formulas: {sine: sin(alpha) = s}
