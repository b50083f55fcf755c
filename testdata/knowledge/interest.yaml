title: A formula that the statement supplies
statement: Use $A = P(1 + r)^n$ to find what {{P}} grows to at a rate of {{r}} in {{n}} years.
quantities: {A: , P: , r: , n: }
given: {P: 1200, r: 0.05, n: 3}
find: A
formulas:
  growth: A = P*(1 + r)^n
