title: {en: Waves at a buoy, ru: Волны у буя}
topic: waves
statement:
  en: A buoy bobs $N = {{N}}$ times in $t = {{t}}$. The crests of the waves are $\lambda = {{lambda}}$ apart. Find the speed $v$ of the waves.
  ru: Буй совершает $N = {{N}}$ колебаний за $t = {{t}}$. Расстояние между соседними гребнями волн $\lambda = {{lambda}}$. Найдите скорость волн $v$.
quantities:
  N: {en: the number of oscillations, ru: число колебаний}
  t: {about: {en: the time, ru: время}, unit: s}
  lambda: {about: {en: the wavelength, ru: длина волны}, unit: m}
  f: {about: {en: the frequency, ru: частота}, unit: Hz, aliases: [ν]}
  v: {about: {en: the speed of the waves, ru: скорость волн}, unit: m/s}
given:
  N: {one_of: [12, 14, 18]}
  t: {one_of: [40, 50]}
  lambda: {one_of: [7.5, 11, 13]}
find: v
formulas:
  count:
    formula: f = N/t
    about: {en: the definition of frequency, ru: определение частоты}
    hints: [{en: "How many oscillations are there in one second?", ru: "Сколько колебаний происходит за одну секунду?"}]
  wave:
    formula: v = f*lambda
    about: {en: the wave equation, ru: скорость волны}
    hints: [{en: In one oscillation the wave moves on by one wavelength., ru: За одно колебание волна проходит одну длину волны.}]
mistakes:
  - instead_of: count
    formula: f = t/N
    message: {en: "That is the time of one oscillation, the period.", ru: "Это время одного колебания, то есть период."}
tests:
  - name: step by step
    steps: |
      f = 12/40 = 0.3 Hz          => correct count
      v = f λ = 0.3*11 = 3.3 m/s  => correct wave solved
  - name: first steps, right and wrong
    each: true
    steps: |
      v = λ N/t  => correct count wave
      T = t/N    => correct
      f = 40/12  => incorrect code=mistake
