statement: Light of wavelength 380 nm falls on a metal of work function 2.1 eV. Find the greatest kinetic energy of the electrons.
quantities:
  lambda: {about: the wavelength, unit: nm}
  W: {about: the work function, unit: eV}
  h: {unit: J*s}
  c: {unit: m/s}
  E: {about: the photon energy, unit: eV}
  K: {about: the greatest kinetic energy, unit: eV}
given: {lambda: 380, W: 2.1, h: 6.63e-34, c: 3e8}
find: K
formulas:
  photon: E = h*c/lambda
  einstein: K = E - W
