title: {en: The image in a lens, ru: Изображение в линзе}
topic: optics
statement:
  en: A candle of height $h = {{h}}$ stands at $u = {{u}}$ from a converging lens of focal length $F = {{F}}$. Find the distance $v$ from the lens to the image, and the height $H$ of the image.
  ru: Свеча высотой $h = {{h}}$ стоит на расстоянии $u = {{u}}$ от собирающей линзы с фокусным расстоянием $F = {{F}}$. Найдите расстояние $v$ от линзы до изображения и высоту изображения $H$.
quantities:
  h: {about: {en: the height of the candle, ru: высота свечи}, unit: cm}
  u: {about: {en: the object distance, ru: расстояние до предмета}, unit: cm, aliases: [d]}
  F: {about: {en: the focal length, ru: фокусное расстояние}, unit: cm}
  v: {about: {en: the image distance, ru: расстояние до изображения}, unit: cm}
  m: {about: {en: the magnification, ru: увеличение}, aliases: [Γ]}
  H: {about: {en: the height of the image, ru: высота изображения}, unit: cm}
given:
  h: {one_of: [5, 7, 9]}
  u: {one_of: [16, 18, 20]}
  F: {one_of: [12, 14, 15]}
find: [v, H]
formulas:
  lens:
    formula: 1/F = 1/u + 1/v
    about: {en: the lens equation, ru: формула тонкой линзы}
    hints: [{en: The law links the reciprocals of three distances., ru: "Формула связывает величины, обратные трём расстояниям."}]
  distances:
    formula: m = v/u
    about: {en: magnification, ru: увеличение линзы}
    hints: [{en: The ray through the centre of the lens makes two similar triangles., ru: "Луч, идущий через центр линзы, образует два подобных треугольника."}]
  heights:
    formula: H = m*h
    about: {en: magnification, ru: увеличение линзы}
    hints: [{en: "How many times taller is the image than the candle?", ru: "Во сколько раз изображение выше свечи?"}]
mistakes:
  - instead_of: lens
    formula: 1/v = 1/F + 1/u
    message: {en: "The image is real, so the reciprocals of the two distances add up to that of the focal length.", ru: "Изображение действительное, поэтому складываются величины, обратные расстояниям до предмета и до изображения."}
  - instead_of: distances
    formula: m = u/v
    message: {en: "The farther the image is from the lens, the larger it is.", ru: "Чем дальше изображение от линзы, тем оно больше."}
tests:
  - name: step by step
    steps: |
      1/v = 1/14 - 1/20              => correct lens
      v = 14*20/(20 - 14) = 46.7 cm  => correct
      H = h v/u = 11.7 cm            => correct distances heights solved
  - name: first steps, right and wrong
    each: true
    steps: |
      H/h = v/u        => correct distances heights
      1/v = 1/F + 1/u  => incorrect code=mistake
