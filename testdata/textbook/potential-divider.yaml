title: A potential divider
statement: Resistors {{R_1}} and {{R_2}} are in series across {{V_in}}. Find the output voltage across the second and its power.
quantities:
  R_1: {about: upper resistor, unit: kΩ}
  R_2: {about: lower resistor, unit: kΩ}
  R: {about: total resistance, unit: kΩ, aliases: [R_T]}
  V_in: {about: supply, unit: V}
  V_out: {about: output, unit: V}
  I: {about: current, unit: mA}
  P: {about: power in the lower resistor, unit: mW}
given: {R_1: 4.7 kΩ, R_2: 820 Ω, V_in: 9 V}
find: [V_out, P]
formulas:
  series: "R = R_1 + R_2"
  ohm: "V_in = I*R"
  out: "V_out = I*R_2"
  power: "P = I*V_out"
