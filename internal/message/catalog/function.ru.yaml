function.bad-variable: "{{.name}} не может быть функцией от этого. Переменная должна быть числом, а не функцией, а {{.name}} не должна стоять в given: запишите её выражение в is."
function.undefined: "Не сказано, чему равна функция {{.name}}. Запишите её выражение в is или добавьте формулу, где слева стоит только {{.name}}: например, v = dx/dt или x = x_0 + int(v, t, 0, t)."
function.circular: "Функция {{.name}} определена через саму себя или через слишком много других. Определите её через то, что дано."
function.not-expression: "Запишите только выражение для {{.name}}, например x^2 - 4x, или один его кусок: 2x при x < 1."
function.bad-value: "{{.name}} — значение функции: у него один аргумент, и задать его в given нельзя. Запишите для него формулу."
function.not-a-function: "В {{.text}} ничто не зависит от переменной. Сделайте величину функцией с помощью ключа of."
function.cannot-work-out: "Не удаётся вычислить {{.text}}. Попробуйте заменить буквы числами или запишите значение формулой."
function.no-limits: "Этому интегралу нужны пределы. Запишите их или задайте для {{.variable}} промежуток, например where: 0 <= {{.variable}} <= 5."
function.too-many: "Производных, интегралов и значений функций в формулах может быть не больше {{.limit}}. Разделите задачу."
function.form-not-sought: "Вид ответа задают для одной искомой величины. Добавьте {{.name}} в find или уберите form."
function.bad-form: "{{.text}} не задаёт вид ответа. Напишите expanded, factored или lowest-terms либо образец с переменной задачи, например m x + c."
function.form-expanded: Запишите {{.name}}, раскрыв скобки и приведя подобные слагаемые.
function.form-factored: Запишите {{.name}} в виде произведения множителей.
function.form-lowest-terms: Запишите {{.name}} в виде несократимой дроби.
function.form-pattern: Запишите {{.name}} в виде {{.form}}.
function.about-derivative: производная {{.text}}
function.about-integral: интеграл {{.text}}
function.about-limit: предел {{.text}}
function.about-series: ряд {{.text}}
function.about-sum: сумма {{.text}}
function.about-value: значение {{.text}}
function.cannot-judge: "По условию задачи нельзя вычислить {{.text}}. Запишите шаг без этого или укажите пределы интеграла."
function.not-everywhere: Это верно не при всех {{.variable}}, о которых идёт речь. Если имеется в виду часть промежутка, укажите её, например «при {{.variable}} < 2».
function.condition: Здесь сказано, о каких {{.variable}} идёт речь.
function.hint-value: Вычислите {{.name}}, подставив значение.
function.editor-of: Функция от
function.editor-of-help: Её переменная. Тогда в формулах и решениях можно писать f(3), f'(x) и интегралы от неё.
function.editor-is: Задана как
function.editor-is-help: "Её выражение, если оно дано в условии. Куски — через точку с запятой: x^2 при x < 1; 2x при x >= 1."
function.editor-form: Вид ответа
function.editor-form-help: expanded, factored, lowest-terms или образец, в котором остальные буквы обозначают числа.
function.not-set-up: Эти две части не равны. Проверьте, что вы дифференцируете или интегрируете, пределы и добавленные слагаемые.
function.about-trials: "{{.text}}, перебирая целые числа по порядку"
function.bad-least: "В least запишите одно неравенство с {{.name}}, например 1/2^{{.name}} < 0.01. Величина {{.name}} не должна быть дана."
function.no-least: "Ни одно из проверенных целых {{.name}} не удовлетворяет этому условию. Проверьте его или ослабьте."
function.editor-least: Наименьшее целое, при котором
function.editor-least-help: Неравенство, если число нужно найти перебором, например число членов ряда для заданной точности.
