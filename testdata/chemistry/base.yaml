statement: Find the pH of {{c}} barium hydroxide, and its $[H^+]$.
quantities: {c: {unit: mol/L}, '[OH-]': {unit: mol/L}, '[H+]': {unit: mol/L}, pOH: , pH: }
given: {c: 0.0035}
find: [pH, '[H+]']
formulas:
  hydroxide: '[OH-] = 2c'
  poh: pOH = -log([OH-])
  water: pH + pOH = 14
  ph: pH = -log([H+])
