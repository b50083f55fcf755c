title: {en: A quotient of complex numbers, ru: Частное комплексных чисел}
topic: numbers
task: evaluate (a + b i)/(c - d i) over C
given:
  p: {from: 2, to: 5}
  q: {from: 3, to: 6}
  c: {from: 2, to: 4}
  d: {one_of: [1, 5]}
formulas:
  real: a = p*c + q*d
  imaginary: b = q*c - p*d
tests:
  - name: by the conjugate
    steps: |
      = (38 + 14i)(4 + 5i)/((4 - 5i)(4 + 5i))  => correct
      = (152 + 190i + 56i - 70)/(16 + 25)      => correct
      = 2 + 6i                                 => correct solved score=1
  - name: the squares below are subtracted
    steps: |
      = (38 + 14i)(4 + 5i)/((4 - 5i)(4 + 5i))  => correct
      = (82 + 246i)/(16 - 25)                  => incorrect code=conjugate-product
  - name: the bare answer
    steps: |
      2 + 6i  => unsupported code=leap solved score=0.1
