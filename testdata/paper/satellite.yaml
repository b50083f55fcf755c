title: A satellite's speed
statement: A satellite circles {{h}} above the Earth, whose radius is {{R}} and mass {{M}}. Find its speed and period.
quantities:
  h: {about: the altitude, unit: km}
  R: {about: the radius of the Earth, unit: km}
  M: {about: the mass of the Earth, unit: kg}
  v: {about: the orbital speed, unit: m/s, where: v > 0}
  T: {about: the period, unit: s}
given: {h: 560 km, R: 6370 km, M: 5.97e24 kg}
find: [v, T]
formulas:
  orbit: v^2 = 6.67e-11*M/(R + h)
  period: T = 2*pi*(R + h)/v
