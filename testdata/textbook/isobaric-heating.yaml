title: Heating a gas at constant pressure
statement: "{{n}} of a monatomic gas at {{p}} is heated from {{T_1}} to {{T_2}}. Find the heat."
quantities:
  n: {about: amount, unit: mol, aliases: [nu]}
  R: {about: gas constant, unit: J/(mol*K)}
  p: {about: pressure, unit: kPa}
  T_1: {about: first temperature, unit: K}
  T_2: {about: last temperature, unit: K}
  V_1: {about: first volume, unit: L}
  V_2: {about: last volume, unit: L}
  W: {about: work, unit: J, aliases: [A]}
  ΔU: {about: change of internal energy, unit: J}
  Q: {about: heat, unit: J}
given: {n: 0.4 mol, R: 8.31, p: 120 kPa, T_1: 300 K, T_2: 420 K}
find: Q
formulas:
  before: "p*V_1 = n*R*T_1"
  after: "p*V_2 = n*R*T_2"
  work: "W = p*(V_2 - V_1)"
  internal: "ΔU = 3/2*n*R*(T_2 - T_1)"
  firstlaw: "Q = ΔU + W"
