title: {en: A cart pulled by a weight, ru: Тележка и груз}
topic: mechanics
statement:
  en: A cart of mass $m_1 = {{m_1}}$ stands on a level table. A light thread runs from it over a light pulley to a hanging weight of mass $m_2 = {{m_2}}$. Find the acceleration $a$ and the tension $T$ once the cart is let go. Neglect friction, and take $g = {{g}}$.
  ru: Тележка массой $m_1 = {{m_1}}$ стоит на горизонтальном столе. К ней привязана лёгкая нить, перекинутая через лёгкий блок, а на нити висит груз массой $m_2 = {{m_2}}$. Тележку отпускают. Найдите ускорение $a$ и силу натяжения нити $T$. Трением пренебрегите, $g = {{g}}$.
picture:
  file: cart-and-weight.svg
  alt: {en: "A cart on a table, tied over a pulley to a hanging weight", ru: "Тележка на столе, связанная с грузом нитью, перекинутой через блок"}
quantities:
  m_1: {about: {en: the mass of the cart, ru: масса тележки}, unit: kg}
  m_2: {about: {en: the mass of the weight, ru: масса груза}, unit: kg}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  a: {about: {en: the acceleration, ru: ускорение}, unit: m/s^2}
  T: {about: {en: the tension in the thread, ru: сила натяжения нити}, unit: N}
given:
  m_1: {from: 1.2, to: 2.6, step: 0.2}
  m_2: {one_of: [150 g, 250 g, 350 g, 450 g]}
  g: 9.8
find: [a, T]
formulas:
  cart:
    formula: T = m_1*a
    about: {en: Newton's second law for the cart, ru: второй закон Ньютона для тележки}
    hints: [{en: Look at the cart alone. What pulls it along?, ru: Рассмотрите только тележку. Какая сила её разгоняет?}]
  weight:
    formula: m_2*g - T = m_2*a
    about: {en: Newton's second law for the weight, ru: второй закон Ньютона для груза}
    hints: [{en: Two forces act on the weight. Which is the greater?, ru: На груз действуют две силы. Какая из них больше?}]
  system:
    formula: m_2*g = (m_1 + m_2)*a
    about: {en: Newton's second law for both together, ru: второй закон Ньютона для всей системы}
    hints: [{en: "One force drives both bodies, and they speed up together.", ru: "Оба тела разгоняет одна сила, и ускорение у них общее."}]
mistakes:
  - instead_of: weight
    formula: T = m_2*g
    message: {en: "The forces would balance if the weight hung still, but it speeds up.", ru: "Силы были бы равны, если бы груз покоился, но он движется с ускорением."}
  - instead_of: cart
    formula: T = (m_1 + m_2)*a
    message: {en: The thread pulls only the cart forwards., ru: Нить разгоняет только тележку.}
tests:
  - name: by elimination
    steps: |
      T = 1.4a                => correct cart
      1.47 - T = 0.15a        => correct weight progress=1
      1.47 = 1.55a            => correct
      a = 0.948 m/s^2         => correct unsolved
      T = 1.4*0.948 = 1.33 N  => correct solved
  - name: as one system, in grams
    steps: |
      a = 150*9.8/(1400 + 150) = 0.95 m/s^2  => correct system
      T = 1.4*0.95 = 1.33 N                  => correct cart progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      T = m_2 g                => incorrect code=mistake
      T = (m_1 + m_2) a        => incorrect code=mistake
      a = 150*9.8/(1.4 + 150)  => incorrect
