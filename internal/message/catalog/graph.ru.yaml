graph.title: Пути решения задачи
graph.title-of: "{{.title}}: пути решения"
graph.stated: из условия
graph.or: или
graph.finds-from: "Зная {{.needs}}, с помощью {{.formulas}} находим {{.finds}}."
graph.finds: "С помощью {{.formulas}} находим {{.finds}}."
graph.finds-nothing: "Ни в одном решении не используется {{.formulas}}."
graph.key-sought: искомое
graph.key-quantity: находится по пути
graph.key-given: дано
graph.key-formula: формула
graph.key-shown: записана
graph.key-next: следующая
graph.key-stuck: здесь затруднение
graph.key-heat: чем краснее, тем больше застрявших
graph.key-unused: не входит в решения
graph.key-together: решаются вместе
graph.key-or: годится любой путь
graph.short: Нарисовать пути решения задачи в SVG или DOT
graph.long: |-
  Выводит граф И/ИЛИ задачи в формате SVG.
  Если дан файл шагов STEPS («-» — стандартный ввод), выделяет цветом записанные формулы и ту, что нужна следующей.
  Задание рисуется как цепочка преобразований; цветом выделено, насколько далеко продвинулись шаги.
graph.flag-dot: вывести DOT для Graphviz
graph.flag-route: "нарисовать одно решение: ученика, а без шагов — автора"
graph.flag-no-equations: показать только названия формул
graph.no-working: "Задача {{.name}} решается не по списку формул, поэтому графа у неё нет. Её решение покажет «steptrace solutions»."
