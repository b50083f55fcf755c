title: {en: A system by its augmented matrix, ru: Система и её расширенная матрица}
topic: linear-algebra
statement:
  en: Write the augmented matrix, and reduce it.
  ru: Запишите расширенную матрицу и преобразуйте её строки.
task: solve [1, 1, 2 | p; 2, 3, 1 | q; 3, 1, 5 | s]
given:
  u: {one_of: [-3, -2, -1, 1, 2, 3]}
  v: {one_of: [-3, -2, -1, 1, 2, 3]}
  w: {one_of: [-3, -2, -1, 1, 2, 3]}
formulas:
  first: p = u + v + 2w
  second: q = 2u + 3v + w
  third: s = 3u + v + 5w
tests:
  - name: the textbook way
    steps: |
      [1, 1, 2 | 6; 2, 3, 1 | 5; 3, 1, 5 | 11]        => correct
      ~ [1, 1, 2 | 6; 0, 1, -3 | -7; 0, -2, -1 | -7]  => correct progress>0
      ~ [1, 1, 2 | 6; 0, 1, -3 | -7; 0, 0, -7 | -21]  => correct
      ~ [1, 1, 2 | 6; 0, 1, -3 | -7; 0, 0, 1 | 3]     => correct
      ~ [1, 1, 0 | 0; 0, 1, 0 | 2; 0, 0, 1 | 3]       => correct
      ~ [1, 0, 0 | -2; 0, 1, 0 | 2; 0, 0, 1 | 3]      => correct solved score=1
  - name: back substitution
    steps: |
      [1, 1, 2 | 6; 0, 1, -3 | -7; 0, -2, -1 | -7]    => correct
      ~ [1, 1, 2 | 6; 0, 1, -3 | -7; 0, 0, -7 | -21]  => correct
      z = 3, y = -7 + 9 = 2, x = 6 - 2 - 6 = -2       => correct solved score=1
  - name: the bare answer
    steps: |
      x = -2, y = 2, z = 3  => unsupported code=leap solved score=0.1
