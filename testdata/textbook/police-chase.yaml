title: Police chase
statement: "A car passes at {{u}} a police car, which starts from {{v_0}} with {{a}}. Find where it catches up and its speed then."
quantities:
  "u": {about: speed of the car, unit: "m/s"}
  "v_0": {about: police initial speed, unit: "m/s"}
  "a": {about: police acceleration, unit: "m/s^2"}
  "t": {about: time, unit: "s", where: "t > 0"}
  "s": {about: distance, unit: "m"}
  "v": {about: police final speed, unit: "m/s", where: "v > 0"}
given:
  u: 99 km/h
  v_0: 0 m/s
  a: 3.2 m/s^2
find: [s, v]
formulas:
  car: "s = u*t"
  police: "s = v_0*t + a*t^2/2"
  speed: "v = v_0 + a*t"
  timeless: "v^2 = v_0^2 + 2*a*s"
