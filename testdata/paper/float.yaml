title: A floating block
statement: A wooden block of volume {{V}} and density {{rho}} floats in water of density {{rho_0}}. What force holds it wholly under water?
quantities:
  V: {about: the volume of the block, unit: cm^3}
  rho: {about: the density of the wood, unit: kg/m^3}
  rho_0: {about: the density of water, unit: kg/m^3}
  B: {about: the upthrust, unit: N}
  F: {about: the force that holds it down, unit: N}
given: {V: 750 cm^3, rho: 620 kg/m^3, rho_0: 1000 kg/m^3}
find: F
formulas:
  archimedes: B = rho_0*9.8*V
  balance: F + rho*V*9.8 = B
