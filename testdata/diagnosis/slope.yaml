title: A sledge on a slope
statement: A sledge of mass $m = {{m}}$ slides from rest down a slope of ${{alpha}}$ with $\mu = {{mu}}$. How fast is it after $s = {{s}}$? Take $g = {{g}}$.
quantities:
  m: {about: the mass, unit: kg}
  alpha: {about: the angle of the slope, unit: deg}
  mu: {about: the coefficient of friction, unit: "1"}
  g: {about: the acceleration of free fall, unit: m/s^2}
  s: {about: the distance, unit: cm}
  v_0: {about: the first speed, unit: m/s}
  "N": {about: the normal force, unit: N}
  F_f: {about: the force of friction, unit: N}
  F_x: {about: the weight along the slope, unit: N}
  a: {about: the acceleration, unit: m/s^2}
  v: {about: the last speed, unit: m/s, where: v > 0}
given: {m: 7 kg, alpha: 35 deg, mu: 0.15, g: 9.8 m/s^2, s: 450 cm, v_0: 0 m/s}
find: v
formulas:
  normal: N = m*g*cos(alpha)
  friction: F_f = mu*N
  downhill: F_x = m*g*sin(alpha)
  newton: m*a = F_x - F_f
  speed: v^2 = v_0^2 + 2*a*s
mistakes:
  - instead_of: normal
    formula: N = m*g
    message: The slope bears only a part of the weight.
