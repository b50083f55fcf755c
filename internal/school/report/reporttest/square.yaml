title: {en: 'The square of $x + k$', ru: 'Квадрат суммы $x + k$'}
statement: {en: 'Multiply out $(x + {{k}})^2$.', ru: 'Раскройте скобки: $(x + {{k}})^2$.'}
quantities:
  k:
given:
  k: {from: 3, to: 900}
answer:
  formula: x^2 + 2*k*x + k^2
  form: expanded
  wrong:
    - formula: x^2
      message: {en: 'The {{k}} has gone missing.', ru: 'Потерялось число {{k}}.'}
