title: {en: A quadratic with complex roots, ru: Квадратное уравнение с комплексными корнями}
topic: equations
task: solve z^2 - b z + c = 0 over C
given:
  p: {from: 1, to: 5}
  q: {from: 2, to: 6}
formulas:
  sum: b = 2p
  product: c = p^2 + q^2
tests:
  - name: by the formula
    steps: |
      D = 16 - 160 = -144  => correct
      z = (4 ± 12i)/2      => correct
      z = 2 ± 6i           => correct solved score=1
  - name: by completing the square
    steps: |
      (z - 2)^2 = -36  => correct
      z - 2 = ±6i      => correct
      z = 2 ± 6i       => correct solved score=1
  - name: the bare answer
    steps: |
      z = 2 ± 6i  => unsupported code=leap solved score=0.1
