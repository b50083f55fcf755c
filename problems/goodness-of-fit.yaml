title: {en: Do the counts fit?, ru: Согласуются ли частоты}
topic: statistics
statement:
  en: A theory says that 120 plants should fall into four kinds in the numbers {{E}}. The numbers seen were {{O}}. Find the statistic $\chi^2$ and its $p$-value.
  ru: По теории 120 растений должны распределиться по четырём видам так — {{E}}. Наблюдались частоты {{O}}. Найдите статистику $\chi^2$ и её $p$-значение.
quantities:
  O: {en: the observed counts, ru: наблюдаемые частоты}
  E: {en: the expected counts, ru: ожидаемые частоты}
  χ^2: {en: the test statistic, ru: статистика критерия}
  p: {en: the p-value, ru: p-значение}
given:
  O: {one_of: [[17, 19, 41, 43], [7, 31, 29, 53], [16, 29, 25, 50]]}
  E: [12, 24, 36, 48]
find: [χ^2, p]
formulas:
  statistic:
    formula: χ^2 = Σ(O - E)^2/E
    about: {en: Pearson's statistic, ru: статистика Пирсона}
    hints: [{en: Weigh the square of each miss against the count that was expected., ru: Квадрат каждого отклонения сравните с ожидаемой частотой.}]
  tail:
    formula: p = chi2cdf(χ^2, inf, 3)
    about: {en: the χ² distribution, ru: распределение χ²}
    hints: [{en: The degrees of freedom are one fewer than the kinds. Take the upper tail., ru: "Степеней свободы на одну меньше, чем видов. Нужен правый хвост."}]
mistakes:
  - instead_of: statistic
    formula: χ^2 = Σ(O - E)^2/O
    message: {en: Divide by the expected counts., ru: Делить нужно на ожидаемые частоты.}
  - instead_of: tail
    formula: p = chi2cdf(χ^2, inf, 4)
    message: {en: "The total is fixed, which takes one degree of freedom away.", ru: "Сумма частот задана, поэтому степеней свободы на одну меньше."}
tests:
  - name: first steps
    each: true
    steps: |
      χ² = Σ(O - E)²/E  => correct statistic
      χ² = Σ(O - E)²/O  => incorrect code=mistake
