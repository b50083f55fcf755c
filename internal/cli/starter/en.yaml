# yaml-language-server: $schema=problem.schema.json
#
# This problem works as it is. Turn it into yours, a section at a time, and run
# "steptrace lint" on the file after each change.

title: Braking distance

# Markdown, with LaTeX between dollar signs. {{v}} shows the value of the given v.
statement: >-
  A car moving at {{v}} brakes with a steady deceleration of {{a}}.
  How far does it go before it stops?

# Every name that a student may write. Leave out the units in pure mathematics.
# A vector:       b: {about: the vector b, components: [b_1, b_2]}
# One root only:  x: {about: the side, where: x > 0}
quantities:
  v: {about: the speed before braking, unit: m/s}
  a: {about: the deceleration, unit: m/s^2}
  t: {about: the braking time, unit: s}
  s: {about: the braking distance, unit: m}

# A fixed value (v: 72 km/h), a choice or a range. Each seed draws its own variant.
given:
  v: {one_of: [54 km/h, 72 km/h, 90 km/h]}
  a: {from: 5.5, to: 7, step: 0.5}

find: s

# The laws that a solution may use, each under a name of your choice. They work in any
# direction, and the ways to the answer are found for you: here there are several.
formulas:
  stopping:
    formula: v = a*t
    hints: [The car loses the same speed every second until none is left.]
  average-speed:
    formula: s = v*t/2
    hints: [What is the average speed while the car brakes?]
  without-time: v^2 = 2*a*s

# Optional: what students often write instead, and what to tell them.
mistakes:
  - instead_of: average-speed
    formula: s = v*t
    message: That would be the distance at a steady speed, but the car is slowing down.

# Optional: steps, and what you expect to be said of them. "steptrace lint" plays them.
tests:
  - name: by the braking time
    steps: |
      t = v/a   => correct stopping
      s = v*t   => incorrect code=mistake
      s = v*t/2 => correct average-speed progress=1
