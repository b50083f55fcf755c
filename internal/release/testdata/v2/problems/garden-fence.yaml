title: {en: A fenced garden, ru: Огород за забором}
topic: equations
statement:
  en: A rectangular garden is $x$ metres wide and {{k}} metres longer than that. The fence around it is {{P}} metres long.
  ru: Ширина прямоугольного огорода $x$ м, а длина на {{k}} м больше. Длина забора вокруг него {{P}} м.
quantities:
  x: {about: {en: the width, ru: ширина}, integer: true}
given:
  k: {from: 3, to: 9}
  P: {from: 40, to: 70, step: 2}
  B: {from: 150, to: 200, step: 10}
formulas:
  width: x = (P - 2k)/4
  area: S = x*(x + k)
parts:
  - ask: {en: Find its width., ru: Найдите его ширину.}
    task: solve 2x + 2(x + k) = P
    gives: x
    marks: 2
  - ask: {en: 'What is its area, in square metres?', ru: Какова его площадь в квадратных метрах?}
    answer:
      formula: S
      wrong:
        - {formula: x^2, message: {en: The garden is not a square., ru: Огород не квадратный.}}
        - {formula: x*k, message: {en: 'The length is the width plus {{k}}.', ru: 'Длина — это ширина плюс {{k}}.'}}
  - ask:
      en: A bag of seed covers {{B}} square metres. Is one bag enough?
      ru: Мешка семян хватает на {{B}} квадратных метров. Хватит ли одного мешка?
    choice:
      - {text: {en: One bag is enough., ru: Одного мешка хватит.}, right: S <= B}
      - {text: {en: One bag is too little., ru: Одного мешка мало.}, right: S > B}
tests:
  - name: all three parts
    steps: |
      4x + 8 = 56                => correct
      4x = 48                    => correct
      x = 12                     => correct progress=0.5
      b) 12*16 = 192             => correct
      c) One bag is too little.  => correct solved score=1
  - name: a slip in the width, rightly carried on
    steps: |
      4x + 16 = 56          => incorrect
      4x = 40               => incorrect code=follow-through
      x = 10                => incorrect code=follow-through
      b) 100                => incorrect code=mistake
      b) 140                => incorrect code=follow-through
      c) One bag is enough. => incorrect code=follow-through score>=0.25
