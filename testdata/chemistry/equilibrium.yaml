statement: At equilibrium [N2] = {{[N2]}}, [H2] = {{[H2]}} and [NH3] = {{[NH3]}}. Find K_c.
quantities: {'[N2]': {unit: M}, '[H2]': {unit: M}, '[NH3]': {unit: M}, K_c: }
given: {'[N2]': 0.45, '[H2]': 0.63, '[NH3]': 0.24}
find: K_c
formulas:
  action: K_c = [NH3]^2/([N2][H2]^3)
