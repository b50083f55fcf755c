quantities: {R_1: {unit: Ω}, R_2: {unit: Ω}, R_3: {unit: Ω}, R_p: {unit: Ω}, R: {unit: Ω}}
given: {R_1: 5, R_2: 6, R_3: 12}
find: R
formulas: {parallel: 1/R_p = 1/R_2 + 1/R_3, series: R = R_1 + R_p}
statement: A resistor of {{R_1}} is in series with {{R_2}} and {{R_3}} in parallel. Find the resistance.
