rule.collect.name: приведение подобных
rule.collect.aim: Сократите запись, не меняя её значения.
rule.collect.hint: Сложите слагаемые с одинаковой буквенной частью.
rule.arithmetic.name: вычисления
rule.arithmetic.aim: Остались действия с числами.
rule.arithmetic.hint: "Соблюдайте порядок действий: скобки, степени, умножение и деление, затем сложение и вычитание."
rule.add-fractions.name: сложение дробей
rule.add-fractions.aim: Получите одну дробь.
rule.add-fractions.hint: "Знаменатели одинаковы: сложите или вычтите числители, а знаменатель оставьте прежним."
rule.expand.name: раскрытие скобок
rule.expand.aim: Избавьтесь от скобок.
rule.expand.hint: Умножьте каждое слагаемое в скобках на множитель перед ними или примените формулу сокращённого умножения. Следите за знаками.
rule.factor.name: разложение на множители
rule.factor.aim: Представьте сумму в виде произведения.
rule.factor.hint: Поищите общий множитель или знакомую формулу. Квадратный трёхчлен раскладывается на две скобки по его корням.
rule.common-factor.name: вынесение общего множителя
rule.common-factor.aim: Представьте сумму в виде произведения.
rule.common-factor.hint: Найдите, на что делится каждое слагаемое, и вынесите это за скобки.
rule.difference-of-squares.name: разность квадратов
rule.difference-of-squares.aim: Представьте разность в виде произведения.
rule.difference-of-squares.hint: "Оба слагаемых — квадраты: a² − b² = (a − b)(a + b)."
rule.cubes.name: сумма или разность кубов
rule.cubes.aim: Представьте сумму в виде произведения.
rule.cubes.hint: "Оба слагаемых — кубы: a³ ± b³ = (a ± b)(a² ∓ ab + b²)."
rule.perfect-square.name: квадрат суммы или разности
rule.perfect-square.aim: Поищите среди слагаемых полный квадрат.
rule.perfect-square.hint: Примените формулу a² ± 2ab + b² = (a ± b)².
rule.grouping.name: группировка
rule.grouping.aim: Добейтесь, чтобы одна и та же скобка встретилась дважды.
rule.grouping.hint: Объедините слагаемые в пары и вынесите из каждой общий множитель.
rule.factor-by-root.name: деление на двучлен по корню
rule.factor-by-root.aim: Найдите один множитель многочлена.
rule.factor-by-root.hint: Проверьте делители свободного члена. Если r — корень, многочлен делится на (x − r).
rule.complete-square.name: выделение полного квадрата
rule.complete-square.aim: Представьте трёхчлен как квадрат и число.
rule.complete-square.hint: Возьмите половину коэффициента при букве, затем прибавьте и вычтите квадрат этой половины.
rule.split-term.name: разбиение слагаемого
rule.split-term.aim: Подготовьте слагаемые к группировке.
rule.split-term.hint: Представьте одно слагаемое в виде суммы двух.
rule.cancel.name: сокращение дроби
rule.cancel.aim: Сделайте дробь несократимой.
rule.cancel.hint: Разделите числитель и знаменатель на общий множитель. От противоположных скобок остаётся минус.
rule.scale-fraction.name: домножение числителя и знаменателя
rule.scale-fraction.aim: Приведите дробь к нужному знаменателю.
rule.scale-fraction.hint: Умножьте числитель и знаменатель на одно и то же.
rule.common-denominator.name: приведение к общему знаменателю
rule.common-denominator.aim: Получите одну дробь.
rule.common-denominator.hint: Найдите наименьший общий знаменатель и умножьте каждый числитель на дополнительный множитель.
rule.split-fraction.name: почленное деление
rule.split-fraction.aim: Представьте одну дробь в виде нескольких.
rule.split-fraction.hint: Разделите каждое слагаемое числителя на знаменатель.
rule.multiply-fractions.name: умножение дробей
rule.multiply-fractions.aim: Запишите произведение одной дробью.
rule.multiply-fractions.hint: Перемножьте числители и перемножьте знаменатели.
rule.divide-fractions.name: деление на дробь
rule.divide-fractions.aim: Замените деление умножением.
rule.divide-fractions.hint: Умножьте на дробь, обратную делителю.
rule.power-laws.name: свойства степеней
rule.power-laws.aim: Оставьте по одной степени каждого основания.
rule.power-laws.hint: При умножении степеней с одним основанием показатели складываются, при делении — вычитаются.
rule.power-of-power.name: возведение в степень
rule.power-of-power.aim: Избавьтесь от скобок в основании степени.
rule.power-of-power.hint: Возведите в степень каждый множитель. При возведении степени в степень показатели перемножаются.
rule.negative-exponent.name: отрицательный показатель
rule.negative-exponent.aim: Сделайте все показатели положительными.
rule.negative-exponent.hint: Когда степень переходит из числителя в знаменатель или обратно, её показатель меняет знак.
rule.rational-exponent.name: корень как степень
rule.rational-exponent.aim: Запишите корни и степени единообразно.
rule.rational-exponent.hint: Корень n-й степени — это степень с показателем 1/n.
rule.write-as-power.name: представление в виде степени
rule.write-as-power.aim: Приведите степени к одному основанию.
rule.write-as-power.hint: Запишите каждое основание как степень наименьшего подходящего числа.
rule.simplify-root.name: вынесение множителя из-под корня
rule.simplify-root.aim: Оставьте под корнем как можно меньше.
rule.simplify-root.hint: Найдите множитель, из которого корень извлекается, и вынесите его.
rule.root-of-square.name: корень из степени
rule.root-of-square.aim: Избавьтесь от корня.
rule.root-of-square.hint: "Разделите показатель степени на показатель корня. Корень из квадрата равен модулю: √(a²) = |a|."
rule.multiply-roots.name: умножение корней
rule.multiply-roots.aim: Получите из двух корней или степеней один.
rule.multiply-roots.hint: Если показатели одинаковы, перемножьте или разделите подкоренные выражения или основания.
rule.rationalise.name: избавление от иррациональности в знаменателе
rule.rationalise.aim: Избавьтесь от корня в знаменателе.
rule.rationalise.hint: Умножьте числитель и знаменатель на этот корень или на сопряжённое выражение.
rule.absolute-value.name: раскрытие модуля
rule.absolute-value.aim: Избавьтесь от знака модуля.
rule.absolute-value.hint: Определите знак выражения под модулем. Если оно отрицательно, поменяйте знак каждого слагаемого.
rule.log-value.name: определение логарифма
rule.log-value.aim: Избавьтесь от логарифма.
rule.log-value.hint: Логарифм — это показатель степени, в которую нужно возвести основание, чтобы получить аргумент.
rule.log-sum.name: сложение логарифмов
rule.log-sum.aim: Получите из нескольких логарифмов один.
rule.log-sum.hint: Коэффициент становится показателем степени, сумма логарифмов — логарифмом произведения, разность — логарифмом частного.
rule.log-split.name: логарифм произведения
rule.log-split.aim: Упростите аргументы логарифмов.
rule.log-split.hint: Логарифм произведения равен сумме логарифмов, логарифм частного — разности.
rule.log-power.name: логарифм степени
rule.log-power.aim: Вынесите показатель из-под логарифма или внесите коэффициент под него.
rule.log-power.hint: Логарифм степени равен произведению показателя на логарифм её основания.
rule.change-of-base.name: переход к новому основанию
rule.change-of-base.aim: Приведите логарифмы к одному основанию.
rule.change-of-base.hint: Разделите логарифм аргумента на логарифм прежнего основания, взяв оба по новому основанию.
rule.trig-value.name: табличное значение
rule.trig-value.aim: Подставьте известные значения.
rule.trig-value.hint: Воспользуйтесь таблицей для 0°, 30°, 45°, 60° и 90°, а знак определите по единичной окружности.
rule.reduction.name: формула приведения
rule.reduction.aim: Упростите угол.
rule.reduction.hint: Уберите из угла слагаемое, кратное π/2. При нечётной кратности функция меняется на кофункцию, а знак определяется четвертью.
rule.pythagorean.name: основное тригонометрическое тождество
rule.pythagorean.aim: Обратите внимание на квадраты синуса и косинуса.
rule.pythagorean.hint: Примените тождество sin²α + cos²α = 1.
rule.double-angle.name: формула двойного угла
rule.double-angle.aim: Здесь один угол вдвое больше другого, или к этому можно прийти.
rule.double-angle.hint: Примените формулу sin 2α = 2 sin α cos α или cos 2α = cos²α − sin²α = 2cos²α − 1 = 1 − 2sin²α.
rule.angle-sum.name: формула сложения
rule.angle-sum.aim: Поищите сумму или разность двух углов.
rule.angle-sum.hint: Примените формулу sin(α ± β) = sin α cos β ± cos α sin β или cos(α ± β) = cos α cos β ∓ sin α sin β.
rule.sum-to-product.name: преобразование суммы в произведение
rule.sum-to-product.aim: Представьте сумму синусов или косинусов в виде произведения.
rule.sum-to-product.hint: Перейдите к полусумме и полуразности углов, как в формуле sin α + sin β = 2 sin((α + β)/2) cos((α − β)/2).
rule.tangent.name: определение тангенса
rule.tangent.aim: Уменьшите число разных функций.
rule.tangent.hint: Тангенс — это синус, делённый на косинус, а котангенс — косинус, делённый на синус.
rule.restore-letter.name: возврат к исходной переменной
rule.restore-letter.aim: Запишите ответ через буквы из условия.
rule.restore-letter.hint: Подставьте вместо новой буквы то, что она обозначает.
rule.reorder.name: перестановка
rule.reorder.aim: Запишите строку в более удобном порядке.
rule.reorder.hint: Слагаемые и множители можно менять местами.
rule.rewrite.name: тождественное преобразование
rule.rewrite.aim: Приблизьте запись к нужному виду.
rule.rewrite.hint: Запишите часть выражения иначе, не меняя её значения.
