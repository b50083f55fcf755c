title: An electron gun
statement: An electron is accelerated from rest through {{U}}. Find its speed.
quantities:
  U: {about: the accelerating voltage, unit: V}
  W: {about: the energy gained, unit: J}
  v: {about: the final speed, unit: m/s, where: v > 0}
given: {U: 740 V}
find: v
formulas:
  work: W = 1.6e-19*U
  kinetic: W = 9.11e-31*v^2/2
