title: {en: A standard trigonometric limit, ru: Первый замечательный предел}
topic: calculus
task: evaluate lim_{x->0} (1 - cos(a x))/(x sin(b x))
given:
  a: {one_of: [2, 4, 6, 8]}
  b: {one_of: [3, 5, 7]}
tests:
  - name: by equivalents
    steps: |
      1 - cos 4x ~ 8x^2, sin 7x ~ 7x  => correct progress>0
      lim_{x->0} 8x^2/(7x^2) = 8/7    => correct solved score=1
  - name: by half the angle
    steps: |
      lim_{x->0} 2 sin^2(2x)/(x sin 7x)                 => correct progress>0
      = lim_{x->0} 8 (sin(2x)/(2x))^2 * (7x/sin(7x))/7  => correct
      = 8/7                                             => correct solved score=1
  - name: the bare answer
    steps: |
      8/7  => unsupported code=leap solved score=0.1
