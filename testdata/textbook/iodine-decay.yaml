title: Decay of iodine-131
statement: A sample of activity {{A_0}} has half-life {{T}}. Find its activity after {{t}} and the number of nuclei at first.
quantities:
  A_0: {about: first activity, unit: MBq}
  A: {about: last activity, unit: MBq}
  T: {about: half-life, unit: day, aliases: ["T_{1/2}"]}
  t: {about: time, unit: day}
  lambda: {about: decay constant, unit: 1/s}
  N_0: {about: nuclei at first, unit: "1"}
given: {A_0: 640 MBq, T: 8.02 day, t: 20 day}
find: [A, N_0]
formulas:
  constant: "lambda = ln(2)/T"
  decay: "A = A_0*exp(-lambda*t)"
  activity: "A_0 = lambda*N_0"
