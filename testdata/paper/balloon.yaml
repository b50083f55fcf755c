title: A rising balloon
statement: A balloon holds {{V_1}} at {{p_1}}. At the same temperature the pressure falls to {{p_2}}. By how much does its volume grow?
quantities:
  V_1: {about: the first volume, unit: m^3}
  p_1: {about: the first pressure, unit: kPa}
  p_2: {about: the final pressure, unit: kPa}
  V_2: {about: the final volume, unit: m^3}
  D: {about: the increase in volume, unit: m^3}
given: {V_1: 3.6 m^3, p_1: 101 kPa, p_2: 44 kPa}
find: D
formulas:
  boyle: p_1*V_1 = p_2*V_2
  growth: D = V_2 - V_1
