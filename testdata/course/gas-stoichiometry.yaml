statement: In 2 KClO3 → 2 KCl + 3 O2, what mass of chlorate gives {{V}} of oxygen of density {{rho}}?
quantities:
  V: {unit: L}
  rho: {unit: g/L}
  m_O2: {unit: g}
  n_O2: {unit: mol}
  n_KClO3: {unit: mol}
  m_KClO3: {unit: g}
given: {V: 45.0, rho: 1.43}
find: m_KClO3
formulas:
  density: m_O2 = rho V
  oxygen: n_O2 = m_O2/M(O2)
  ratio: n_KClO3 = 2 n_O2/3
  chlorate: m_KClO3 = n_KClO3 M(KClO3)
