title: {en: A cyclist speeds up, ru: Велосипедист разгоняется}
topic: mechanics
statement:
  en: A cyclist speeds up evenly from $u = {{u}}$ to $v = {{v}}$ in $t = {{t}}$. Find the acceleration $a$ and the distance $s$ covered.
  ru: Велосипедист равноускоренно разгоняется от $u = {{u}}$ до $v = {{v}}$ за $t = {{t}}$. Найдите ускорение $a$ и пройденный путь $s$.
quantities:
  u: {about: {en: the initial speed, ru: начальная скорость}, unit: m/s, aliases: [v_0]}
  v: {about: {en: the final speed, ru: конечная скорость}, unit: m/s}
  t: {about: {en: the time, ru: время}, unit: s}
  a: {about: {en: the acceleration, ru: ускорение}, unit: m/s^2}
  s: {about: {en: the distance, ru: путь}, unit: m}
given:
  u: {one_of: [3, 5]}
  v: {one_of: [9, 11, 12]}
  t: {one_of: [8, 10, 20]}
find: [a, s]
formulas:
  speed:
    formula: v = u + a*t
    about: {en: the definition of acceleration, ru: определение ускорения}
    hints: [{en: "How much speed is gained each second?", ru: "На сколько скорость растёт за каждую секунду?"}]
  position:
    formula: s = u*t + a*t^2/2
    about: {en: distance at a steady acceleration, ru: путь при равноускоренном движении}
    hints: [{en: "The cyclist goes farther than at the initial speed alone. By how much?", ru: "Велосипедист проедет больше, чем с одной лишь начальной скоростью. На сколько?"}]
  mean:
    formula: s = (u + v)*t/2
    about: {en: distance from the mean speed, ru: путь через среднюю скорость}
    hints: [{en: "The speed grows evenly. What is its mean?", ru: "Скорость растёт равномерно. Чему равна средняя скорость?"}]
mistakes:
  - instead_of: speed
    formula: v = a*t
    message: {en: The cyclist does not start from rest., ru: Велосипедист разгоняется не с места.}
  - instead_of: mean
    formula: s = v*t
    message: {en: The final speed is reached only at the end., ru: Конечная скорость достигается лишь в самом конце.}
tests:
  - name: step by step
    steps: |
      a = (12 - 5)/10 = 0.7 m/s^2  => correct speed
      s = (5 + 12)/2*10 = 85 m     => correct mean solved
  - name: first steps, right and wrong
    each: true
    steps: |
      s = u t + a t^2/2  => correct position
      v^2 = u^2 + 2 a s  => correct
      a = v/t            => incorrect code=mistake
      s = 12*10          => incorrect code=mistake
