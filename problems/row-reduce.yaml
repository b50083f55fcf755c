title: {en: Reduced row echelon form, ru: Приведённый ступенчатый вид}
topic: linear-algebra
task: reduce [1, a, -1, p; 2, b, 1, q; -1, c, 4, s]
given:
  a: {one_of: [1, 2, 3]}
  u: {one_of: [-3, -2, -1, 1, 2, 3]}
  v: {one_of: [-3, -2, -1, 1, 2, 3]}
  w: {one_of: [-3, -2, -1, 1, 2, 3]}
formulas:
  second: b = 2a + 1
  third: c = 2 - a
  first-side: p = u + a*v - w
  second-side: q = 2u + b*v + w
  third-side: s = -u + c*v + 4w
tests:
  - name: the textbook way
    steps: |
      ~ [1, 3, -1, 9; 0, 1, 3, -4; 0, 2, 3, -2]  => correct progress>0
      ~ [1, 3, -1, 9; 0, 1, 3, -4; 0, 0, -3, 6]  => correct
      ~ [1, 3, -1, 9; 0, 1, 3, -4; 0, 0, 1, -2]  => correct
      ~ [1, 3, 0, 7; 0, 1, 0, 2; 0, 0, 1, -2]    => correct
      ~ [1, 0, 0, 1; 0, 1, 0, 2; 0, 0, 1, -2]    => correct solved score=1
  - name: the last entry is left alone
    steps: |
      ~ [1, 3, -1, 9; 0, 1, 3, 14; 0, 2, 3, -2]    => incorrect code=part-of-row
      ~ [1, 3, -1, 9; 0, 1, 3, 14; 0, 0, -3, -30]  => incorrect code=follow-through
  - name: the bare answer
    steps: |
      ~ [1, 0, 0, 1; 0, 1, 0, 2; 0, 0, 1, -2]  => unsupported code=leap solved score=0.1
