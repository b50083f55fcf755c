title: {en: Adding and subtracting fractions, ru: Сложение и вычитание дробей}
topic: numbers
task: evaluate a/b - c/d + 1/f
given:
  a: {one_of: [7, 11]}
  b: {one_of: [12, 18]}
  c: {one_of: [3, 5]}
  d: {one_of: [8, 16]}
  f: {one_of: [4, 6, 9]}
tests:
  - name: by the least common denominator
    steps: |
      22/24 - 9/24 + 4/24  => correct progress>0
      = 17/24              => correct solved score=1
  - name: the numerators are left as they were
    steps: |
      11/24 - 3/24 + 1/24  => incorrect code=numerators-not-scaled
      = 9/24               => incorrect code=follow-through
      = 3/8                => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      17/24  => correct solved score=1
