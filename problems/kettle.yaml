title: {en: Boiling a kettle, ru: Электрический чайник}
topic: heat
statement:
  en: A kettle of power $P = {{P}}$ and efficiency $\eta = {{eta}}$ heats $V = {{V}}$ of water from $t_1 = {{t_1}}$ to $t_2 = {{t_2}}$. What time $\tau$ does it take? For water, $\rho = {{rho}}$ and $c = {{c}}$.
  ru: Чайник мощностью $P = {{P}}$ с КПД $\eta = {{eta}}$ нагревает воду объёмом $V = {{V}}$ от $t_1 = {{t_1}}$ до $t_2 = {{t_2}}$. Какое время $\tau$ на это уйдёт? Для воды $\rho = {{rho}}$, $c = {{c}}$.
quantities:
  P: {about: {en: the power, ru: мощность}, unit: W}
  eta: {about: {en: the efficiency, ru: КПД}, unit: '%'}
  V: {about: {en: the volume of water, ru: объём воды}, unit: L}
  rho: {about: {en: the density of water, ru: плотность воды}, unit: kg/m^3}
  c: {about: {en: the specific heat of water, ru: удельная теплоёмкость воды}, unit: J/(kg*°C)}
  t_1: {about: {en: the initial temperature, ru: начальная температура}, unit: °C, aliases: [T_1]}
  t_2: {about: {en: the final temperature, ru: конечная температура}, unit: °C, aliases: [T_2]}
  Δt: {about: {en: the rise in temperature, ru: изменение температуры}, unit: °C, difference: true, aliases: [ΔT]}
  m: {about: {en: the mass of water, ru: масса воды}, unit: kg}
  Q: {about: {en: the heat that the water gains, ru: "теплота, полученная водой"}, unit: J}
  tau: {about: {en: the heating time, ru: время нагревания}, unit: s}
given:
  P: {one_of: [1.8 kW, 2.2 kW, 2.4 kW]}
  eta: {one_of: [75, 80, 90]}
  V: {one_of: [1.2, 1.5, 1.7]}
  t_1: {one_of: [12, 14, 16, 18, 22]}
  t_2: 100
  rho: 1000
  c: 4200
find: tau
formulas:
  mass:
    formula: m = rho*V
    about: {en: mass from density, ru: масса через плотность}
    hints: [{en: How heavy is this much water? Mind the litres., ru: "Какова масса такого объёма воды? Учтите, что он дан в литрах."}]
  rise:
    formula: Δt = t_2 - t_1
    about: {en: the change of temperature, ru: разность температур}
    hints: [{en: The water does not start from zero., ru: Вода нагревается не от нуля.}]
  heat:
    formula: Q = c*m*Δt
    about: {en: the heat for warming, ru: теплота при нагревании}
    hints: [{en: The specific heat warms one kilogram by one degree., ru: "Удельная теплоёмкость показывает, сколько теплоты нужно одному килограмму на один градус."}]
  efficiency:
    formula: eta = Q/(P*tau)
    about: {en: efficiency, ru: коэффициент полезного действия}
    hints: [{en: "Which energy is useful, and which is spent?", ru: "Какая энергия здесь полезная, а какая — затраченная?"}]
mistakes:
  - instead_of: efficiency
    formula: Q = P*tau
    message: {en: Only part of the kettle's energy reaches the water., ru: Воде достаётся лишь часть энергии чайника.}
  - instead_of: efficiency
    formula: eta = P*tau/Q
    message: {en: "The water gains less than the kettle spends, so this ratio would be over 100%.", ru: "Вода получает меньше, чем тратит чайник, так что это отношение больше 100%."}
tests:
  - name: step by step
    steps: |
      m = 1000*0.0015 = 1.5 kg       => correct mass
      Δt = 100 - 22 = 78 °C          => correct rise
      Q = 4200*1.5*78 = 491 kJ       => correct heat
      τ = 491000/(0.9*1800) = 303 s  => correct efficiency progress=1 solved
      τ = 303/60 = 5.05 min          => correct
  - name: first steps, right and wrong
    each: true
    steps: |
      η P τ = c ρ V (t_2 - t_1)  => correct progress=1
      Δt = 78 K                  => unsupported
      Δt = 351 K                 => incorrect
      Q = P τ                    => incorrect code=mistake
      η = Q/(Pτ)*100%            => correct efficiency
      ΔT = 373 - 295 = 78 K      => correct rise
