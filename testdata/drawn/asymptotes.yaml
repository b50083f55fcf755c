statement: Find the asymptotes of $f(x) = (3x^3 + 1)/(x^3 - 8)$.
parts:
  - {ask: The vertical one., task: solve x^3 - 8 = 0}
  - {ask: The horizontal one., task: 'evaluate lim_{x->inf} (3x^3 + 1)/(x^3 - 8)'}
