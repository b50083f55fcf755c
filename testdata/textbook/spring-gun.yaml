title: A spring gun
statement: A spring of stiffness {{k}} is compressed by {{x}} and fires a ball of mass {{m}} straight up. Find the launch speed and the height. Neglect the rise during launch.
quantities:
  k: {about: stiffness, unit: N/m}
  x: {about: compression, unit: m}
  m: {about: mass, unit: kg}
  g: {about: free fall, unit: m/s^2}
  E_s: {about: spring energy, unit: J}
  E_k: {about: kinetic energy, unit: J, aliases: [KE]}
  E_p: {about: potential energy at the top, unit: J, aliases: [PE]}
  v: {about: launch speed, unit: m/s, where: "v > 0"}
  h: {about: height, unit: m}
given: {k: 450 N/m, x: 8 cm, m: 25 g, g: 9.8 m/s^2}
find: [v, h]
formulas:
  spring: "E_s = k*x^2/2"
  kinetic: "E_k = m*v^2/2"
  potential: "E_p = m*g*h"
  launch: "E_k = E_s"
  rise: "E_p = E_k"
