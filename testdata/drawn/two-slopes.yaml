statement: One line passes through ({{x_1}}, {{y_1}}) and ({{x_2}}, {{y_2}}), another through ({{x_3}}, {{y_3}}) and ({{x_4}}, {{y_4}}).
quantities: {x_1: , y_1: , x_2: , y_2: , x_3: , y_3: , x_4: , y_4: , m_1: the slope of the first, m_2: the slope of the second}
given: {x_1: -2, y_1: 4, x_2: 6, y_2: 2, x_3: -1, y_3: 5, x_4: 1, y_4: 13}
formulas:
  first: m_1 = (y_2 - y_1)/(x_2 - x_1)
  second: m_2 = (y_4 - y_3)/(x_4 - x_3)
parts:
  - {find: m_1}
  - {find: m_2}
  - ask: The lines are
    choice: [parallel, {text: perpendicular, right: true}, neither]
