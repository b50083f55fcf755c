quantities: {l: {unit: cm}, w: {unit: cm}, h: {unit: cm}, V: {unit: L}}
given: {l: 80, w: 50, h: 40}
find: V
formulas: {box: V = l*w*h}
statement: A tank is {{l}} by {{w}} by {{h}}. How many litres does it hold?
