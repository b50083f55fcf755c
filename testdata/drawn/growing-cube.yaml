statement: A cube's edge is {{a}} feet, and grows by {{r}} feet a minute. Give its volume after $m$ minutes.
quantities: {a: , r: , m: , s: the edge, V: the volume}
given: {a: 4, r: 3, m: any}
find: V
formulas:
  edge: s = a + r m
  volume: V = s^3
