statement: The solubility product of PbI2 is {{K_sp}}. Find its molar solubility.
quantities: {K_sp: , s: {unit: mol/L, about: the solubility}, '[Pb2+]': {unit: mol/L}, '[I-]': {unit: mol/L}}
given: {K_sp: 1.4e-8}
find: s
formulas:
  product: K_sp = [Pb2+][I-]^2
  lead: '[Pb2+] = s'
  iodide: '[I-] = 2s'
