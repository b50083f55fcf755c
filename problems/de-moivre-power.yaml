title: {en: A power by de Moivre's formula, ru: Степень по формуле Муавра}
topic: numbers
task: evaluate (s + i sqrt(3))^n over C
given:
  s: {one_of: [1, -1]}
  n: {one_of: [7, 8, 10, 11]}
tests:
  - name: in polar form
    steps: |
      r = 2, θ = 2pi/3                      => correct
      = 2^7 (cos(14pi/3) + i sin(14pi/3))   => correct
      = 128(-1/2 + i sqrt(3)/2)             => correct
      = -64 + 64sqrt(3) i                   => correct solved score=1
  - name: the modulus is not raised to the power
    steps: |
      = (2(cos(2pi/3) + i sin(2pi/3)))^7  => correct
      = 2(cos(14pi/3) + i sin(14pi/3))    => incorrect code=de-moivre
  - name: the bare answer
    steps: |
      -64 + 64i sqrt(3)  => unsupported code=leap solved score=0.1
