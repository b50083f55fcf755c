statement: What volume of {{c}} HCl reacts with {{m}} of KHCO3? They react one to one.
quantities:
  m: {about: the mass of KHCO3, unit: g}
  c: {about: the concentration of HCl, unit: mol/L}
  n(KHCO3): {unit: mol}
  n(HCl): {unit: mol}
  V: {about: the volume of the acid, unit: mL}
given: {m: 3.20, c: 0.400}
find: V
formulas:
  amount: n(KHCO3) = m/M(KHCO3)
  ratio: n(HCl) = n(KHCO3)
  volume: c = n(HCl)/V
