statement: A level hose of radius {{r}} and length {{l}} delivers {{Q}} of water, of viscosity {{eta}}. Take $\rho = {{rho}}$.
quantities:
  r: {about: the radius, unit: cm}
  l: {about: the length, unit: m}
  Q: {about: the rate of flow, unit: L/s}
  eta: {about: 'of viscosity …', unit: 'Pa·s'}
  rho: {about: the density, unit: kg/m^3}
  P: {about: the pressure}
  N_R: {about: the number}
  v: {about: the speed}
given:
  r: 0.700 cm
  l: 20.0 m
  Q: 40.0 L/s
  eta: '1.005*10^(-3) Pa·s'
  rho: 1000 kg/m^3
parts:
  - {ask: 'What pressure drives it?', find: P}
  - {ask: Find the Reynolds number., find: N_R}
formulas:
  f1: Q = P*pi*r^4/(8*eta*l)
  f2: Q = pi*r^2*v
  f3: N_R = 2*rho*v*r/eta
