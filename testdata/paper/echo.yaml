title: The depth of the sea
statement: A ship's sonar sends a pulse of frequency {{f}} and wavelength {{lambda}}. The echo from the sea bed returns after {{t}}. How deep is the sea?
quantities:
  f: {about: the frequency, unit: kHz}
  lambda: {about: the wavelength, unit: cm}
  t: {about: the time until the echo, unit: s}
  c: {about: the speed of sound in water, unit: m/s}
  h: {about: the depth of the sea, unit: m}
given: {f: 37 kHz, lambda: 4.1 cm, t: 0.86 s}
find: h
formulas:
  wave: c = f*lambda
  echo: 2*h = c*t
