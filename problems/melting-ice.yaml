title: {en: From ice to water, ru: Изо льда в воду}
topic: heat
statement:
  en: How much heat $Q$ turns $m = {{m}}$ of ice at $t_1 = {{t_1}}$ into water at $t_2 = {{t_2}}$? Ice melts at $t_0 = {{t_0}}$, with a latent heat $L = {{L}}$. The specific heats are $c_1 = {{c_1}}$ for ice and $c_2 = {{c_2}}$ for water.
  ru: Какое количество теплоты $Q$ нужно, чтобы лёд массой $m = {{m}}$ при $t_1 = {{t_1}}$ превратить в воду при $t_2 = {{t_2}}$? Лёд плавится при $t_0 = {{t_0}}$, удельная теплота плавления $L = {{L}}$. Удельная теплоёмкость льда $c_1 = {{c_1}}$, воды $c_2 = {{c_2}}$.
picture:
  file: melting-ice.svg
  alt: {en: "The temperature rises, stays level, then rises again as heat is added", ru: "По мере подвода теплоты температура растёт, затем не меняется и снова растёт"}
quantities:
  m: {about: {en: the mass of ice, ru: масса льда}, unit: kg}
  t_1: {about: {en: the initial temperature, ru: начальная температура}, unit: °C}
  t_0: {about: {en: the melting point, ru: температура плавления}, unit: °C}
  t_2: {about: {en: the final temperature, ru: конечная температура}, unit: °C}
  c_1: {about: {en: the specific heat of ice, ru: удельная теплоёмкость льда}, unit: J/(kg*°C)}
  c_2: {about: {en: the specific heat of water, ru: удельная теплоёмкость воды}, unit: J/(kg*°C)}
  L: {about: {en: the latent heat of fusion, ru: удельная теплота плавления}, unit: J/kg, aliases: [lambda]}
  Q_1: {about: {en: the heat to warm the ice, ru: теплота на нагревание льда}, unit: J}
  Q_2: {about: {en: the heat to melt it, ru: теплота на плавление}, unit: J}
  Q_3: {about: {en: the heat to warm the water, ru: теплота на нагревание воды}, unit: J}
  Q: {about: {en: the total heat, ru: общее количество теплоты}, unit: J}
given:
  m: {one_of: [250 g, 400 g, 600 g, 750 g]}
  t_1: {one_of: [-8, -12, -18]}
  t_2: {one_of: [15, 20, 25, 35]}
  t_0: 0
  c_1: 2100
  c_2: 4190
  L: 334 kJ/kg
find: Q
formulas:
  ice:
    formula: Q_1 = c_1*m*(t_0 - t_1)
    about: {en: warming the ice, ru: нагревание льда}
    hints: [{en: What must happen to the ice before it can melt?, ru: "Что должно произойти со льдом, прежде чем он начнёт таять?"}]
  melting:
    formula: Q_2 = L*m
    about: {en: melting, ru: плавление}
    hints: [{en: Melting takes heat though the temperature stays the same., ru: "На плавление уходит теплота, хотя температура не меняется."}]
  water:
    formula: Q_3 = c_2*m*(t_2 - t_0)
    about: {en: warming the water, ru: нагревание воды}
    hints: [{en: How warm is the water when the ice has just melted?, ru: "Какова температура воды, когда лёд только что растаял?"}]
  total:
    formula: Q = Q_1 + Q_2 + Q_3
    about: {en: all the stages together, ru: сумма по всем этапам}
    hints: [{en: Each piece of the graph is one stage., ru: Каждому участку графика отвечает свой этап.}]
mistakes:
  - instead_of: total
    formula: Q = Q_1 + Q_3
    message: {en: The melting itself takes heat too., ru: На само плавление тоже нужна теплота.}
  - instead_of: water
    formula: Q_3 = c_2*m*(t_2 - t_1)
    message: {en: The water starts from the melting point. Below that it was ice., ru: "Вода нагревается от температуры плавления: до этого она была льдом."}
tests:
  - name: stage by stage
    steps: |
      Q_1 = 2100*0.4*18 = 15120 J       => correct ice
      Q_2 = 334*0.4 = 133.6 kJ          => correct melting
      Q_3 = 4190*0.4*15 = 25140 J       => correct water
      Q = 15.1 + 133.6 + 25.1 = 174 kJ  => correct total progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      Q = m(c_1(t_0 - t_1) + L + c_2(t_2 - t_0))  => correct progress=1
      Q = Q_1 + Q_3                               => incorrect code=mistake
      Q_3 = c_2 m (t_2 - t_1)                     => incorrect code=mistake
      Q_3 = c_2 m t_2                             => correct water
