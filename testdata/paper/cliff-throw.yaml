statement: >-
  A ball is thrown up at {{v_0}} from a cliff {{h}} high. Find the time to reach the ground.
quantities:
  'v_0': {about: 'the initial speed', unit: 'm/s'}
  'h': {about: 'the height of the cliff', unit: 'm'}
  'g': {about: 'the acceleration of free fall', unit: 'm/s^2'}
  't_f': {about: 'the time of flight', unit: 's'}
given:
  v_0: 15 m/s
  h: 40 m
  g: 9.8 m/s^2
find: [t_f]
formulas:
  f0: 't_f = (sqrt(v_0^2+2*g*h)+v_0)/g'
