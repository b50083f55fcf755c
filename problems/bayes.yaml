title: {en: Two machines and a faulty part, ru: Два станка и бракованная деталь}
topic: statistics
statement:
  en: >-
    A part comes from machine $A$ with probability $P(A) = {{P(A)}}$, and otherwise from machine $B$.
    It is faulty (event $F$) with probability $P(F|A) = {{P(F|A)}}$ or $P(F|B) = {{P(F|B)}}$.
    A part turns out to be faulty. Find the probability $P(A|F)$ that machine $A$ made it.
  ru: >-
    С вероятностью $P(A) = {{P(A)}}$ деталь изготовлена на станке $A$, иначе — на станке $B$.
    Вероятности брака (событие $F$) равны $P(F|A) = {{P(F|A)}}$ и $P(F|B) = {{P(F|B)}}$.
    Деталь оказалась бракованной. Найдите вероятность $P(A|F)$ того, что она со станка $A$.
quantities:
  P(A): {en: the share of machine A, ru: доля деталей со станка A}
  P(B): {en: the share of machine B, ru: доля деталей со станка B}
  P(F|A): {en: the probability of a fault on A, ru: вероятность брака на станке A}
  P(F|B): {en: the probability of a fault on B, ru: вероятность брака на станке B}
  P(F): {en: the total probability of a fault, ru: полная вероятность брака}
  P(A|F): {en: the probability that a faulty part is from A, ru: вероятность станка A при условии брака}
given:
  P(A): {one_of: [0.6, 0.7, 0.8]}
  P(F|A): {one_of: [0.01, 0.02, 0.03]}
  P(F|B): {one_of: [0.05, 0.07, 0.08]}
find: P(A|F)
formulas:
  other:
    formula: P(B) = 1 - P(A)
    about: {en: the opposite event, ru: вероятность противоположного события}
    hints:
      - en: Every part comes from one of the two machines.
        ru: Каждая деталь изготовлена на одном из двух станков.
  total:
    formula: P(F) = P(A)*P(F|A) + P(B)*P(F|B)
    about: {en: the law of total probability, ru: формула полной вероятности}
    hints:
      - en: Draw a tree with the machine first and the fault second. Which branches end in a fault?
        ru: Нарисуйте дерево, где сначала выбирается станок, а потом исход. Какие ветви ведут к браку?
  bayes:
    formula: P(A|F) = P(A)*P(F|A)/P(F)
    about: {en: Bayes' theorem, ru: формула Байеса}
    hints:
      - en: Think only of the faulty parts. What share of them came from A?
        ru: Рассмотрите только бракованные детали. Какая их доля пришла со станка A?
mistakes:
  - instead_of: total
    formula: P(F) = P(F|A) + P(F|B)
    message:
      en: Each machine makes only a share of the parts. Weigh each probability by that share.
      ru: Каждый станок делает лишь часть деталей. Учтите эти доли.
  - instead_of: bayes
    formula: P(A|F) = P(A)*P(F|A)
    message:
      en: That is the share among all parts, but we already know that this one is faulty.
      ru: Это доля среди всех деталей, а мы уже знаем, что деталь бракованная.
tests:
  - name: by total probability
    steps: |
      P(B) = 1 - 0.6 = 0.4                => correct other
      P(F) = 0.6*0.03 + 0.4*0.07 = 0.046  => correct total
      P(A|F) = 0.018/0.046 ≈ 0.39         => correct progress=1 solved
  - name: first steps
    each: true
    steps: |
      P(A|F) P(F) = P(F|A) P(A)                => correct bayes
      P(A|F) = 0.6*0.03/(0.6*0.03 + 0.4*0.07)  => correct progress=1
      P(A|F) = 9/23                            => unsupported solved
      P(F) = 0.03 + 0.07                       => incorrect code=mistake
