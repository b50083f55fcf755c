title: {en: A pendulum, ru: Маятник}
topic: waves
statement:
  en: A small bob swings on a thread of length $l = {{l}}$. Find the frequency $f$ of its swings. Take $g = {{g}}$.
  ru: Небольшой груз качается на нити длиной $l = {{l}}$. Найдите частоту колебаний $f$. Примите $g = {{g}}$.
quantities:
  l: {about: {en: the length of the thread, ru: длина нити}, unit: m, aliases: [L]}
  g: {about: {en: the acceleration of free fall, ru: ускорение свободного падения}, unit: m/s^2}
  T: {about: {en: the period, ru: период}, unit: s}
  f: {about: {en: the frequency, ru: частота}, unit: Hz, aliases: [ν]}
given:
  l: {from: 1.2, to: 3.6, step: 0.2}
  g: 9.8
find: f
formulas:
  period:
    formula: T = 2*pi*sqrt(l/g)
    about: {en: the period of a pendulum, ru: период маятника}
    hints: [{en: The time of one swing depends only on the length and on gravity., ru: Время одного колебания зависит только от длины нити и от тяготения.}]
  frequency:
    formula: f = 1/T
    about: {en: frequency and period, ru: частота и период}
    hints: [{en: "How many swings fit in one second?", ru: "Сколько колебаний происходит за одну секунду?"}]
mistakes:
  - instead_of: period
    formula: T = 2*pi*sqrt(g/l)
    message: {en: A longer pendulum swings more slowly., ru: "Чем длиннее маятник, тем медленнее он качается."}
tests:
  - name: step by step
    steps: |
      T = 2 pi sqrt(1.8/9.8) = 2.69 s  => correct period
      f = 1/T = 0.37 Hz                => correct frequency solved
  - name: first steps, right and wrong
    each: true
    steps: |
      f = 1/(2 pi) sqrt(g/l)  => correct period frequency
      T = 2 pi sqrt(9.8/1.8)  => incorrect code=mistake
