# Every text here looks like markup, and must stay text.
title: <img src=x class=injected>
topic: '"><b class=injected>'
statement: <b class=injected>Find</b> $y$. $\htmlClass{injected}{x}$ $\href{https://a.test/}{x}$ ![a](https://a.test/a.png)
quantities:
  x: <b class=injected>given</b>
  y: <b class=injected>sought</b>
given: {x: 3}
find: y
formulas:
  double: {formula: y = 2x, about: <b class=injected>doubling</b>, hints: [<b class=injected>Double it.</b>]}
