title: {en: The largest open box, ru: Коробка наибольшего объёма}
topic: calculus
statement:
  en: A square of side $x$ is cut from each corner of a square card of side {{a}}, and the edges are folded up to make an open box. Find the $x$ that gives the largest volume, and that volume $M$.
  ru: Из каждого угла квадратного листа картона со стороной {{a}} вырезают квадрат со стороной $x$, а края загибают, получая открытую коробку. При каком $x$ её объём наибольший и чему равен этот объём $M$?
quantities:
  a: {about: {en: the side of the card, ru: сторона листа}, unit: cm}
  x: {about: {en: the side of a corner, ru: сторона вырезанного квадрата}, unit: cm}
  V: {about: {en: the volume of the box, ru: объём коробки}, of: x, unit: cm^3}
  x_0: {about: {en: the best side of a corner, ru: наилучшая сторона выреза}, unit: cm, where: 0 < x_0 < a/2}
  M: {about: {en: the largest volume, ru: наибольший объём}, unit: cm^3}
given:
  a: {one_of: [18, 24, 30, 42, 48]}
find: [x_0, M]
formulas:
  volume:
    formula: V = x (a - 2x)^2
    about: {en: the volume of the box, ru: объём коробки}
    hints:
      - en: The base is a square. How much does each of its sides lose?
        ru: Дно коробки — квадрат. На сколько укоротилась каждая его сторона?
  stationary:
    formula: V'(x_0) = 0
    about: {en: a stationary point, ru: стационарная точка}
    hints:
      - en: At its largest, the volume neither grows nor falls.
        ru: В точке максимума объём не растёт и не убывает.
  largest:
    formula: M = V(x_0)
    about: {en: the largest volume, ru: наибольший объём}
    hints:
      - en: One root leaves no box at all. Take the other.
        ru: При одном из корней коробки не получится. Возьмите другой.
mistakes:
  - instead_of: volume
    formula: V = x (a - x)^2
    message:
      en: Each side loses a square at both of its ends.
      ru: От каждой стороны квадрат отрезают с обоих концов.
tests:
  - name: multiplied out first
    steps: |
      V = x(24 - 2x)^2                => correct volume
      V = 4x^3 - 96x^2 + 576x         => correct
      dV/dx = 12x^2 - 192x + 576      => correct
      dV/dx = 0                       => correct stationary
      x^2 - 16x + 48 = 0              => correct
      x = 4 or x = 12                 => correct
      x = 4 cm                        => correct
      M = 4*16^2 = 1024 cm^3          => correct solved score=1
  - name: by the product rule, in letters
    steps: |
      V(x) = x(a - 2x)^2                    => correct volume
      V'(x) = (a - 2x)^2 - 4x(a - 2x)       => correct
      (a - 2x)(a - 6x) = 0                  => correct
      x_0 = a/6 = 4 cm                      => correct
      M = V(4) = 1024 cm^3                  => correct solved score=1
  - name: first steps
    each: true
    steps: |
      V = x(24 - x)^2  => incorrect code=mistake
      x_0 = 4 cm       => unsupported progress=0
