statement: >-
  A train goes {{s_1}} in {{t_1}} and then {{s_2}} in {{t_2}}. Find the average speed.
quantities:
  's_1': {about: 'the first distance', unit: 'km'}
  's_2': {about: 'the second distance', unit: 'km'}
  't_1': {about: 'the first time', unit: 'h'}
  't_2': {about: 'the second time', unit: 'h'}
  'v_av': {about: 'the average speed', unit: 'km/h'}
given:
  s_1: 120 km
  s_2: 210 km
  t_1: 2 h
  t_2: 3 h
find: [v_av]
formulas:
  f0: 'v_av = (s_1+s_2)/(t_1+t_2)'
