statement:
  en: A cart of {{m}} kg gains {{v}} in {{t}}. Find the force. # warning:repeated-unit
  ru: Тележка (${{m}} g$ весом) набирает {{v}} за {{t}} с начала пути.
quantities: {m: {unit: kg}, v: {unit: m/s}, t: {unit: s}, F: {unit: N}}
given: {m: 5, v: 12, t: 4}
find: F
formulas: {impulse: F t = m v}
