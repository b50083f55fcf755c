# The bank in teaching order. Every problem stands in exactly one unit.
# An id is part of an address, and so never changes.

- id: numbers
  title: {en: Numbers, ru: Числа}
  about: {en: "Fractions, percentages, powers and roots", ru: "Дроби, проценты, степени и корни"}
  units:
    - title: {en: Arithmetic and fractions, ru: Арифметика и дроби}
      problems: [order-of-operations, add-fractions, divide-fractions]
    - title: {en: Percentages and ratio, ru: Проценты и отношения}
      problems: [sale-price, percentage-change, price-before-tax, share-in-ratio]
    - title: {en: Powers and roots, ru: Степени и корни}
      problems: [laws-of-powers, fractional-exponents, collect-surds, conjugate-denominators]

- id: algebra
  title: {en: Algebra, ru: Алгебра}
  about: {en: "From brackets to quadratic equations", ru: "От раскрытия скобок до квадратных уравнений"}
  units:
    - title: {en: Brackets, ru: Скобки}
      problems: [remove-brackets, square-of-binomial, two-squares-identity]
    - title: {en: Linear equations and systems, ru: Линейные уравнения и системы}
      problems: [two-step-equation, linear-brackets, linear-fractions, linear-inequality, two-linear-equations, line-through-points, equation-with-letters]
    - title: {en: Factorising, ru: Разложение на множители}
      problems: [factor-completely, factor-trinomial, factor-hard-trinomial, factor-by-grouping]
    - title: {en: Quadratic equations, ru: Квадратные уравнения}
      problems: [quadratic-by-factoring, complete-the-square, vertex-of-parabola, quadratic, irrational-roots, biquadratic, line-and-circle, quadratic-inequality]
    - title: {en: Algebraic fractions, ru: Алгебраические дроби}
      problems: [cancel-fraction, cancel-trinomials, subtract-algebraic-fractions, divide-algebraic-fractions, rational-equation, rational-inequality]
    - title: {en: Word problems, ru: Текстовые задачи}
      problems: [garden-fence, arithmetic-progression, working-together, river-boat]

- id: further-algebra
  title: {en: Further algebra, ru: Алгебра старших классов}
  about: {en: "Absolute values, logarithms, trigonometry and complex numbers", ru: "Модуль, логарифмы, тригонометрия и комплексные числа"}
  units:
    - title: {en: Absolute values and roots, ru: Модуль и корни}
      problems: [modulus-equation, modulus-false-root, modulus-inequality, radical-equation, two-square-roots]
    - title: {en: Exponentials and logarithms, ru: Показательные уравнения и логарифмы}
      problems: [common-base, exponential-substitution, laws-of-logarithms, exponential-by-logarithms, logarithmic-equation]
    - title: {en: Trigonometry, ru: Тригонометрия}
      problems: [sine-in-a-range, multiple-angle, quadratic-in-cosine, double-angle-identity]
    - title: {en: Complex numbers, ru: Комплексные числа}
      problems: [complex-quotient, complex-roots-of-quadratic, de-moivre-power, cube-roots-of-imaginary]

- id: geometry
  title: {en: Geometry, ru: Геометрия}
  about: {en: "Lengths, areas and volumes", ru: "Длины, площади и объёмы"}
  units:
    - title: {en: Triangles, ru: Треугольники}
      problems: [ladder, right-triangle-altitude, cosine-rule]
    - title: {en: Areas and volumes, ru: Площади и объёмы}
      problems: [trapezoid-area, circular-segment, cone-volume]

- id: statistics
  title: {en: Probability and statistics, ru: Вероятность и статистика}
  about: {en: "Data, chance and inference", ru: "Данные, случайность и выводы"}
  units:
    - title: {en: Describing data, ru: Описание данных}
      problems: [median-and-quartiles, standard-deviation, sample-deviation]
    - title: {en: Probability, ru: Вероятность}
      problems: [binomial-probability, binomial-tail, bayes, normal-tail]
    - title: {en: Estimates and tests, ru: Оценки и проверка гипотез}
      problems: [confidence-interval, sample-size, goodness-of-fit]

- id: calculus
  title: {en: Calculus, ru: Математический анализ}
  about: {en: "Limits, derivatives, integrals and series", ru: "Пределы, производные, интегралы и ряды"}
  units:
    - title: {en: Limits, ru: Пределы}
      problems: [limit-by-factoring, limit-at-infinity, limit-by-conjugate, limit-of-cosine, limit-for-e]
    - title: {en: Derivatives, ru: Производные}
      problems: [power-rule, product-rule, quotient-rule, chain-rule, second-derivative, implicit-derivative, logarithmic-derivative]
    - title: {en: Using derivatives, ru: Применение производной}
      problems: [tangent-to-cubic, normal-to-hyperbola, particle-at-rest, local-maximum, open-box, lhopital-twice]
    - title: {en: Indefinite integrals, ru: Неопределённые интегралы}
      problems: [table-integrals, integral-by-substitution, integral-by-parts, partial-fractions, returning-integral, trigonometric-substitution]
    - title: {en: Definite integrals, ru: Определённые интегралы}
      problems: [definite-integral, changing-the-limits, area-between-curves, distance-travelled, work-of-a-spring, improper-integral]
    - title: {en: Sums and series, ru: Суммы и ряды}
      problems: [sum-of-powers, geometric-series, telescoping-series, taylor-logarithm]

- id: linear-algebra
  title: {en: Linear algebra, ru: Линейная алгебра}
  about: {en: "Vectors, matrices and systems", ru: "Векторы, матрицы и системы"}
  units:
    - title: {en: Vectors, ru: Векторы}
      problems: [distance, vector-angle, projection, cross-product-area]
    - title: {en: Matrices and determinants, ru: Матрицы и определители}
      problems: [matrix-product, matrix-expression, determinant, cofactor-expansion, determinant-order-four, cramer]
    - title: {en: Elimination, ru: Метод Гаусса}
      problems: [gaussian-elimination, echelon-form, row-reduce, gauss-three-unknowns, free-unknown, consistency-condition]
    - title: {en: Inverses and factorizations, ru: Обратная матрица и разложения}
      problems: [inverse-order-two, inverse-matrix, inverse-order-three, lu-factorization]
    - title: {en: Rank and bases, ru: Ранг и базис}
      problems: [matrix-rank, linear-dependence, basis-of-span, null-space-basis]
    - title: {en: Eigenvalues, ru: Собственные значения}
      problems: [eigenvalues, eigenvectors-order-two, eigenspace-basis]
    - title: {en: Orthogonality, ru: Ортогональность}
      problems: [gram-schmidt, least-squares-line]

- id: physics
  title: {en: Physics, ru: Физика}
  about: {en: "Motion, forces, heat, electricity, waves and light", ru: "Движение, силы, теплота, электричество, волны и свет"}
  units:
    - title: {en: Motion, ru: Кинематика}
      problems: [steady-train, speeding-up, speed-camera, stopping-distance, ball-from-balcony, football-kick]
    - title: {en: Forces, ru: Силы}
      problems: [pushed-crate, will-it-float, block-on-slope, cart-and-weight, satellite-period]
    - title: {en: Energy and momentum, ru: Энергия и импульс}
      problems: [sledge-run, sticky-pucks, loop-the-loop]
    - title: {en: Heat and gases, ru: Теплота и газы}
      problems: [mixing-water, melting-ice, kettle, gas-cylinder]
    - title: {en: Electricity, ru: Электричество}
      problems: [lamp-current, heater-energy, three-resistors, internal-resistance, two-batteries, electron-gun]
    - title: {en: Oscillations and waves, ru: Колебания и волны}
      problems: [pendulum, waves-at-a-buoy]
    - title: {en: Light, ru: Оптика}
      problems: [refraction, thin-lens]

- id: chemistry
  title: {en: Chemistry, ru: Химия}
  about: {en: "Moles, reactions and solutions", ru: "Моли, реакции и растворы"}
  units:
    - title: {en: Moles and reactions, ru: Количество вещества и реакции}
      problems: [balance-combustion, mass-fraction, oxygen-from-chlorate, hydrogen-from-aluminium, lime-yield]
    - title: {en: Solutions and acids, ru: Растворы и кислоты}
      problems: [titration, strong-base, weak-acid, balance-redox]
