statement: What mass of Ag2O makes {{m(AgNO3)}} of AgNO3? Each mole of the oxide gives two.
quantities:
  m(AgNO3): {about: the mass, unit: g}
  m(Ag2O): {about: the mass, unit: g}
  n(AgNO3): {about: the amount of substance}
  n(Ag2O): {about: the amount of substance}
given:
  m(AgNO3): 30.0 g
find: m(Ag2O)
formulas:
  f1: n(AgNO3) = m(AgNO3)/M(AgNO3)
  f2: n(Ag2O) = n(AgNO3)/2
  f3: m(Ag2O) = n(Ag2O)*M(Ag2O)
