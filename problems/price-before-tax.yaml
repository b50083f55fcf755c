title: {en: The price before tax, ru: Цена без налога}
topic: numbers
statement:
  en: With a tax of $p = {{p}}$ added, a bicycle costs $S = {{S}}$ coins. Find its price $P$ before the tax.
  ru: Вместе с налогом в $p = {{p}}$ велосипед стоит $S = {{S}}$ монет. Найдите его цену $P$ без налога.
quantities:
  S: {en: the price with the tax, ru: цена с налогом}
  p: {about: {en: the percentage, ru: доля в процентах}, unit: '%'}
  k: {en: the multiplier, ru: множитель}
  P: {en: the price before the tax, ru: цена без налога}
given:
  S: {from: 330, to: 870, step: 30}
  p: {one_of: [20, 25]}
find: P
formulas:
  multiplier:
    formula: k = 1 + p
    about: {en: a percentage as a multiplier, ru: проценты как множитель}
    hints: [{en: "The old price is 100%. How many per cent is the new one?", ru: "Цена без налога — это 100%. Сколько процентов составляет цена с налогом?"}]
  price:
    formula: S = k*P
    about: {en: undoing a percentage change, ru: число по результату изменения}
    hints: [{en: The tax was reckoned on the price that you seek., ru: "Налог начислили на ту цену, которую нужно найти."}]
mistakes:
  - instead_of: price
    formula: P = S*(1 - p)
    message: {en: That takes the percentage of the new price. The tax was a share of the old one., ru: "Здесь проценты взяты от новой цены, а налог считали от прежней."}
tests:
  - name: step by step
    steps: |
      k = 1 + 20/100 = 1.2  => correct multiplier
      P = 450/1.2 = 375     => correct price solved
  - name: first steps, right and wrong
    each: true
    steps: |
      1.2 P = 450           => correct
      P = 450*100/120       => correct multiplier price
      P = 450*(1 - 20/100)  => incorrect code=mistake
      P = 450*0.8           => incorrect
