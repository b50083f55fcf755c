statement: Get a series for $\ln\frac{1+x}{1-x}$ from those of $\ln(1 \pm x)$.
quantities:
  N: {about: the number of terms, least: 'abs(ln 3 - 2 sum((1/2)^(2n+1)/(2n + 1), n, 0, N - 1)) < 0.001'}
parts:
  - task: find the Maclaurin series of ln((1 + x)/(1 - x))
  - {ask: 'At $x = 1/2$, how many terms give $\ln 3$ within 0.001?', find: N}
