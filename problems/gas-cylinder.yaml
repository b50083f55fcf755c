title: {en: A cylinder in the sun, ru: Баллон на солнце}
topic: heat
statement:
  en: In the morning the gas in a sealed steel cylinder is at $t_1 = {{t_1}}$ and $p_1 = {{p_1}}$. By noon the sun has warmed it to $t_2 = {{t_2}}$. Find the new pressure $p_2$.
  ru: Утром газ в закрытом стальном баллоне имел температуру $t_1 = {{t_1}}$ и давление $p_1 = {{p_1}}$. К полудню солнце нагрело его до $t_2 = {{t_2}}$. Каким стало давление $p_2$?
quantities:
  p_1: {about: {en: the initial pressure, ru: начальное давление}, unit: atm, aliases: [P_1]}
  p_2: {about: {en: the final pressure, ru: конечное давление}, unit: atm, aliases: [P_2]}
  t_1: {about: {en: the initial temperature, ru: начальная температура}, unit: °C}
  t_2: {about: {en: the final temperature, ru: конечная температура}, unit: °C}
  T_1: {about: {en: the initial absolute temperature, ru: начальная абсолютная температура}, unit: K}
  T_2: {about: {en: the final absolute temperature, ru: конечная абсолютная температура}, unit: K}
given:
  p_1: {one_of: [6, 8, 12, 15]}
  t_1: {one_of: [5, 7, 10, 13]}
  t_2: {one_of: [42, 47, 53]}
find: p_2
formulas:
  morning:
    formula: T_1 = t_1 + 273.15
    about: {en: the morning temperature in kelvins, ru: утренняя температура в кельвинах}
    hints: [{en: The gas laws count temperature from absolute zero., ru: В газовых законах температуру отсчитывают от абсолютного нуля.}]
  noon:
    formula: T_2 = t_2 + 273.15
    about: {en: the noon temperature in kelvins, ru: полуденная температура в кельвинах}
    hints: [{en: Both temperatures must be on the absolute scale., ru: Обе температуры нужно выразить по абсолютной шкале.}]
  isochoric:
    formula: p_1/T_1 = p_2/T_2
    about: {en: the gas law at constant volume, ru: закон Шарля}
    hints: [{en: What stays the same in a sealed steel cylinder?, ru: Какие величины в закрытом стальном баллоне не меняются?}]
mistakes:
  - instead_of: isochoric
    formula: p_1/t_1 = p_2/t_2
    message: {en: "Pressure is proportional to the temperature in kelvins, not in degrees Celsius.", ru: "Давление пропорционально температуре в кельвинах, а не в градусах Цельсия."}
  - instead_of: isochoric
    formula: p_1*T_1 = p_2*T_2
    message: {en: "A warmer gas presses harder, but here its pressure would fall.", ru: "Нагретый газ давит сильнее, а по этой формуле давление упало бы."}
tests:
  - name: in kelvins
    steps: |
      T_1 = 5 + 273 = 278 K      => correct morning
      T_2 = 47 + 273 = 320 K     => correct noon
      p_2 = 8*320/278 = 9.2 atm  => correct isochoric progress=1 solved
  - name: first steps, right and wrong
    each: true
    steps: |
      p_2 = p_1 (t_2 + 273)/(t_1 + 273)  => correct progress=1
      p_1/t_1 = p_2/t_2                  => incorrect code=mistake
      p_2 = 933 kPa                      => unsupported
      t_1 = 5 °C = 278 K                 => correct -
