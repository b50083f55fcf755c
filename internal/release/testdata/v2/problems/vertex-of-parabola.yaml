title: {en: The vertex of a parabola, ru: Вершина параболы}
topic: algebra
statement:
  en: A parabola has the equation $y = x^2 - {{b}}x + {{c}}$.
  ru: Парабола задана уравнением $y = x^2 - {{b}}x + {{c}}$.
quantities:
  q: {where: q != 0}
given:
  b: {from: 4, to: 12, step: 2}
  c: {from: 5, to: 30}
formulas:
  half: p = b/2
  rest: q = c - b^2/4
parts:
  - ask: {en: Complete the square., ru: Выделите полный квадрат.}
    fill:
      template: x^2 - b x + c = (x - ?1)^2 + ?2
      blanks:
        - formula: p
          wrong: [{formula: b, message: {en: 'Squaring the bracket doubles this number, so halve it.', ru: 'При возведении скобки в квадрат это число удваивается, поэтому возьмите половину.'}}]
        - q
    marks: 2
  - ask: {en: 'Where is its vertex? Give a point, as in (1, 2).', ru: 'Где её вершина? Укажите точку, например (1; 2).'}
    answer: (p, q)
  - ask: {en: Which of these are true?, ru: Какие утверждения верны?}
    choice:
      several: true
      options:
        - {text: {en: It opens upwards., ru: Её ветви направлены вверх.}, right: true}
        - {text: {en: It crosses the $x$-axis twice., ru: Она дважды пересекает ось $x$.}, right: q < 0}
        - {text: {en: It lies wholly above the $x$-axis., ru: Она целиком лежит выше оси $x$.}, right: q > 0}
        - text: {en: It has a highest point., ru: У неё есть наивысшая точка.}
          message: {en: A square grows without bound., ru: Квадрат растёт неограниченно.}
        - text: {en: It passes through the origin., ru: Она проходит через начало координат.}
          message: {en: Put $x = 0$ into the equation., ru: Подставьте в уравнение $x = 0$.}
tests:
  - name: all three parts
    steps: |
      3; 18      => correct progress=0.5
      b) (3; 18) => correct
      c) It opens upwards; It lies wholly above the x-axis => correct solved score=1
  - name: a slip in a sign, rightly carried on
    steps: |
      3; -18      => incorrect score=0.25
      b) (3, -18) => incorrect code=follow-through score=0.375
      c) It opens upwards; It crosses the x-axis twice => incorrect code=follow-through score>=0.5
  - name: ticking everything
    steps: c) A, B, C, D, E => incorrect score=0
