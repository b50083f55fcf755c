# Shapes and comments that the bank does not have.
title: Только по-русски
statement: |
  First line: with a colon.

      indented, with $\nu$ and "quotes"
picture: {svg: '<svg xmlns="http://www.w3.org/2000/svg"/>', alt: Nothing}
quantities:
  # about the distance
  'p(a,b)': {about: 'distance, in metres', where: ['p(a,b) > 0', 'p(a,b) < 9']} # lint: allow coincidence
  '|c|':
  r: {components: [[r_1, r_2]]}
  u: {components: [u_1]}
  w: null
given:
  r: [[1, 2]]
  u: ['1,5']
  w: {one_of: ['2,5']}
  '|c|': {one_of: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
find: ['p(a,b)', '|c|']
formulas:
  # the first
  one: {formula: '|c| = 1', hints: ['Think', 'again'], weight: 1/3} # beside it
tolerance: 0
score: {answer: 1/7}
tests:
  - steps: |
      a => b => correct|unsupported - progress=1/3
      # among the steps
      ??
