title: {en: Speed} # warning:translation
statement:
  en: A car goes {{s}} in $\frac{{{t}}}{1}$ at $v_{0$. # fault:latex
  ru: Машина проехала {{s}}.
quantities:
  s: the distance # warning:translation
  t: $t_{\max}$
  v: {latex: \vek v} # warning:latex
  extra:
given:
  s: {from: 50, to: 90}
  t: {one_of: [3, 7]} # fault:hidden-given
  extra: {from: 2, to: 9}
find: v
formulas: {speed: v = s/t}
