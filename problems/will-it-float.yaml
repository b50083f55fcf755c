title: {en: Will it float?, ru: Утонет или нет?}
topic: mechanics
statement:
  en: A solid block has a mass of {{m}} and a volume of {{V}}. Water has a density of {{rho_w}}.
  ru: Сплошной брусок имеет массу {{m}} и объём {{V}}. Плотность воды {{rho_w}}.
quantities:
  m: {about: {en: the mass of the block, ru: масса бруска}, unit: g}
  V: {about: {en: its volume, ru: его объём}, unit: cm^3}
  rho: {about: {en: its density, ru: его плотность}, unit: g/cm^3, where: abs(rho - rho_w) > 0.05rho_w}
  rho_w: {about: {en: the density of water, ru: плотность воды}, unit: g/cm^3}
given:
  m: {from: 120, to: 360, step: 20}
  V: {one_of: [200, 250]}
  rho_w: 1
formulas:
  density: {formula: rho = m/V, about: {en: density, ru: плотность}}
mistakes:
  - instead_of: density
    formula: rho = V/m
    message: {en: Density is the mass in each unit of volume., ru: Плотность — это масса единицы объёма.}
parts:
  - {ask: {en: Find the density of the block., ru: Найдите плотность бруска.}, find: rho, marks: 2}
  - ask: {en: What does it do in water?, ru: Что будет с ним в воде?}
    choice:
      - {text: {en: It floats., ru: Он будет плавать на поверхности.}, right: rho < rho_w}
      - {text: {en: It sinks., ru: Он утонет.}, right: rho > rho_w}
      - text: {en: It hangs at any depth., ru: Он зависнет на любой глубине.}
        message: {en: That takes exactly the density of water., ru: Для этого нужна в точности плотность воды.}
  - ask: {en: The block is sawn in half. What is the density of each half?, ru: Брусок распилили пополам. Какова плотность каждой половины?}
    choice:
      - {text: {en: The same as before, ru: Прежняя}, right: true}
      - text: {en: Half of what it was, ru: Вдвое меньше}
        message: {en: The volume is halved as well as the mass., ru: 'Вдвое уменьшилась не только масса, но и объём.'}
      - text: {en: Twice what it was, ru: Вдвое больше}
        message: {en: The mass is halved as well as the volume., ru: 'Вдвое уменьшился не только объём, но и масса.'}
      - text: {en: It depends on the direction of the cut, ru: Зависит от направления распила}
        message: {en: Both halves are of the same material., ru: Обе половины из одного и того же вещества.}
        last: true
tests:
  - name: all three parts
    steps: |
      rho = m/V = 180/200 = 0.9 g/cm^3 => correct density
      b) It floats                     => correct
      c) The same as before            => correct solved score=1
  - name: the density upside down
    steps: |
      rho = V/m          => incorrect code=mistake
      rho = 200/180 = 1.11 => incorrect
      b) It sinks        => incorrect code=follow-through score>=0.125
