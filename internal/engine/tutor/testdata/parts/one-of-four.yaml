statement: The speed of a car doubles. What happens to its kinetic energy?
choice:
  shuffle: false
  options:
    - {text: It doubles., message: The speed is squared.}
    - {text: It grows four times., right: true}
    - {en: It stays the same., ru: Не меняется.}
    - It halves.
tests:
  - name: the ways to write a pick
    each: true
    steps: |
      B                     => correct solved score=1 code=right
      b                     => correct
      В                     => correct
      (B)                   => correct
      B # since v is squared => correct
      it grows four times   => correct
      A                     => incorrect code=mistake progress=0 score=0
      не меняется           => incorrect
      E                     => invalid
      A, B                  => invalid
      ABCD                  => invalid
      2                     => invalid
  - name: a second try earns a third, and a repeat is no new try
    steps: |
      A => incorrect
      E => invalid
      a => incorrect
      B => correct solved score=0.333
  - name: a third earns nothing
    steps: |
      A
      C
      B => correct solved score=0
  - name: looking at the others afterwards is free
    steps: |
      B
      A => incorrect solved score=1
  - name: what a hint gave away
    steps: |
      ?
      ?
      B => correct score=0
