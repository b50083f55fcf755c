title: {en: The pH of a weak acid, ru: pH слабой кислоты}
topic: chemistry
statement:
  en: Chloroacetic acid has a dissociation constant $K = {{K}}$. Find the pH of a solution of concentration $c = {{c}}$. Write $x$ for the concentration of hydrogen ions, and do not assume that it is small beside $c$.
  ru: Константа диссоциации хлоруксусной кислоты $K = {{K}}$. Найдите pH её раствора с концентрацией $c = {{c}}$. Обозначьте концентрацию ионов водорода через $x$ и не считайте её малой по сравнению с $c$.
quantities:
  K: {about: {en: the dissociation constant, ru: константа диссоциации}, unit: mol/L, aliases: [K_a]}
  c: {about: {en: the concentration of the acid, ru: концентрация кислоты}, unit: mol/L}
  x: {about: {en: the concentration of hydrogen ions, ru: концентрация ионов водорода}, unit: mol/L, where: x > 0, aliases: ['[H+]']}
  pH: {about: {en: the measure of acidity, ru: водородный показатель}, unit: 1}
given:
  K: 1.4e-3
  c: {one_of: [0.005, 0.008, 0.012, 0.02]}
find: pH
formulas:
  equilibrium:
    formula: K = x^2/(c - x)
    about: {en: the law of mass action, ru: закон действующих масс}
    hints: [{en: Each molecule that splits gives one ion of each kind. How much acid is left whole?, ru: Каждая распавшаяся молекула даёт по одному иону каждого вида. Сколько кислоты не распалось?}]
  definition:
    formula: pH = -lg(x/(1 mol/L))
    about: {en: the definition of pH, ru: определение pH}
    hints: [{en: Ten times fewer hydrogen ions raise the pH by one., ru: "Когда ионов водорода становится в десять раз меньше, pH растёт на единицу."}]
mistakes:
  - instead_of: equilibrium
    formula: K = x^2/c
    message: {en: That shortcut needs a much weaker acid. Here a good share of the molecules split., ru: Это приближение годится для гораздо более слабых кислот. Здесь распадается заметная доля молекул.}
  - instead_of: equilibrium
    formula: x = c
    message: {en: Only a strong acid splits completely., ru: Полностью диссоциируют только сильные кислоты.}
tests:
  - name: by the quadratic equation
    steps: |
      1.4e-3 = x^2/(0.005 - x)  => correct equilibrium progress=0.5
      x^2 + 0.0014x - 7e-6 = 0  => correct
      x = -0.00344              => incorrect
      x = 0.00204 mol/L         => correct unsolved
      pH = -lg(0.00204) = 2.69  => correct definition progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      pH = -log(x)  => correct definition
      K = x^2/c     => incorrect code=mistake
      pH = -ln(x)   => incorrect
