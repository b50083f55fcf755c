statement: Add $y_1 = A\sin(kx - \omega t)$ and $y_2 = A\sin(kx + \omega t)$ into one standing wave, with $A = {{A}}$, $k = {{k}}$, $\omega = {{omega}}$.
quantities: {A: {unit: cm}, k: , omega: , x: , t: , y_1: , y_2: , y: {form: a sin(b x) cos(c t)}}
given: {A: 0.45, k: 5, omega: 7, x: any, t: any}
find: y
stated: [y_1 = A sin(k x - omega t), y_2 = A sin(k x + omega t)]
formulas:
  superposition: y = y_1 + y_2
