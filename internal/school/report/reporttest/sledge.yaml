title: {en: A sledge on a slope, ru: Санки на склоне}
statement:
  en: A sledge of mass $m = {{m}}$ slides down a slope of ${{alpha}}$ with $\mu = {{mu}}$. Find its acceleration, taking $g = {{g}}$.
  ru: Санки массой $m = {{m}}$ съезжают со склона в ${{alpha}}$ при $\mu = {{mu}}$. Найдите их ускорение, приняв $g = {{g}}$.
quantities:
  m: {unit: kg}
  alpha: {unit: deg}
  mu: {unit: "1"}
  g: {unit: m/s^2}
  "N": {unit: N}
  F_f: {unit: N}
  F_x: {unit: N}
  a: {unit: m/s^2}
given: {m: 7 kg, alpha: 35 deg, mu: 0.15, g: 9.8 m/s^2}
find: a
formulas:
  normal: N = m*g*cos(alpha)
  friction: F_f = mu*N
  downhill: F_x = m*g*sin(alpha)
  newton: m*a = F_x - F_f
mistakes:
  - instead_of: normal
    formula: N = m*g
    message: {en: The slope bears only a part of the weight., ru: На склон давит лишь часть силы тяжести.}
  - instead_of: newton
    formula: m*a = F_x
    message: {en: Friction holds the sledge back., ru: Трение тормозит санки.}
