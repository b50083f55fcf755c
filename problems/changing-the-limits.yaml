title: {en: Changing the limits, ru: Замена переменной в определённом интеграле}
topic: calculus
task: integrate x/(x^2 + a)^2 from 0 to b
given:
  a: {from: 1, to: 6}
  b: {from: 1, to: 4}
tests:
  - name: new limits
    steps: |
      u = x^2 + 2, du = 2x dx               => correct
      = (1/2) ∫_2^18 du/u^2                 => correct
      = [-1/(2u)]_2^18 = -1/36 + 1/4 = 2/9  => correct solved score=1
  - name: the old limits are kept
    steps: |
      u = x^2 + 2, du = 2x dx  => correct
      = (1/2) ∫_0^4 du/u^2     => incorrect code=limits-not-changed
