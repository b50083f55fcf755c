title: {en: The cube roots of an imaginary number, ru: Кубические корни из мнимого числа}
topic: equations
task: solve z^3 = c i over C
given:
  s: {one_of: [2, 4, 6, -2, -4, -6]}
formulas:
  cube: c = s^3
tests:
  - name: in polar form
    steps: |
      z^3 = 64(cos(pi/2) + i sin(pi/2))                        => correct
      z_k = 4 cis((pi/2 + 2pi k)/3), k = 0, 1, 2               => correct
      z = 2sqrt(3) + 2i or z = -2sqrt(3) + 2i or z = -4i       => correct solved score=1
  - name: the bare answer
    steps: |
      z = ±2sqrt(3) + 2i or z = -4i  => unsupported code=leap solved score=0.1
