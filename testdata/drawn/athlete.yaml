statement: Someone does {{W}} of work on {{Q}} of food.
quantities:
  W: {about: the work, unit: J}
  Q: {about: the work, unit: kcal}
  eta_2: {about: the efficiency, unit: '%'}
  eta: {about: the efficiency, unit: '%'}
  Q_2: {about: the heat, unit: kcal}
given:
  W: 2.40*10^5 J
  Q: 600 kcal
  eta_2: 25%
parts:
  - {ask: Find the efficiency., find: eta}
  - {ask: 'How many kcal would an athlete of {{eta_2}} efficiency need?', find: Q_2}
formulas:
  efficiency: {formula: eta = W/Q, about: efficiency}
  f1: {formula: Q_2 = W/eta_2, about: efficiency}
