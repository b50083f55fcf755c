title: The photoelectric effect
statement: Light of {{lambda}} falls on a metal whose work function is {{A}}. Find the greatest kinetic energy of the electrons.
quantities:
  lambda: {about: the wavelength, unit: nm}
  A: {about: the work function, unit: eV}
  E: {about: the energy of a photon, unit: eV}
  K: {about: the kinetic energy of an electron, unit: eV}
given: {lambda: 340 nm, A: 2.3 eV}
find: K
formulas:
  photon: E = 6.63e-34*3e8/lambda
  einstein: K = E - A
