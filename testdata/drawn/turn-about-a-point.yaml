statement: In homogeneous coordinates, $T_1$ moves ({{a}}, {{b}}) to the origin, $R$ turns by 90°, and $T_2$ moves back. Find the matrix $M$ of the whole.
quantities:
  a:
  b:
  T_1: {components: [[p_1, p_2, p_3], [p_4, p_5, p_6], [p_7, p_8, p_9]]}
  T_2: {components: [[q_1, q_2, q_3], [q_4, q_5, q_6], [q_7, q_8, q_9]]}
  R: {components: [[r_1, r_2, r_3], [r_4, r_5, r_6], [r_7, r_8, r_9]]}
  M: {components: [[m_1, m_2, m_3], [m_4, m_5, m_6], [m_7, m_8, m_9]]}
given: {a: 3, b: 1}
find: M
formulas:
  there: T_1 = [1, 0, -a; 0, 1, -b; 0, 0, 1]
  turn: R = [0, -1, 0; 1, 0, 0; 0, 0, 1]
  back: T_2 = [1, 0, a; 0, 1, b; 0, 0, 1]
  whole: M = T_2 R T_1
