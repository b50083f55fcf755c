title: {en: What a heater uses, ru: Расход электроэнергии}
topic: electricity
statement:
  en: A heater of resistance $R = {{R}}$ runs on $U = {{U}}$ for $t = {{t}}$. How much energy $W$ does it use? Answer in kilowatt-hours.
  ru: Обогреватель сопротивлением $R = {{R}}$ работает от сети напряжением $U = {{U}}$ в течение $t = {{t}}$. Какую энергию $W$ он израсходует? Ответ дайте в киловатт-часах.
picture:
  file: heater-energy.svg
  alt: {en: A heater of resistance R across a supply U, ru: "Обогреватель сопротивлением R, включённый в сеть напряжением U"}
quantities:
  U: {about: {en: the mains voltage, ru: напряжение сети}, unit: V, aliases: [V]}
  R: {about: {en: the resistance, ru: сопротивление}, unit: Ω}
  t: {about: {en: the running time, ru: время работы}, unit: h}
  I: {about: {en: the current, ru: сила тока}, unit: A}
  P: {about: {en: the power, ru: мощность}, unit: W}
  W: {about: {en: the energy used, ru: израсходованная энергия}, unit: kWh, aliases: [E, A]}
given:
  U: {one_of: [220, 230]}
  R: {one_of: [25, 32, 40, 50]}
  t: {from: 2.5, to: 7.5, step: 1}
find: W
formulas:
  ohm:
    formula: I = U/R
    about: {en: Ohm's law, ru: закон Ома}
    hints: [{en: What decides the current in the heater?, ru: От чего зависит сила тока в обогревателе?}]
  power:
    formula: P = U*I
    about: {en: electric power, ru: мощность тока}
    hints: [{en: "A volt is a joule per coulomb, and an ampere a coulomb per second.", ru: "Вольт — это джоуль на кулон, а ампер — кулон в секунду."}]
  joule:
    formula: P = U^2/R
    about: {en: Joule's law, ru: закон Джоуля — Ленца}
    hints: [{en: You can find the power without finding the current., ru: "Мощность можно найти, не вычисляя силу тока."}]
  energy:
    formula: W = P*t
    about: {en: energy from power, ru: работа тока}
    hints: [{en: The name of the unit in the question is a clue., ru: Подсказка — в самом названии единицы «киловатт-час».}]
mistakes:
  - instead_of: joule
    formula: P = U^2*R
    message: {en: At the same voltage a greater resistance gives less current and less power., ru: "При том же напряжении чем больше сопротивление, тем меньше ток и мощность."}
  - instead_of: energy
    formula: W = P/t
    message: {en: "The longer the heater runs, the more energy it uses.", ru: "Чем дольше работает обогреватель, тем больше энергии он расходует."}
tests:
  - name: in kilowatts and hours
    steps: |
      P = 230^2/25 = 2116 W = 2.116 kW  => correct joule
      W = 2.116*4.5 = 9.52 kWh          => correct energy progress=1 solved
  - name: in joules, through the current
    steps: |
      I = 230/25 = 9,2 А            => correct ohm
      t = 4,5·3600 = 16200 с        => correct -
      W = 230·9,2·16200 = 34,3 МДж  => correct power energy progress=1
      W = 34,3/3,6 = 9,53 кВт·ч     => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      W = I^2 R t  => correct progress=1
      W = P/t      => incorrect code=mistake
      W = 9.52 kW  => incorrect
