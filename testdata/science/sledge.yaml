statement: A 25 kg sledge is pulled along level snow by a rope at 35° to the horizontal with a force of 90 N. The coefficient of friction is 0.15. Find the acceleration.
quantities:
  m: {about: the mass, unit: kg}
  P: {about: the tension in the rope, unit: N}
  alpha: {about: the angle of the rope, unit: deg}
  mu: {about: the coefficient of friction, unit: 1}
  g: {unit: m/s^2}
  N: {about: the normal force, unit: N}
  F: {about: the force of friction, unit: N}
  a: {about: the acceleration, unit: m/s^2}
given: {m: 25, P: 90, alpha: 35, mu: 0.15, g: 9.8}
find: a
formulas:
  vertical: N + P*sin(alpha) = m*g
  friction: F = mu*N
  newton: P*cos(alpha) - F = m*a
