title: {en: The cosine of a multiple angle, ru: Косинус кратного угла}
topic: trigonometry
task: solve 2 cos(n x) = sqrt(a)
given:
  n: {from: 2, to: 6}
  a: {one_of: [2, 3]}
tests:
  - name: the whole angle first
    steps: |
      cos(3x) = sqrt(2)/2   => correct progress>0
      3x = ±pi/4 + 2pi k    => correct
      x = ±pi/12 + 2pi k    => incorrect
      x = ±pi/12 + 2pi k/3  => correct solved score=1
  - name: a sign is lost
    steps: |
      cos(3x) = -sqrt(2)/2  => incorrect code=sign
      3x = ±3pi/4 + 2pi k   => incorrect code=follow-through
      x = ±pi/4 + 2pi k/3   => incorrect code=follow-through score>0 unsolved
  - name: the bare answer
    steps: |
      x = ±pi/12 + 2pi k/3  => unsupported code=leap solved score=0.1
