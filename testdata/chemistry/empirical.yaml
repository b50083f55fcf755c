statement: A compound has {{m_C}} of carbon and {{m_H}} of hydrogen. Find the ratio of H atoms to C atoms.
quantities: {m_C: {unit: g}, m_H: {unit: g}, n_C: {unit: mol}, n_H: {unit: mol}, r: the ratio}
given: {m_C: 4.80, m_H: 1.21}
find: r
formulas: {carbon: n_C = m_C/M(C), hydrogen: n_H = m_H/M(H), ratio: r = n_H/n_C}
