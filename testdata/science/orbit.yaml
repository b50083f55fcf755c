statement: A satellite circles the Earth (mass 5.97e24 kg, radius 6370 km) at a height of 630 km. Find its speed and period.
quantities:
  M: {about: the mass of the Earth, unit: kg}
  R: {about: the radius of the Earth, unit: km}
  h: {about: the height, unit: km}
  G: {unit: N*m^2/kg^2}
  r: {about: the radius of the orbit, unit: m}
  v: {about: the orbital speed, unit: m/s, where: v > 0}
  T: {about: the period, unit: s}
given: {M: 5.97e24, R: 6370, h: 630, G: 6.67e-11}
find: [v, T]
formulas:
  radius: r = R + h
  orbit: v^2 = G*M/r
  period: T = 2*pi*r/v
