statement: An ultrasound beam has a level of {{beta}}. Find its intensity.
quantities:
  beta: {about: 'has a level of …', unit: dB}
  I_0: {about: the intensity, unit: W/m^2}
  I: {about: the intensity, unit: W/m^2}
given:
  beta: 148 dB
  I_0: (10^(-12)) W/m^2
find: I
formulas:
  f1: beta = 10*log_10(I/I_0)
