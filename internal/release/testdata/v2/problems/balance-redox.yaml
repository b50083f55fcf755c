title: {en: Permanganate and iron, ru: Перманганат и железо}
topic: chemistry
task: balance MnO4^- + Fe^2+ -> Mn^2+ + Fe^3+ in acid
hints:
  - en: Add water for the oxygen, and hydrogen ions for the hydrogen. Then see to the charge.
    ru: Кислород уравняйте водой, водород — ионами водорода. Затем займитесь зарядами.
tests:
  - name: by half-reactions
    steps: |
      MnO4- + 8H+ + 5e- -> Mn2+ + 4H2O               => correct code=aside
      Fe2+ - 2e- -> Fe3+                             => incorrect
      MnO4- + 5Fe2+ + 8H+ -> Mn2+ + 5Fe3+ + 4H2O     => correct solved score=1
