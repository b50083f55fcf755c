quantities: {f: {unit: m}, P: {unit: 1/m}}
given: {f: 0.12}
find: P
formulas: {power: P = 1/f}
statement: Find the power of a lens of focal length {{f}}.
