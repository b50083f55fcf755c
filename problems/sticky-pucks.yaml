title: {en: Two pucks stick together, ru: Слипшиеся шайбы}
topic: mechanics
statement:
  en: Two pucks of masses $m_1 = {{m_1}}$ and $m_2 = {{m_2}}$ slide on smooth ice with velocities $\vec u = {{u}}$ and $\vec w = {{w}}$. They collide and stick together.
  ru: Две шайбы массами $m_1 = {{m_1}}$ и $m_2 = {{m_2}}$ скользят по гладкому льду со скоростями $\vec u = {{u}}$ и $\vec w = {{w}}$. Столкнувшись, они слипаются.
picture:
  file: sticky-pucks.svg
  alt: {en: Two pucks meet at an angle and move on together, ru: Две шайбы сближаются под углом и дальше движутся вместе}
quantities:
  m_1: {about: {en: the mass of the first puck, ru: масса первой шайбы}, unit: kg}
  m_2: {about: {en: the mass of the second puck, ru: масса второй шайбы}, unit: kg}
  u: {about: {en: the velocity of the first puck, ru: скорость первой шайбы}, unit: m/s, components: [u_x, u_y]}
  w: {about: {en: the velocity of the second puck, ru: скорость второй шайбы}, unit: m/s, components: [w_x, w_y]}
  p: {about: {en: the total momentum, ru: суммарный импульс}, unit: kg*m/s, components: [p_x, p_y]}
  v: {about: {en: the common velocity, ru: общая скорость}, unit: m/s, components: [v_x, v_y]}
  '|v|': {about: {en: the common speed, ru: модуль общей скорости}, unit: m/s}
given:
  m_1: {one_of: [0.15, 0.2, 0.25]}
  m_2: {one_of: [0.3, 0.35, 0.4]}
  u: {one_of: [[6, -2], [7, -3], [8, -1]]}
  w: {one_of: [[3, 5], [2, 6], [4, 7]]}
parts:
  - ask: {en: Find their velocity $\vec v$ after the collision., ru: Найдите их скорость $\vec v$ после удара.}
    find: v
    marks: 2
  - ask: {en: Find their speed., ru: Найдите модуль этой скорости.}
    find: '|v|'
formulas:
  before:
    formula: p = m_1*u + m_2*w
    about: {en: the momentum before the collision, ru: импульс до удара}
    hints: [{en: "Momentum is a vector, so add it axis by axis.", ru: Импульс — вектор. Складывайте его проекции на каждую ось.}]
  after:
    formula: p = (m_1 + m_2)*v
    about: {en: the momentum after the collision, ru: импульс после удара}
    hints: [{en: The pucks are now one body. What has not changed?, ru: Теперь шайбы — одно тело. Какая величина не изменилась?}]
  speed:
    formula: '|v| = sqrt(v_x^2 + v_y^2)'
    about: {en: the length of a vector, ru: модуль вектора}
    hints: [{en: The components are the legs of a right triangle., ru: Проекции — это катеты прямоугольного треугольника.}]
mistakes:
  - instead_of: after
    formula: p = m_1*v
    message: {en: After the collision both pucks move with this velocity., ru: После удара с этой скоростью движутся обе шайбы.}
  - instead_of: speed
    formula: '|v| = v_x + v_y'
    message: {en: "The components are at right angles, so their lengths do not simply add.", ru: "Составляющие перпендикулярны, поэтому их длины нельзя просто сложить."}
tests:
  - name: as vectors
    steps: |
      p = 0.15(6, -2) + 0.4(3, 5) = (2.1, 1.7)  => correct before
      v = p/(m_1 + m_2) = (3.82, 3.09) m/s      => correct after unsolved
      |v| = sqrt(3.82^2 + 3.09^2) = 4.91 m/s    => correct speed progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      m_1 u_x + m_2 w_x = (m_1 + m_2) v_x  => correct before after
      p = m_1 v                            => incorrect code=mistake
      |v| = v_x + v_y                      => incorrect code=mistake
