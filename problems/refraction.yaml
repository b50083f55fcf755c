title: {en: A ray enters glass, ru: Луч входит в стекло}
topic: optics
statement:
  en: A ray passes from air into glass of refractive index $n = {{n}}$. Its angle of incidence is $\alpha = {{alpha}}$. Find the angle of refraction $\beta$.
  ru: Луч переходит из воздуха в стекло с показателем преломления $n = {{n}}$. Угол падения $\alpha = {{alpha}}$. Найдите угол преломления $\beta$.
quantities:
  n: {en: the refractive index, ru: показатель преломления}
  alpha: {about: {en: the angle of incidence, ru: угол падения}, unit: °, aliases: [i]}
  beta: {about: {en: the angle of refraction, ru: угол преломления}, unit: °, aliases: [r], where: 0 < beta < 90°}
given:
  n: {one_of: [1.5, 1.6, 1.7]}
  alpha: {one_of: [40, 50, 55, 65, 70]}
find: beta
formulas:
  snell:
    formula: n = sin(alpha)/sin(beta)
    about: {en: Snell's law for light from air, ru: закон преломления}
    hints: [{en: The index compares the sines of the two angles., ru: Показатель преломления связывает синусы двух углов.}]
mistakes:
  - instead_of: snell
    formula: n = alpha/beta
    message: {en: "The law compares the sines of the angles, and not the angles.", ru: "В законе преломления сравнивают синусы углов, а не сами углы."}
tests:
  - name: step by step
    steps: |
      sin β = sin α/n                  => correct snell
      β = arcsin(sin 70°/1.5) = 38.8°  => correct solved
  - name: first steps, right and wrong
    each: true
    steps: |
      n = sin i/sin r  => correct snell
      β = α/n          => incorrect code=mistake
