statement: A stone is thrown straight down from a bridge at 12.0 m/s. Taking up as positive, find its displacement and velocity after {{t}}. Take $g = {{g}}$.
quantities:
  v_0: {about: the initial speed, unit: m/s}
  t: {about: the time, unit: s}
  g: {about: the acceleration of free fall, unit: m/s^2}
  y: {about: the height, unit: m}
  v: {about: the final speed, unit: m/s}
given:
  v_0: -12.0 m/s
  t: 1.50 s
  g: 9.80 m/s^2
parts:
  - {ask: 'Find $y$.', find: y}
  - {ask: 'Find $v$.', find: v}
formulas:
  thrown-up-height: {formula: y = v_0*t - g*t^2/2, about: height of a body thrown upwards}
  thrown-up-speed: {formula: v = v_0 - g*t, about: speed of a body thrown upwards}
