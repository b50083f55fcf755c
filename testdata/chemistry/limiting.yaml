statement: '{{m(N2)}} of nitrogen and {{m(H2)}} of hydrogen react: N2 + 3H2 → 2NH3. What mass of ammonia forms?'
quantities: {m(N2): {unit: g}, m(H2): {unit: g}, n(N2): {unit: mol}, n(H2): {unit: mol}, n(NH3): {unit: mol}, m(NH3): {unit: g}}
given: {m(N2): 35.0, m(H2): 9.00}
find: m(NH3)
formulas:
  nitrogen: n(N2) = m(N2)/M(N2)
  hydrogen: n(H2) = m(H2)/M(H2)
  limiting: n(NH3) = min(2 n(N2), 2 n(H2)/3)
  mass: m(NH3) = n(NH3) M(NH3)
