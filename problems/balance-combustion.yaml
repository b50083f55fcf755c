title: {en: Burning butane, ru: Горение бутана}
topic: chemistry
task: balance C4H10 + O2 -> CO2 + H2O
hints:
  - en: Carbon and hydrogen are each in one formula on either side. Start with them.
    ru: Углерод и водород входят в одну формулу с каждой стороны. Начните с них.
tests:
  - name: by way of a half
    steps: |
      C4H10 + O2 -> 4CO2 + 5H2O        => correct balance-element unsolved
      C4H10 + O13 -> 4CO2 + 5H2O       => incorrect code=changed-formula
      C4H10 + 13/2 O2 -> 4CO2 + 5H2O   => correct unsolved
      2C4H10 + 13O2 -> 8CO2 + 10H2O    => correct whole-coefficients solved score=1
