title: {en: There and back, ru: Туда и обратно}
topic: calculus
statement:
  en: A trolley runs along a rail with velocity $v(t) = {{v}}$ m/s after $t$ seconds. Find its displacement $s$ and the distance $D$ that it covers in the first {{T}}.
  ru: Тележка движется по рельсу со скоростью $v(t) = {{v}}$ м/с, где $t$ — время в секундах. Найдите её перемещение $s$ и пройденный путь $D$ за первые {{T}}.
quantities:
  t: {about: {en: the time, ru: время}, unit: s}
  v: {about: {en: the velocity, ru: скорость}, of: t, is: p - 2t, unit: m/s}
  p: {en: the initial velocity in m/s, ru: начальная скорость в м/с}
  T: {about: {en: the whole time, ru: всё время движения}, unit: s}
  s: {about: {en: the displacement, ru: перемещение}, unit: m}
  D: {about: {en: the distance covered, ru: пройденный путь}, unit: m}
given:
  p: {one_of: [10, 12]}
  T: {one_of: [7, 8, 13, 14]}
find: [s, D]
formulas:
  displacement:
    formula: s = ∫_0^T v dt
    about: {en: displacement as an integral, ru: перемещение как интеграл}
    hints: [{en: In each moment the trolley moves by its velocity times that moment., ru: За малое время тележка смещается на произведение скорости и этого времени.}]
  distance:
    formula: D = ∫_0^T |v| dt
    about: {en: distance as an integral, ru: путь как интеграл}
    hints: [{en: The way back adds to the distance too. When does the trolley turn?, ru: Обратный ход тоже входит в путь. Когда тележка поворачивает?}]
mistakes:
  - instead_of: distance
    formula: D = ∫_0^T v dt
    message:
      en: That is the displacement. The trolley turns back on the way.
      ru: Это перемещение. По дороге тележка поворачивает назад.
tests:
  - name: cut at the turn
    steps: |
      s = ∫_0^7 (12 - 2t) dt = [12t - t^2]_0^7 = 35 m   => correct
      12 - 2t = 0                                       => correct
      t = 6                                             => correct
      D = ∫_0^6 (12 - 2t) dt - ∫_6^7 (12 - 2t) dt       => correct
      = [12t - t^2]_0^6 - [12t - t^2]_6^7               => correct
      = 36 + 1 = 37 m                                   => correct solved score=1
  - name: each stretch by itself
    steps: |
      v = 0 when t = 6                            => correct
      ∫_0^6 v dt = [12t - t^2]_0^6 = 36           => correct
      ∫_6^7 v dt = [12t - t^2]_6^7 = -1           => correct
      s = 36 - 1 = 35 m                           => correct
      D = 36 + 1 = 37 m                           => correct solved score=1
  - name: first steps
    each: true
    steps: |
      D = ∫_0^7 v dt  => incorrect code=mistake
      D = 37 m        => unsupported progress=0
      s = v T         => incorrect
