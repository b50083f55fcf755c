title: {en: Running a bath, ru: Горячая и холодная вода}
topic: heat
statement:
  en: A bath holds $m_1 = {{m_1}}$ of water at $t_1 = {{t_1}}$. Another $m_2 = {{m_2}}$ at $t_2 = {{t_2}}$ is poured in. Find the final temperature $t$, if no heat is lost.
  ru: В ванне находится вода массой $m_1 = {{m_1}}$ при температуре $t_1 = {{t_1}}$. В неё доливают воду массой $m_2 = {{m_2}}$ при температуре $t_2 = {{t_2}}$. Какая температура $t$ установится? Потерями тепла пренебрегите.
quantities:
  m_1: {about: {en: the mass of cold water, ru: масса холодной воды}, unit: kg}
  m_2: {about: {en: the mass of hot water, ru: масса горячей воды}, unit: kg}
  t_1: {about: {en: the temperature of the cold water, ru: температура холодной воды}, unit: °C, aliases: [T_1]}
  t_2: {about: {en: the temperature of the hot water, ru: температура горячей воды}, unit: °C, aliases: [T_2]}
  c: {about: {en: the specific heat of water, ru: удельная теплоёмкость воды}, unit: J/(kg*°C)}
  Q_1: {about: {en: the heat that the cold water gains, ru: "теплота, полученная холодной водой"}, unit: J}
  Q_2: {about: {en: the heat that the hot water gives up, ru: "теплота, отданная горячей водой"}, unit: J}
  t: {about: {en: the final temperature, ru: конечная температура}, unit: °C, aliases: [T]}
given:
  m_1: {one_of: [80, 90, 100]}
  m_2: {one_of: [45, 50, 55]}
  t_1: {from: 12, to: 18, step: 1}
  t_2: {one_of: [65, 70, 75]}
find: t
formulas:
  warming:
    formula: Q_1 = c*m_1*(t - t_1)
    about: {en: the heat for warming, ru: теплота при нагревании}
    hints: [{en: By how much does the cold water warm up? Keep the specific heat as a letter., ru: На сколько нагревается холодная вода? Удельную теплоёмкость оставьте буквой.}]
  cooling:
    formula: Q_2 = c*m_2*(t_2 - t)
    about: {en: the heat from cooling, ru: теплота при остывании}
    hints: [{en: By how much does the hot water cool down?, ru: На сколько остывает горячая вода?}]
  balance:
    formula: Q_1 = Q_2
    about: {en: the heat balance, ru: уравнение теплового баланса}
    hints: [{en: Where does the heat of the hot water go?, ru: "Куда уходит теплота, отданная горячей водой?"}]
mistakes:
  - instead_of: balance
    formula: t = (t_1 + t_2)/2
    message: {en: The temperature would be halfway only if the masses were equal., ru: Среднее арифметическое получилось бы только при равных массах.}
  - instead_of: cooling
    formula: Q_2 = c*m_2*(t_2 - t_1)
    message: {en: The hot water cools only as far as the final temperature., ru: Горячая вода остывает только до конечной температуры.}
tests:
  - name: the specific heat cancels
    steps: |
      c m_1 (t - t_1) = c m_2 (t_2 - t)  => correct progress=1
      80(t - 14) = 55(75 - t)            => correct
      135t = 5245                        => correct
      t = 38.9 °C                        => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      t = (m_1 t_1 + m_2 t_2)/(m_1 + m_2)  => correct progress=1
      t = (t_1 + t_2)/2                    => incorrect code=mistake
      t = 312 K                            => unsupported
      t = 41 °C                            => incorrect
      t = (80*14 + 55*75)/135 = 38.9       => correct progress=1 solved
      t = 39°                              => unsupported
