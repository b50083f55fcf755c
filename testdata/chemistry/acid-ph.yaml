statement: Find the pH of {{c}} acetic acid, with $K_a = {{K_a}}$. Take the ionisation to be small.
quantities: {c: {unit: M}, K_a: , '[H+]': {unit: M}, pH: }
given: {c: 0.25, K_a: 1.8e-5}
find: pH
formulas:
  equilibrium: K_a = [H+]^2/c
  ph: pH = -log[H+]
