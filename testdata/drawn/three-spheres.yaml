statement: Two fixed spheres of {{m}} each carry {{Q}}. A third, of the same mass, carries {{q}} of the opposite sign, and lies {{a}} across and {{a}} up from each. Find the force on it, gravity included. Take $k = {{k}}$, $G = {{G}}$.
quantities:
  m: {about: the mass, unit: kg}
  Q: {about: the charge, unit: nC}
  q: {about: the charge, unit: nC}
  a: {about: the length, unit: m}
  F: {about: the force, unit: N}
  r: {about: the distance, where: r > 0}
  F_e: {about: the force}
  k: {about: the Coulomb constant, unit: 'N·m^2/C^2'}
  F_g: {about: the weight}
  G: {about: the gravitational constant, unit: 'N·m^2/kg^2'}
given:
  m: 12.0 kg
  Q: 4.00 nC
  q: 1.00 nC
  a: 3.00 m
  k: '8.99e9 N·m^2/C^2'
  G: '6.67e-11 N·m^2/kg^2'
find: F
formulas:
  f1: r^2 = a^2 + a^2
  coulomb: {formula: F_e = k*Q*q/r^2, about: 'Coulomb''s law'}
  f2: F_g = G*m^2/r^2
  f3: F = 2*(F_e + F_g)*cos(45°)
