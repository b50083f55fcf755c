statement: The curve $y = {{f}}$, from 0 to {{b}}, turns about the y-axis. Find the area of the surface.
quantities:
  f: {of: x, is: x^2/2 + 3}
given: {b: 2}
find: S
formulas:
  surface: S = ∫_0^b 2 pi x sqrt(1 + f'(x)^2) dx
