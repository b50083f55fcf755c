$schema: problem.schema.json
title: Primes
statement: Which of these are prime?
picture: {svg: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>', alt: A sieve}
choice:
  options:
    - {text: 2, right: true}
    - {text: 9, message: It is a square.}
    - {text: 13, right: true}
    - {text: None of these, last: true}
  several: true
  hints: [Try dividing by 3.]
