title: A fall, by kinematics alone
statement: A stone falls {{h}} from rest. Use the equations of motion to find its speed.
quantities:
  h: {about: the height, unit: m}
  g: {about: the acceleration of free fall, unit: m/s^2}
  t: {about: the time of the fall, unit: s, where: t > 0}
  v: {about: the final speed, unit: m/s}
given: {h: 31 m, g: 9.8 m/s^2}
find: v
closed: true
formulas:
  fall: {law: free-fall-height}
  speed: {law: speed-from-rest, with: {a: g}}
score: {free_errors: 1, error_cost: 20%}
