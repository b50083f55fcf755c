title: Work of a force
statement: A force {{F}} N moves a body from {{A}} to {{B}}. Find the work.
quantities:
  F: {about: force, components: [F_x, F_y, F_z], unit: N}
  A: {about: start, components: [x_A, y_A, z_A], unit: m}
  B: {about: end, components: [x_B, y_B, z_B], unit: m}
  d: {about: displacement, components: [d_x, d_y, d_z], unit: m}
  W: {about: work, unit: J}
given: {F: [3, -2, 5], A: [1, 0, 2], B: [8, 4, 11]}
find: W
formulas: {disp: d = B - A, work: "W = dot(F, d)"}
