title: {en: A price in a sale, ru: Цена со скидкой}
topic: numbers
statement:
  en: A coat costs $P = {{P}}$ coins. In a sale its price is cut by $p = {{p}}$. Find the sale price $S$.
  ru: Пальто стоит $P = {{P}}$ монет. На распродаже цену снизили на $p = {{p}}$. Найдите новую цену $S$.
quantities:
  P: {en: the old price, ru: прежняя цена}
  p: {about: {en: the percentage, ru: доля в процентах}, unit: '%'}
  D: {en: the discount, ru: скидка}
  S: {en: the sale price, ru: новая цена}
given:
  P: {from: 120, to: 480, step: 20}
  p: {one_of: [15, 30, 35, 45]}
find: S
formulas:
  discount:
    formula: D = P*p
    about: {en: a percentage of an amount, ru: проценты от числа}
    hints: [{en: One per cent is a hundredth of the old price., ru: Один процент — это сотая часть прежней цены.}]
  price:
    formula: S = P - D
    about: {en: a price after a discount, ru: цена после скидки}
    hints: [{en: The discount comes off the old price., ru: Скидку вычитают из прежней цены.}]
mistakes:
  - instead_of: price
    formula: S = P - 100*p
    message: {en: "A per cent is a share of the price, and not one coin.", ru: "Процент — это доля цены, а не одна монета."}
  - instead_of: price
    formula: S = D
    message: {en: "That is the discount. What is left to pay?", ru: "Это размер скидки. А сколько осталось заплатить?"}
tests:
  - name: step by step
    steps: |
      D = 200*15/100 = 30  => correct discount
      S = 200 - 30 = 170   => correct price solved
  - name: first steps, right and wrong
    each: true
    steps: |
      S = 200*(1 - 0.15) = 170  => correct solved
      S = 200*0.85 = 170        => correct solved
      D = 15%*200 = 30          => correct discount
      200*0.15 = 30             => correct discount
      S = 200 - 15              => incorrect code=mistake
      S = 170                   => unsupported
