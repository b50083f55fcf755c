rule.collect.name: приведение подобных
rule.collect.aim: Сократите запись, не меняя её значения.
rule.collect.hint: Сложите слагаемые с одинаковой буквенной частью.
rule.arithmetic.name: вычисления
rule.arithmetic.aim: Остались действия с числами.
rule.arithmetic.hint: "Соблюдайте порядок действий: скобки, степени, умножение и деление, затем сложение и вычитание."
rule.add-fractions.name: сложение дробей
rule.add-fractions.aim: Получите одну дробь.
rule.add-fractions.hint: "Знаменатели одинаковы: сложите или вычтите числители, а знаменатель оставьте прежним."
rule.swap-rows.name: перестановка строк
rule.swap-rows.aim: Поставьте на следующую ступеньку удобный ведущий элемент.
rule.swap-rows.hint: Поднимите строку, у которой первый элемент не равен нулю и на него легко делить.
rule.scale-rows.name: умножение строки на число
rule.scale-rows.aim: Сделайте так, чтобы строка начиналась с 1.
rule.scale-rows.hint: Разделите всю строку на её первый ненулевой элемент.
rule.balance-element.name: уравнивание числа атомов
rule.balance-element.aim: Сосчитайте атомы каждого элемента слева и справа и уравнивайте элементы по одному.
rule.balance-element.hint: Меняйте только числа перед формулами. Простые вещества, например кислород, оставьте напоследок.
rule.balance-charge.name: уравнивание зарядов
rule.balance-charge.aim: Суммы зарядов слева и справа должны быть равны.
rule.balance-charge.hint: Сосчитайте отданные и принятые электроны. Их должно быть поровну.
rule.whole-coefficients.name: наименьшие целые коэффициенты
rule.whole-coefficients.aim: Коэффициенты должны быть наименьшими целыми числами.
rule.whole-coefficients.hint: Умножьте или разделите все коэффициенты на одно и то же число.
rule.clear-column.name: обнуление столбца
rule.clear-column.aim: Получите нули в столбце ведущего элемента. Сначала идите слева вниз, а потом справа вверх.
rule.clear-column.hint: Из каждой строки, где нужен нуль, вычтите ведущую строку с подходящим множителем. Сделайте это во всех столбцах.
rule.add-rows.name: сложение строк
rule.add-rows.aim: Сделайте элементы удобнее.
rule.add-rows.hint: Прибавьте к одной строке другую, умноженную на число.
rule.write-matrix.name: составление матрицы
rule.write-matrix.aim: Здесь помогут преобразования строк.
rule.write-matrix.hint: Выпишите матрицу, а правые части, если они есть, поставьте за чертой. Для обратной матрицы за чертой пишут единичную.
rule.add-matrices.name: сложение матриц
rule.add-matrices.aim: Замените сумму одной матрицей.
rule.add-matrices.hint: Сложите или вычтите элементы, стоящие на одинаковых местах.
rule.scale-matrix.name: умножение матрицы на число
rule.scale-matrix.aim: Внесите число в матрицу.
rule.scale-matrix.hint: Умножьте на него каждый элемент.
rule.multiply-matrices.name: умножение матриц
rule.multiply-matrices.aim: Замените произведение одной матрицей.
rule.multiply-matrices.hint: Каждый элемент — это строка левой матрицы, умноженная на столбец правой. Перемножьте их элементы попарно и сложите.
rule.transpose.name: транспонирование
rule.transpose.aim: Выпишите транспонированную матрицу.
rule.transpose.hint: Её строки — это столбцы данной матрицы.
rule.trace.name: след матрицы
rule.trace.aim: Распишите след.
rule.trace.hint: Сложите элементы главной диагонали.
rule.scalar-product.name: скалярное произведение
rule.scalar-product.aim: Из двух векторов должно получиться число.
rule.scalar-product.hint: Перемножьте их координаты попарно и сложите.
rule.cross-product.name: векторное произведение
rule.cross-product.aim: Из двух векторов должен получиться один.
rule.cross-product.hint: Для каждой координаты вычеркните её у обоих векторов и найдите определитель из оставшихся. У средней поменяйте знак.
rule.vector-length.name: длина вектора
rule.vector-length.aim: Распишите длину.
rule.vector-length.hint: Сложите квадраты координат и извлеките корень.
rule.count-pivots.name: подсчёт ступенек
rule.count-pivots.aim: Ранг виден по ступенчатой матрице.
rule.count-pivots.hint: Сосчитайте её ненулевые строки.
rule.determinant-by-diagonals.name: определитель по диагоналям
rule.determinant-by-diagonals.aim: Определитель второго порядка или треугольный можно расписать сразу.
rule.determinant-by-diagonals.hint: Перемножьте элементы главной диагонали. Для второго порядка вычтите произведение элементов побочной.
rule.expand-determinant.name: разложение определителя
rule.expand-determinant.aim: Понизьте порядок определителя.
rule.expand-determinant.hint: Выберите строку или столбец, где больше нулей. Умножьте каждый элемент на его минор, чередуя знаки в шахматном порядке.
rule.determinant-by-rows.name: преобразование строк определителя
rule.determinant-by-rows.aim: Прежде чем раскладывать, получите нули в одном столбце.
rule.determinant-by-rows.hint: Определитель не меняется, если к строке прибавить другую, умноженную на число.
rule.inverse-by-adjugate.name: формула обратной матрицы
rule.inverse-by-adjugate.aim: Обратную матрицу можно выразить через определитель.
rule.inverse-by-adjugate.hint: Разделите присоединённую матрицу на определитель. Для второго порядка поменяйте местами элементы главной диагонали, а у остальных смените знак.
rule.adjugate.name: присоединённая матрица
rule.adjugate.aim: Выпишите присоединённую матрицу.
rule.adjugate.hint: Замените каждый элемент его минором, расставьте знаки в шахматном порядке и транспонируйте.
rule.equate-entries.name: приравнивание элементов
rule.equate-entries.aim: Перейдите от равенства матриц к равенствам чисел.
rule.equate-entries.hint: Матрицы равны, когда равны их элементы на одинаковых местах.
rule.characteristic-equation.name: характеристическое уравнение
rule.characteristic-equation.aim: При собственном значении некоторая матрица становится вырожденной.
rule.characteristic-equation.hint: Вычтите λ из элементов главной диагонали и приравняйте определитель к нулю.
rule.write-system.name: составление системы
rule.write-system.aim: Следующий неизвестный вектор удовлетворяет линейной системе.
rule.write-system.hint: Запишите эту систему или её матрицу. Для собственного вектора это {{=A - λI}}, а для наименьших квадратов {{=AᵀAx = Aᵀb}}.
rule.eigenvector.name: собственный вектор
rule.eigenvector.aim: Найдите ненулевой вектор, который A - λI переводит в нуль.
rule.eigenvector.hint: Придайте свободному неизвестному удобное значение, а остальные найдите из строк.
rule.null-space.name: вектор ядра
rule.null-space.aim: Каждое свободное неизвестное даёт один вектор базиса.
rule.null-space.hint: Положите одно свободное неизвестное равным 1, другие равными 0, а остальные найдите из строк.
rule.dependence.name: коэффициенты зависимости
rule.dependence.aim: Коэффициенты — это решение системы, столбцами которой служат векторы.
rule.dependence.hint: Придайте свободному неизвестному ненулевое значение, а остальные найдите из строк.
rule.pivot-columns.name: вектор базиса
rule.pivot-columns.aim: По ступенчатой матрице видно, какие столбцы независимы.
rule.pivot-columns.hint: Возьмите исходные столбцы, в которых стоят ведущие элементы.
rule.pivot-rows.name: строка базиса
rule.pivot-rows.aim: Преобразования строк не меняют их линейную оболочку.
rule.pivot-rows.hint: Возьмите ненулевые строки ступенчатой матрицы.
rule.gram-schmidt.name: шаг ортогонализации
rule.gram-schmidt.aim: По очереди сделайте каждый вектор ортогональным предыдущим.
rule.gram-schmidt.hint: Первый оставьте как есть. Из каждого следующего вычтите его проекции на уже найденные.
rule.normalise.name: нормировка
rule.normalise.aim: Длина каждого вектора должна быть равна 1.
rule.normalise.hint: Разделите вектор на его длину.
rule.projection.name: проекция
rule.projection.aim: Постройте проекцию по ортогональному базису.
rule.projection.hint: Умножьте каждый вектор базиса w на (b·w)/(w·w), где b — проектируемый вектор, и сложите.
rule.upper-factor.name: множитель U
rule.upper-factor.aim: Исключение уже дало один из множителей.
rule.upper-factor.hint: U — это ступенчатая матрица, полученная без перестановок строк и без умножения их на числа.
rule.lower-factor.name: множитель L
rule.lower-factor.aim: Второй множитель хранит ход исключения.
rule.lower-factor.hint: На диагонали поставьте единицы, а под ней — множители, с которыми вы вычитали строки, получая нули на этих местах.
rule.diagonal-matrix.name: диагональная матрица
rule.diagonal-matrix.aim: Нужны матрица P и диагональная матрица D, для которых {{=A = PDP⁻¹}}.
rule.diagonal-matrix.hint: Поставьте на диагональ D собственные значения в порядке их собственных векторов.
rule.eigenvector-matrix.name: матрица из собственных векторов
rule.eigenvector-matrix.aim: P — матрица перехода к базису, в котором данная матрица диагональна.
rule.eigenvector-matrix.hint: Запишите собственные векторы в столбцы P в том же порядке, что и собственные значения в D.
rule.parameter-values.name: особые значения параметра
rule.parameter-values.aim: Число решений меняется только там, где ведущий элемент обращается в 0.
rule.parameter-values.hint: Найдите значения, при которых ведущий элемент равен 0. Если получится строка вида {{=0 = 1}}, решений нет, а если свободное неизвестное — их бесконечно много.
rule.read-solution.name: запись решения
rule.read-solution.aim: Теперь строки дают значения неизвестных.
rule.read-solution.hint: Запишите их одним вектором.
rule.forward-substitution.name: прямая подстановка
rule.forward-substitution.aim: Решите систему с матрицей L.
rule.forward-substitution.hint: Первая строка даёт первое неизвестное. Подставьте его во вторую и идите так вниз.
rule.back-substitution.name: обратная подстановка
rule.back-substitution.aim: Решите систему с матрицей U и только что найденной правой частью.
rule.back-substitution.hint: Последняя строка даёт последнее неизвестное. Подставьте его в предыдущую и идите так вверх.
rule.gram-matrix.name: произведение транспонированной матрицы на данную
rule.gram-matrix.aim: Для этого метода нужна квадратная симметричная матрица.
rule.gram-matrix.hint: Умножьте транспонированную матрицу на данную.
rule.singular-values.name: сингулярное число
rule.singular-values.aim: Сингулярные числа получаются из найденных собственных значений.
rule.singular-values.hint: Извлеките из них квадратные корни, начиная с наибольшего.
rule.right-singular-vector.name: правый сингулярный вектор
rule.right-singular-vector.aim: Найдите собственный вектор для наибольшего собственного значения.
rule.right-singular-vector.hint: Найдите его по строкам матрицы и разделите на его длину.
rule.left-singular-vector.name: левый сингулярный вектор
rule.left-singular-vector.aim: Левый сингулярный вектор получается из правого.
rule.left-singular-vector.hint: Умножьте матрицу на правый вектор и разделите на сингулярное число.
rule.consistency.name: условие совместности
rule.consistency.aim: Посмотрите на строки, в которых не осталось неизвестных.
rule.consistency.hint: Правая часть каждой из них должна равняться нулю.
rule.expand.name: раскрытие скобок
rule.expand.aim: Избавьтесь от скобок.
rule.expand.hint: Умножьте каждое слагаемое в скобках на множитель перед ними или примените формулу сокращённого умножения. Следите за знаками.
rule.imaginary-root.name: "корень из отрицательного числа"
rule.imaginary-root.aim: "Избавьтесь от минуса под корнем."
rule.imaginary-root.hint: "Запишите корень из отрицательного числа через i: корень из -a равен i, умноженному на корень из a."
rule.power-of-i.name: "степени i"
rule.power-of-i.aim: "Не оставляйте степеней i выше первой."
rule.power-of-i.hint: "Используйте {{=i^2 = -1}}. Степени {{=i}} повторяются через каждые четыре."
rule.gather-parts.name: "приведение действительной и мнимой частей"
rule.gather-parts.aim: "Приведите число к виду a + bi."
rule.gather-parts.hint: "Сложите отдельно действительные слагаемые и слагаемые с i."
rule.complex-conjugate.name: "сопряжённое число"
rule.complex-conjugate.aim: "Найдите сопряжённое число."
rule.complex-conjugate.hint: "Смените знак мнимой части, а действительную оставьте."
rule.complex-part.name: "выделение части комплексного числа"
rule.complex-part.aim: "Выделите нужную часть числа."
rule.complex-part.hint: "У числа a + bi действительная часть — a, а мнимая — b, без i."
rule.complex-modulus.name: "модуль комплексного числа"
rule.complex-modulus.aim: "Найдите модуль."
rule.complex-modulus.hint: "Модуль числа {{=a + bi}} равен корню из {{=a^2 + b^2}}."
rule.argument.name: "аргумент комплексного числа"
rule.argument.aim: "Найдите угол между числом и действительной осью."
rule.argument.hint: "Отметьте точку, чтобы определить четверть. Тангенс угла равен {{=b/a}}."
rule.times-conjugate.name: "умножение на сопряжённое число"
rule.times-conjugate.aim: "Сделайте знаменатель действительным."
rule.times-conjugate.hint: "Умножьте числитель и знаменатель на число, сопряжённое знаменателю."
rule.complex-square-root.name: "квадратный корень из комплексного числа"
rule.complex-square-root.aim: "Запишите корень в виде a + bi."
rule.complex-square-root.hint: "Подберите a + bi, квадрат которого равен числу: сравните действительные и мнимые части."
rule.complex-factors.name: "разложение по комплексным корням"
rule.complex-factors.aim: "В комплексных числах раскладывается любой квадратный трёхчлен."
rule.complex-factors.hint: "Найдите два корня трёхчлена и запишите скобку для каждого."
rule.to-polar.name: "тригонометрическая форма"
rule.to-polar.aim: "Запишите число через модуль и аргумент."
rule.to-polar.hint: "Найдите модуль r и аргумент φ и запишите r(cos φ + i sin φ)."
rule.de-moivre.name: "формула Муавра"
rule.de-moivre.aim: "Возведите число в степень в тригонометрической форме."
rule.de-moivre.hint: "Возведите модуль в степень, а аргумент умножьте на показатель."
rule.polar-product.name: "умножение в тригонометрической форме"
rule.polar-product.aim: "Получите одно число в тригонометрической форме."
rule.polar-product.hint: "Перемножьте или разделите модули, а аргументы сложите или вычтите."
rule.euler.name: "формула Эйлера"
rule.euler.aim: "Избавьтесь от i в показателе."
rule.euler.hint: "Используйте {{=e^(iφ) = cos φ + i sin φ}}."
rule.complex-roots.name: "извлечение всех комплексных корней"
rule.complex-roots.aim: "Корень степени n имеет n комплексных значений."
rule.complex-roots.hint: "У квадрата два противоположных корня. Для большей степени извлеките корень из модуля и разделите φ + 2πk на n."
rule.equate-parts.name: "приравнивание действительных и мнимых частей"
rule.equate-parts.aim: "Сведите уравнение к двум действительным."
rule.equate-parts.hint: "Запишите неизвестное как x + iy, раскройте скобки и приравняйте действительные и мнимые части."
rule.factor.name: разложение на множители
rule.factor.aim: Представьте сумму в виде произведения.
rule.factor.hint: Поищите общий множитель или знакомую формулу. Квадратный трёхчлен раскладывается на две скобки по его корням.
rule.prime-factors.name: разложение числа на множители
rule.prime-factors.aim: Запишите число как произведение простых.
rule.prime-factors.hint: Каждый составной множитель запишите как произведение двух меньших.
rule.common-factor.name: вынесение общего множителя
rule.common-factor.aim: Представьте сумму в виде произведения.
rule.common-factor.hint: Найдите, на что делится каждое слагаемое, и вынесите это за скобки.
rule.difference-of-squares.name: разность квадратов
rule.difference-of-squares.aim: Представьте разность в виде произведения.
rule.difference-of-squares.hint: "Оба слагаемых — квадраты: {{=a² − b² = (a − b)(a + b)}}."
rule.cubes.name: сумма или разность кубов
rule.cubes.aim: Представьте сумму в виде произведения.
rule.cubes.hint: "Оба слагаемых — кубы: {{=a³ ± b³ = (a ± b)(a² ∓ ab + b²)}}."
rule.perfect-square.name: квадрат суммы или разности
rule.perfect-square.aim: Поищите среди слагаемых полный квадрат.
rule.perfect-square.hint: Примените формулу {{=a² ± 2ab + b² = (a ± b)²}}.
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
rule.put-in-point.name: подстановка предельного значения
rule.put-in-point.aim: Посмотрите, к чему стремится каждая часть выражения.
rule.put-in-point.hint: Неопределённости здесь нет. Замените каждую часть её пределом.
rule.standard-limit.name: замечательный предел
rule.standard-limit.aim: Найдите в выражении замечательные пределы.
rule.standard-limit.hint: При {{=u → 0}} выражения {{=(sin u)/u}}, {{=(e^u - 1)/u}} и {{=ln(1 + u)/u}} стремятся к 1, а {{=(1 + u)^(1/u)}} — к {{=e}}.
rule.squeeze.name: оценка с двух сторон
rule.squeeze.aim: У одной из частей нет предела, но она ограничена.
rule.squeeze.hint: Произведение ограниченной величины на бесконечно малую стремится к 0.
rule.growth.name: сравнение скоростей роста
rule.growth.aim: Выясните, какая часть растёт быстрее.
rule.growth.hint: Логарифм растёт медленнее любой степени, степень — медленнее показательной функции, а та — медленнее факториала.
rule.one-sided-limits.name: односторонние пределы
rule.one-sided-limits.aim: Рассмотрите каждую сторону от точки отдельно.
rule.one-sided-limits.hint: Найдите пределы слева и справа. Предел существует, только если они равны.
rule.limit-laws.name: свойства пределов
rule.limit-laws.aim: Неопределённость есть только в части выражения.
rule.limit-laws.hint: Внесите знак предела внутрь, к тем частям, которым он нужен.
rule.limit-conjugate.name: умножение на сопряжённое
rule.limit-conjugate.aim: Избавьтесь от разности с корнем.
rule.limit-conjugate.hint: Умножьте числитель и знаменатель на те же два слагаемых с другим знаком между ними.
rule.highest-power.name: деление на старшую степень
rule.highest-power.aim: Выделите слагаемые, которые растут быстрее всех.
rule.highest-power.hint: Разделите на самое быстро растущее слагаемое, чтобы остальные стремились к 0.
rule.common-factorial.name: общий факториал
rule.common-factorial.aim: Оставьте только наименьший факториал.
rule.common-factorial.hint: Используйте равенство {{=(n + 1)! = (n + 1)·n!}}.
rule.to-quotient.name: переход к дроби
rule.to-quotient.aim: Сведите неопределённость 0·∞ к 0/0 или ∞/∞.
rule.to-quotient.hint: Замените умножение на один из множителей делением на обратную ему величину.
rule.equivalents.name: эквивалентные бесконечно малые
rule.equivalents.aim: Замените бесконечно малые множители более простыми.
rule.equivalents.hint: При малом {{=u}} множитель {{=sin u}}, {{=tg u}}, {{=e^u - 1}} или {{=ln(1 + u)}} можно заменить на {{=u}}, а {{=1 - cos u}} — на {{=u²/2}}.
rule.lhopital.name: правило Лопиталя
rule.lhopital.aim: Здесь неопределённость 0/0 или ∞/∞.
rule.lhopital.hint: Продифференцируйте числитель и знаменатель по отдельности.
rule.limit-for-e.name: второй замечательный предел
rule.limit-for-e.aim: Здесь неопределённость {{=1^∞}}.
rule.limit-for-e.hint: Если {{=u}} стремится к 0, то предел {{=(1 + u)^v}} тот же, что у {{=e^(u·v)}}.
rule.limit-logarithm.name: логарифмирование
rule.limit-logarithm.aim: Избавьтесь от переменного показателя.
rule.limit-logarithm.hint: Запишите {{=u^v}} как {{=e^(v·ln u)}} и найдите предел показателя.
rule.limit-series.name: разложение в ряд
rule.limit-series.aim: Замените функции многочленами.
rule.limit-series.hint: Разложите каждую функцию по стандартной формуле так далеко, чтобы после сокращения что-то осталось.
rule.limit-substitution.name: замена переменной
rule.limit-substitution.aim: Упростите предел с помощью новой переменной.
rule.limit-substitution.hint: Обозначьте часть выражения новой буквой и найдите, к чему она стремится.
rule.leading-terms.name: выделение главной части
rule.leading-terms.aim: Отбросьте то, что слишком мало.
rule.leading-terms.hint: В каждой сумме оставьте слагаемые, которые вблизи точки больше остальных.
rule.write-out-sum.name: запись слагаемых
rule.write-out-sum.aim: В этой сумме немного слагаемых.
rule.write-out-sum.hint: Подставьте каждое значение индекса и сложите.
rule.split-sum.name: разбиение суммы
rule.split-sum.aim: Получите суммы, для которых есть формулы.
rule.split-sum.hint: Просуммируйте каждое слагаемое отдельно, вынеся постоянный множитель.
rule.sum-of-powers.name: формула суммы
rule.sum-of-powers.aim: Для этих сумм есть формулы.
rule.sum-of-powers.hint: От 1 до {{=n}} постоянная {{=c}} даёт {{=cn}}, {{=k}} даёт {{=n(n + 1)/2}}, {{=k²}} даёт {{=n(n + 1)(2n + 1)/6}}, а {{=k³}} даёт {{=(n(n + 1)/2)²}}.
rule.arithmetic-series.name: сумма арифметической прогрессии
rule.arithmetic-series.aim: Слагаемые меняются на одну и ту же величину.
rule.arithmetic-series.hint: Умножьте число слагаемых на полусумму первого и последнего.
rule.geometric-series.name: сумма геометрической прогрессии
rule.geometric-series.aim: Каждое слагаемое получается из предыдущего умножением на одно и то же число.
rule.geometric-series.hint: При первом члене {{=a}} и знаменателе {{=q}} сумма {{=n}} членов равна {{=a(1 - q^n)/(1 - q)}}, а при {{=|q| < 1}} сумма всех членов равна {{=a/(1 - q)}}.
rule.to-differences.name: запись слагаемого в виде разности
rule.to-differences.aim: Добейтесь, чтобы соседние слагаемые сокращались.
rule.to-differences.hint: Разложите общий член на более простые, например на простейшие дроби.
rule.telescope.name: сокращение соседних слагаемых
rule.telescope.aim: Почти все слагаемые сокращаются.
rule.telescope.hint: Выпишите первые и последние слагаемые и оставьте те, у которых нет пары.
rule.partial-sums.name: частичные суммы
rule.partial-sums.aim: Сумма ряда — это предел его частичных сумм.
rule.partial-sums.hint: Найдите сумму до n и устремите n к бесконечности.
rule.divergence.name: признак расходимости
rule.divergence.aim: Сначала выясните, сходится ли ряд.
rule.divergence.hint: Ряд расходится, если его члены не стремятся к 0 или сохраняют знак и убывают не быстрее, чем 1/k.
rule.known-sum.name: известная сумма
rule.known-sum.aim: Сравните эту сумму с известными вам.
rule.known-sum.hint: Найдите стандартную сумму или ряд с такими же членами и проверьте, с какого номера он начинается.
rule.standard-series.name: стандартное разложение
rule.standard-series.aim: Начните с известного разложения.
rule.standard-series.hint: Подставьте аргумент в стандартное разложение до нужной степени.
rule.taylor-formula.name: формула Тейлора
rule.taylor-formula.aim: Найдите значения функции и её производных в точке.
rule.taylor-formula.hint: Коэффициент при {{=(x - a)^k}} равен k-й производной в точке {{=a}}, делённой на {{=k!}}.
rule.taylor-coefficients.name: вычисление коэффициентов
rule.taylor-coefficients.aim: Оставьте при каждой степени один коэффициент.
rule.taylor-coefficients.hint: Вычислите коэффициенты и отбросьте степени выше требуемой.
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
rule.root-of-square.hint: "Разделите показатель степени на показатель корня. Корень из квадрата равен модулю: {{=√(a²) = |a|}}."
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
rule.pythagorean.hint: Примените тождество {{=sin²α + cos²α = 1}}.
rule.double-angle.name: формула двойного угла
rule.double-angle.aim: Здесь один угол вдвое больше другого, или к этому можно прийти.
rule.double-angle.hint: Примените формулу {{=sin 2α = 2 sin α cos α}} или {{=cos 2α = cos²α − sin²α = 2cos²α − 1 = 1 − 2sin²α}}.
rule.angle-sum.name: формула сложения
rule.angle-sum.aim: Поищите сумму или разность двух углов.
rule.angle-sum.hint: Примените формулу {{=sin(α ± β) = sin α cos β ± cos α sin β}} или {{=cos(α ± β) = cos α cos β ∓ sin α sin β}}.
rule.sum-to-product.name: преобразование суммы в произведение
rule.sum-to-product.aim: Представьте сумму синусов или косинусов в виде произведения.
rule.sum-to-product.hint: Перейдите к полусумме и полуразности углов, как в формуле {{=sin α + sin β = 2 sin((α + β)/2) cos((α − β)/2)}}.
rule.tangent.name: определение тангенса
rule.tangent.aim: Уменьшите число разных функций.
rule.tangent.hint: Тангенс — это синус, делённый на косинус, а котангенс — косинус, делённый на синус.
rule.differentiate.name: правила дифференцирования
rule.differentiate.aim: Найдите производные.
rule.differentiate.hint: "Дифференцируйте каждое слагаемое по таблице: {{=(xⁿ)' = nxⁿ⁻¹}}. Постоянный множитель остаётся, производная постоянной равна 0."
rule.product-rule.name: производная произведения
rule.product-rule.aim: Оба множителя зависят от переменной.
rule.product-rule.hint: "Дифференцируйте множители по очереди: {{=(uv)' = u'v + uv'}}."
rule.quotient-rule.name: производная частного
rule.quotient-rule.aim: И числитель, и знаменатель зависят от переменной.
rule.quotient-rule.hint: Примените формулу {{=(u/v)' = (u'v − uv')/v²}}.
rule.chain-rule.name: производная сложной функции
rule.chain-rule.aim: Одна функция стоит внутри другой.
rule.chain-rule.hint: Продифференцируйте внешнюю функцию, не меняя внутреннюю, и умножьте на производную внутренней.
rule.logarithmic-derivative.name: логарифмическое дифференцирование
rule.logarithmic-derivative.aim: И основание, и показатель зависят от переменной.
rule.logarithmic-derivative.hint: "Сначала прологарифмируйте: если {{=y = uᵛ}}, то {{=y' = y·(v ln u)'}}."
rule.implicit-derivative.name: дифференцирование обеих частей
rule.implicit-derivative.aim: Продифференцируйте обе части уравнения.
rule.implicit-derivative.hint: "Считайте y функцией: по правилу для сложной функции у каждого слагаемого с y появляется множитель y'."
rule.isolate-derivative.name: выражение производной
rule.isolate-derivative.aim: Выразите y'.
rule.isolate-derivative.hint: Разделите обе части на множитель при y'.
rule.table-integral.name: табличные интегралы
rule.table-integral.aim: Каждое слагаемое даёт табличный интеграл.
rule.table-integral.hint: Интегрируйте почленно по таблице. Если вместо переменной стоит ax + b, разделите на a.
rule.term-by-term.name: почленное интегрирование
rule.term-by-term.aim: Для слагаемых нужны разные приёмы.
rule.term-by-term.hint: Запишите отдельный интеграл для каждого слагаемого и вынесите постоянные множители.
rule.substitution.name: замена переменной
rule.substitution.aim: С новой переменной интеграл станет проще.
rule.substitution.hint: Найдите внутреннюю функцию, производная которой стоит множителем, или корень, от которого нужно избавиться. Замените и дифференциал, и пределы, если они есть.
rule.parts.name: интегрирование по частям
rule.parts.aim: Один из множителей упрощается при дифференцировании.
rule.parts.hint: Примените формулу {{=∫ u dv = uv − ∫ v du}}. За {{=u}} возьмите логарифм или обратную функцию, а если их нет, то многочлен.
rule.solve-for-integral.name: уравнение для интеграла
rule.solve-for-integral.aim: После интегрирования по частям тот же интеграл появляется снова.
rule.solve-for-integral.hint: Обозначьте интеграл через I, соберите его в одной части и разделите на коэффициент.
rule.long-division.name: выделение целой части
rule.long-division.aim: Степень числителя не меньше степени знаменателя.
rule.long-division.hint: Разделите и запишите дробь как сумму многочлена и правильной дроби.
rule.partial-fractions.name: разложение на простейшие дроби
rule.partial-fractions.aim: Разложите дробь на более простые.
rule.partial-fractions.hint: Разложите знаменатель на множители, запишите по дроби для каждого множителя и каждой его степени и найдите числители.
rule.split-numerator.name: выделение производной в числителе
rule.split-numerator.aim: Часть числителя — производная квадратного трёхчлена.
rule.split-numerator.hint: Запишите числитель как эту производную с множителем плюс число и разбейте дробь на две.
rule.integrand-identity.name: преобразование подынтегральной функции
rule.integrand-identity.aim: Получите сумму табличных интегралов.
rule.integrand-identity.hint: "Понизьте степень, превратите произведение в сумму или используйте определения: {{=tg²x = 1/cos²x − 1}}, {{=ch x = (eˣ + e⁻ˣ)/2}}."
rule.put-in-limits.name: подстановка значений
rule.put-in-limits.aim: Осталось подставить значения.
rule.put-in-limits.hint: Подставьте данное значение вместо переменной. Если пределов два, из значения на верхнем вычтите всё значение на нижнем.
rule.split-interval.name: разбиение промежутка
rule.split-interval.aim: Посмотрите, где подынтегральная функция меняет формулу или не определена.
rule.split-interval.hint: Разбейте промежуток этими точками и запишите формулу для каждой части.
rule.improper-integral.name: несобственный интеграл как предел
rule.improper-integral.aim: На одном конце промежуток или функция не ограничены.
rule.improper-integral.hint: Замените этот конец буквой и перейдите к пределу.
rule.symmetry.name: симметрия
rule.symmetry.aim: Сравните две половины промежутка.
rule.symmetry.hint: Интеграл нечётной функции от −a до a равен 0.
rule.divergent-piece.name: расходимость
rule.divergent-piece.aim: Проверьте, есть ли у каждой части конечный предел.
rule.divergent-piece.hint: Если хотя бы у одной части его нет, весь интеграл расходится.
rule.restore-letter.name: возврат к исходной переменной
rule.restore-letter.aim: Запишите ответ через буквы из условия.
rule.restore-letter.hint: Подставьте вместо новой буквы то, что она обозначает.
rule.reorder.name: перестановка
rule.reorder.aim: Запишите строку в более удобном порядке.
rule.reorder.hint: Слагаемые и множители можно менять местами.
rule.rewrite.name: тождественное преобразование
rule.rewrite.aim: Приблизьте запись к нужному виду.
rule.rewrite.hint: Запишите часть выражения иначе, не меняя её значения.

# Уравнения, неравенства и системы.
rule.add-both-sides.name: перенос слагаемых
rule.add-both-sides.aim: Оставьте часть с неизвестным одну.
rule.add-both-sides.hint: "Прибавьте к обеим частям одно и то же: при переносе слагаемое меняет знак."
rule.scale-both-sides.name: умножение или деление обеих частей
rule.scale-both-sides.aim: Избавьтесь от лишнего множителя.
rule.scale-both-sides.hint: Умножьте или разделите обе части на одно и то же. Если оно отрицательно, знак неравенства меняется.
rule.gather.name: перенос и приведение слагаемых
rule.gather.aim: Соберите слагаемые с неизвестным в одной части.
rule.gather.hint: Перенесите слагаемые, меняя их знаки, и приведите подобные.
rule.swap-sides.name: перестановка частей
rule.swap-sides.aim: Запишите неизвестное слева.
rule.swap-sides.hint: Поменяйте части местами. Знак неравенства при этом разворачивается.
rule.clear-denominators.name: избавление от знаменателей
rule.clear-denominators.aim: Избавьтесь от дробей.
rule.clear-denominators.hint: Умножьте каждое слагаемое в обеих частях на общий знаменатель.
rule.conclude.name: вывод
rule.conclude.aim: Посмотрите, может ли это выполняться.
rule.conclude.hint: Подумайте, какие значения принимает каждая часть, и запишите, при каких числах строка верна.
rule.check-roots.name: отбор корней
rule.check-roots.aim: Оставьте только то, что подходит к заданию.
rule.check-roots.hint: Проверьте каждый корень по исходному заданию и его условиям и отбросьте неподходящие.
rule.zero-product.name: равенство произведения нулю
rule.zero-product.aim: Воспользуйтесь тем, что произведение равно нулю.
rule.zero-product.hint: Произведение равно нулю, когда равен нулю один из множителей. Запишите случай для каждого.
rule.discriminant.name: дискриминант
rule.discriminant.aim: Выясните, сколько корней у квадратного трёхчлена.
rule.discriminant.hint: Вычислите дискриминант {{=D = b² − 4ac}}.
rule.quadratic-formula.name: формула корней квадратного уравнения
rule.quadratic-formula.aim: Найдите корни квадратного уравнения.
rule.quadratic-formula.hint: Корни равны {{=(−b ± √D)/(2a)}}. Если {{=D}} отрицателен, корней нет.
rule.vieta.name: теорема Виета
rule.vieta.aim: Найдите корни по их сумме и произведению.
rule.vieta.hint: Сумма корней равна {{=−b/a}}, а произведение равно {{=c/a}}.
rule.take-roots.name: извлечение корня
rule.take-roots.aim: Избавьтесь от степени.
rule.take-roots.hint: Извлеките корень из обеих частей. При чётной степени учтите оба знака.
rule.square-both-sides.name: возведение обеих частей в квадрат
rule.square-both-sides.aim: Избавьтесь от корня или модуля.
rule.square-both-sides.hint: Возведите в квадрат каждую часть целиком. У уравнения могут появиться посторонние корни, а части неравенства должны быть неотрицательны.
rule.square-of-root.name: квадрат корня
rule.square-of-root.aim: Избавьтесь от корня, возведённого в свою степень.
rule.square-of-root.hint: Квадрат квадратного корня равен подкоренному выражению, которое должно быть неотрицательным.
rule.raise-both-sides.name: возведение обеих частей в степень
rule.raise-both-sides.aim: Избавьтесь от корня.
rule.raise-both-sides.hint: Возведите каждую часть целиком в степень, равную показателю корня.
rule.substitute.name: замена переменной
rule.substitute.aim: Найдите повторяющееся выражение.
rule.substitute.hint: Обозначьте повторяющееся выражение новой буквой и выразите через неё всё остальное.
rule.substitute-back.name: обратная замена
rule.substitute-back.aim: Вернитесь к исходному неизвестному.
rule.substitute-back.hint: Запишите вместо новой буквы выражение, которое она обозначает.
rule.split-cases.name: разбор случаев
rule.split-cases.aim: Рассмотрите каждый возможный знак.
rule.split-cases.hint: "Запишите случай для каждого знака: выражения под модулем или нужного множителя."
rule.sign-chart.name: метод интервалов
rule.sign-chart.aim: Выясните, где выражение положительно, а где отрицательно.
rule.sign-chart.hint: Отметьте на прямой нули и выколотые точки и определите знак на каждом промежутке.
rule.intersect.name: пересечение условий
rule.intersect.aim: Найдите, где все условия выполняются одновременно.
rule.intersect.hint: Изобразите условия на одной прямой и возьмите их общую часть.
rule.unite.name: объединение случаев
rule.unite.aim: Запишите ответ как можно короче.
rule.unite.hint: Объедините промежутки, которые пересекаются или примыкают друг к другу.
rule.common-base.name: приведение к одному основанию
rule.common-base.aim: Сделайте основания одинаковыми.
rule.common-base.hint: Запишите каждую часть как степень одного и того же числа.
rule.equate-exponents.name: переход к показателям
rule.equate-exponents.aim: Перейдите от степеней к их показателям.
rule.equate-exponents.hint: При одинаковых основаниях сравните показатели. Если основание меньше 1, знак неравенства меняется.
rule.same-power.name: выделение общей степени
rule.same-power.aim: Выделите в каждом слагаемом одну и ту же степень.
rule.same-power.hint: Примените правило {{=a^(x + n) = a^n · a^x}} и приведите подобные.
rule.take-logarithms.name: логарифмирование
rule.take-logarithms.aim: Выведите неизвестное из показателя степени.
rule.take-logarithms.hint: Прологарифмируйте обе части.
rule.drop-logarithms.name: потенцирование
rule.drop-logarithms.aim: Выведите неизвестное из-под логарифма.
rule.drop-logarithms.hint: Возведите основание в степень, равную каждой из частей. Выражения под логарифмами должны оставаться положительными.
rule.same-logarithm.name: сведение к одному логарифму
rule.same-logarithm.aim: Выразите всё через один и тот же логарифм.
rule.same-logarithm.hint: Перейдите к одному основанию и вынесите множители и показатели из-под логарифмов.
rule.inverse-trig.name: решение простейшего тригонометрического уравнения или неравенства
rule.inverse-trig.aim: Найдите все углы, при которых это верно.
rule.inverse-trig.hint: Найдите углы в пределах одного периода на единичной окружности и прибавьте целое число периодов.
rule.equal-angles.name: равенство одноимённых функций
rule.equal-angles.aim: Перейдите от равенства функций к их углам.
rule.equal-angles.hint: "С точностью до периода: у равных синусов углы равны или в сумме дают π, у равных косинусов равны или противоположны, у равных тангенсов равны."
rule.divide-by-cosine.name: деление на косинус
rule.divide-by-cosine.aim: Сведите уравнение к уравнению с тангенсом.
rule.divide-by-cosine.hint: "Уравнение однородное. Разделите его на старшую степень косинуса: здесь он не может быть нулём."
rule.auxiliary-angle.name: вспомогательный угол
rule.auxiliary-angle.aim: Соберите синус и косинус в один синус.
rule.auxiliary-angle.hint: Запишите {{=a sin x + b cos x}} как {{=R sin(x + φ)}}, где {{=R² = a² + b²}} и {{=tg φ = b/a}}.
rule.express.name: выражение одного неизвестного
rule.express.aim: Выразите одно неизвестное через остальные.
rule.express.hint: Выберите самое простое уравнение и выразите из него одно из неизвестных.
rule.put-in.name: подстановка в другое уравнение
rule.put-in.aim: Используйте то, что известно об одном неизвестном.
rule.put-in.hint: Подставьте его значение или выражение для него в другое уравнение.
rule.eliminate.name: исключение неизвестного
rule.eliminate.aim: Получите уравнение с меньшим числом неизвестных.
rule.eliminate.hint: Умножьте два уравнения так, чтобы коэффициенты при одном неизвестном стали противоположными, и сложите их.
rule.to-decimal.name: "запись десятичной дробью"
rule.to-decimal.aim: "Запишите число с запятой и без других знаков."
rule.to-decimal.hint: "Разделите числитель на знаменатель. При делении на степень десяти, как в процентах, запятую переносят влево."
rule.to-fraction.name: "запись обыкновенной дробью"
rule.to-fraction.aim: "Запишите число одной несократимой дробью."
rule.to-fraction.hint: "Возьмите знаменатель, который задаёт последний разряд или дробная часть, и сократите."
rule.to-mixed.name: "выделение целой части числа"
rule.to-mixed.aim: "Выделите из дроби целую часть."
rule.to-mixed.hint: "Разделите с остатком: частное — целая часть, а остаток остаётся в числителе."
rule.to-percent.name: "запись в процентах"
rule.to-percent.aim: "Узнайте, сколько в числе сотых."
rule.to-percent.hint: "Умножьте на 100 и допишите знак %."
rule.to-scientific.name: "стандартный вид числа"
rule.to-scientific.aim: "Запишите число от 1 до 10, умноженное на степень десяти."
rule.to-scientific.hint: "Поставьте запятую после первой ненулевой цифры. Показатель равен числу разрядов и отрицателен для чисел меньше 1."
rule.to-degrees.name: "перевод в градусы"
rule.to-degrees.aim: "Запишите угол в градусах."
rule.to-degrees.hint: "Развёрнутый угол — это и {{=π}}, и {{=180°}}, поэтому умножьте на {{=180°/π}}."
rule.to-radians.name: "перевод в радианы"
rule.to-radians.aim: "Запишите угол в радианах."
rule.to-radians.hint: "Развёрнутый угол — это и {{=180°}}, и {{=π}}, поэтому умножьте число градусов на {{=π/180}} и сократите."
rule.product-to-sum.name: "преобразование произведения в сумму"
rule.product-to-sum.aim: "Представьте произведение синусов или косинусов в виде суммы."
rule.product-to-sum.hint: "Перейдите к сумме и разности углов, как в формуле {{=sin α cos β = (sin(α + β) + sin(α − β))/2}}."
rule.find-numerators.name: "нахождение числителей"
rule.find-numerators.aim: "Найдите числа, которые обозначены буквами."
rule.find-numerators.hint: "Умножьте обе части на знаменатель. Затем подставьте его корни или сравните коэффициенты при каждой степени."
rule.add-square.name: "прибавление и вычитание квадрата"
rule.add-square.aim: "Дополните слагаемые с буквой до полного квадрата."
rule.add-square.hint: "Вынесите из них старший коэффициент. Затем прибавьте и вычтите квадрат половины второго коэффициента."
rule.conversion-factor.name: "переводной множитель"
rule.conversion-factor.aim: "Вспомните, сколько одних единиц содержится в другой."
rule.conversion-factor.hint: "Умножьте на дробь, равную 1, так, чтобы прежняя единица сократилась."
rule.common-number.name: "общее кратное или делитель"
rule.common-number.aim: "Сравните простые множители чисел."
rule.common-number.hint: "Для кратного возьмите каждое простое число в наибольшей степени, а для делителя — в наименьшей."
rule.definition-of-logarithm.name: "определение логарифма"
rule.definition-of-logarithm.aim: "Найдите основание, показатель и значение степени."
rule.definition-of-logarithm.hint: "Логарифм — это показатель: {{=b^p = v}} означает то же, что {{=log_b(v) = p}}."
rule.common-difference.name: "разность прогрессии"
rule.common-difference.aim: "Посмотрите, как каждый член получается из предыдущего."
rule.common-difference.hint: "Вычтите из члена прогрессии предыдущий."
rule.common-ratio.name: "знаменатель прогрессии"
rule.common-ratio.aim: "Посмотрите, как каждый член получается из предыдущего."
rule.common-ratio.hint: "Разделите член прогрессии на предыдущий."
rule.term-formula.name: "формула общего члена"
rule.term-formula.aim: "Посчитайте шаги от первого члена."
rule.term-formula.hint: "Их {{=n − 1}}. Каждый прибавляет разность или умножает на знаменатель."
rule.put-into-function.name: "подстановка в функцию"
rule.put-into-function.aim: "Запишите функцию, заменив переменную значением."
rule.put-into-function.hint: "Поставьте значение в скобках всюду, где стоит переменная."
rule.domain-conditions.name: "условия области определения"
rule.domain-conditions.aim: "Запишите, при каких условиях формула имеет смысл."
rule.domain-conditions.hint: "Знаменатель не равен 0, под корнем чётной степени нет отрицательного числа, под логарифмом стоит положительное."
rule.swap-letters.name: "перестановка букв"
rule.swap-letters.aim: "Обратная функция по значению находит аргумент."
rule.swap-letters.hint: "В равенстве {{=y = f(x)}} поменяйте буквы местами и выразите {{=y}}."
rule.set-to-zero.name: "приравнивание функции к нулю"
rule.set-to-zero.aim: "Найдите, где график пересекает ось абсцисс."
rule.set-to-zero.hint: "Подставьте 0 вместо {{=y}} и решите уравнение."
rule.y-intercept.name: "значение в нуле"
rule.y-intercept.aim: "Найдите, где график пересекает ось ординат."
rule.y-intercept.hint: "Подставьте 0 вместо {{=x}}."
rule.axis-of-symmetry.name: "ось параболы"
rule.axis-of-symmetry.aim: "Найдите абсциссу вершины."
rule.axis-of-symmetry.hint: "Она равна {{=−b/(2a)}}."
rule.put-in-opposite.name: "замена знака аргумента"
rule.put-in-opposite.aim: "Посмотрите, что происходит с функцией при смене знака аргумента."
rule.put-in-opposite.hint: "Запишите {{=f(−x)}} и упростите."
rule.compare-with-function.name: "сравнение с функцией"
rule.compare-with-function.aim: "Сделайте вывод о чётности."
rule.compare-with-function.hint: "Функция чётная, если получилась она сама, и нечётная, если получилась противоположная."
rule.difference-quotient.name: "разностное отношение"
rule.difference-quotient.aim: "Сравните приращение функции с приращением аргумента."
rule.difference-quotient.hint: "Вычтите из второго значения первое и разделите на длину промежутка."
rule.denominator-zero.name: "нули знаменателя"
rule.denominator-zero.aim: "Найдите, где функция неограниченно растёт."
rule.denominator-zero.hint: "Сократите дробь и приравняйте знаменатель к нулю."
rule.far-asymptote.name: "горизонтальная или наклонная асимптота"
rule.far-asymptote.aim: "Посмотрите, как функция ведёт себя вдали от начала координат."
rule.far-asymptote.hint: "Разделите числитель на знаменатель и отбросьте остаток."
rule.slope-formula.name: "угловой коэффициент по двум точкам"
rule.slope-formula.aim: "Найдите наклон прямой."
rule.slope-formula.hint: "Разделите изменение {{=y}} на изменение {{=x}}, беря точки в одном порядке."
rule.read-slope.name: "угловой коэффициент из уравнения"
rule.read-slope.aim: "Найдите наклон прямой."
rule.read-slope.hint: "Если выразить {{=y}}, угловой коэффициент стоит при {{=x}}."
rule.related-slope.name: "наклон параллельной или перпендикулярной прямой"
rule.related-slope.aim: "Найдите угловой коэффициент новой прямой по известному."
rule.related-slope.hint: "У параллельных прямых он один и тот же, а у перпендикулярных произведение равно {{=−1}}."
rule.point-slope.name: "прямая по точке и наклону"
rule.point-slope.aim: "Запишите уравнение прямой."
rule.point-slope.hint: "Подставьте точку и угловой коэффициент в {{=y − y_1 = k(x − x_1)}}."
rule.distance-formula.name: "формула расстояния"
rule.distance-formula.aim: "Отрезок — гипотенуза прямоугольного треугольника."
rule.distance-formula.hint: "Сложите квадраты разностей координат и извлеките корень."
rule.midpoint-formula.name: "формула середины отрезка"
rule.midpoint-formula.aim: "Найдите точку посередине."
rule.midpoint-formula.hint: "Каждая её координата равна полусумме координат концов."
rule.free-parameter.name: "выражение параметра"
rule.free-parameter.aim: "Выразите параметр либо его синус или косинус."
rule.free-parameter.hint: "Возьмите более простое из двух уравнений."
rule.put-in-parameter.name: "исключение параметра"
rule.put-in-parameter.aim: "Запишите уравнение, в котором есть только координаты."
rule.put-in-parameter.hint: "Подставьте найденное в другое уравнение или в тождество, связывающее обе функции."
rule.polar-formulas.name: "формулы полярных координат"
rule.polar-formulas.aim: "Свяжите две системы координат."
rule.polar-formulas.hint: "Используйте {{=x = r cos θ}}, {{=y = r sin θ}} и {{=r² = x² + y²}}."
rule.polar-angle.name: "полярный угол"
rule.polar-angle.aim: "Найдите направление на точку."
rule.polar-angle.hint: "Используйте {{=tan θ = y/x}} и возьмите угол в нужной четверти."
rule.change-coordinates.name: "переход к другим координатам"
rule.change-coordinates.aim: "Запишите уравнение только в новых буквах."
rule.change-coordinates.hint: "Умножьте или разделите на {{=r}} либо возведите в квадрат, чтобы подошли формулы."
rule.limit-of-quotient.name: "определение производной"
rule.limit-of-quotient.aim: "Запишите производную как предел."
rule.limit-of-quotient.hint: "Это предел отношения {{=(f(x + h) − f(x))/h}}, когда шаг стремится к нулю."
rule.find-derivative.name: "нахождение производной"
rule.find-derivative.aim: "В этой задаче нужен наклон графика."
rule.find-derivative.hint: "Продифференцируйте функцию."
rule.slope-at-point.name: "наклон в точке"
rule.slope-at-point.aim: "Найдите угловой коэффициент касательной."
rule.slope-at-point.hint: "Подставьте точку в производную."
rule.set-derivative-to-zero.name: "приравнивание производной к нулю"
rule.set-derivative-to-zero.aim: "Найдите, где производная может сменить знак."
rule.set-derivative-to-zero.hint: "Приравняйте её к нулю и решите уравнение."
rule.no-derivative.name: "точки, где нет производной"
rule.no-derivative.aim: "Найдите, где функция определена, а производная нет."
rule.no-derivative.hint: "Приравняйте к нулю знаменатель производной."
rule.classify-point.name: "определение максимума или минимума"
rule.classify-point.aim: "Укажите, где максимум, а где минимум."
rule.classify-point.hint: "Посмотрите на знак производной по обе стороны. На отрезке сравните значения, включая значения на концах."
rule.mean-value.name: "теорема Лагранжа"
rule.mean-value.aim: "Найдите, где касательная параллельна хорде."
rule.mean-value.hint: "Приравняйте производную к угловому коэффициенту хорды."
rule.crossings.name: "нахождение точек пересечения"
rule.crossings.aim: "Найдите границы фигуры."
rule.crossings.hint: "Приравняйте две функции и решите уравнение."
rule.area-integral.name: "площадь как интеграл"
rule.area-integral.aim: "Запишите площадь интегралом."
rule.area-integral.hint: "Интегрируйте разность верхней и нижней функций. В точках пересечения разбейте промежуток."
rule.volume-integral.name: "объём как интеграл"
rule.volume-integral.aim: "Запишите объём интегралом."
rule.volume-integral.hint: "Площадь сечения поперёк оси равна {{=π(R² − r²)}}, а площадь цилиндрического слоя — {{=2πrh}}."
rule.length-integral.name: "длина как интеграл"
rule.length-integral.aim: "Запишите длину интегралом."
rule.length-integral.hint: "Сложите квадраты производных обеих координат и проинтегрируйте корень из суммы."
rule.average-integral.name: "среднее как интеграл"
rule.average-integral.aim: "Запишите среднее через интеграл."
rule.average-integral.hint: "Разделите интеграл на длину промежутка."
rule.strip-width.name: "шаг разбиения"
rule.strip-width.aim: "Разбейте промежуток на равные части."
rule.strip-width.hint: "Разделите его длину на число частей."
rule.sum-of-strips.name: "сумма по частям разбиения"
rule.sum-of-strips.aim: "Сложите площади полосок."
rule.sum-of-strips.hint: "Возьмите значения функции в точках и с весами, которые указывает формула, и умножьте на шаг."
rule.p-series.name: "обобщённый гармонический ряд"
rule.p-series.aim: "Члены ряда — степени номера."
rule.p-series.hint: "Найдите {{=p}} в записи {{=1/n^p}}. Ряд сходится, только если оно больше 1."
rule.limit-of-terms.name: "предел общего члена"
rule.limit-of-terms.aim: "Проверьте, стремятся ли члены к нулю."
rule.limit-of-terms.hint: "Запишите предел их модуля. Он должен быть равен нулю, а для знакочередующегося ряда с убывающими членами этого достаточно."
rule.ratio-test.name: "признак Даламбера"
rule.ratio-test.aim: "Сравните каждый член с предыдущим."
rule.ratio-test.hint: "Запишите предел модуля их отношения и сравните его с 1."
rule.root-test.name: "радикальный признак Коши"
rule.root-test.aim: "Член ряда похож на степень, показатель которой равен номеру."
rule.root-test.hint: "Запишите предел корня этой степени из его модуля и сравните его с 1."
rule.comparison-test.name: "признак сравнения"
rule.comparison-test.aim: "Найдите более простой ряд, который ведёт себя так же."
rule.comparison-test.hint: "Оставьте только старшие степени и найдите предел отношения членов двух рядов."
rule.integral-test.name: "интегральный признак"
rule.integral-test.aim: "Члены ряда — значения убывающей функции."
rule.integral-test.hint: "Проинтегрируйте её до бесконечности. Ряд ведёт себя так же, как интеграл."
rule.conclude-test.name: "вывод из признака"
rule.conclude-test.aim: "Укажите, сходится ряд или расходится."
rule.conclude-test.hint: "Вспомните, что говорит признак о найденном значении."
rule.radius.name: "радиус сходимости"
rule.radius.aim: "Найдите, на каком расстоянии от центра ряд сходится."
rule.radius.hint: "Потребуйте, чтобы предел был меньше 1, и выразите расстояние до центра."
rule.separate-variables.name: "разделение переменных"
rule.separate-variables.aim: "Соберите каждую переменную в своей части."
rule.separate-variables.hint: "Разделите на множитель, содержащий функцию, и поставьте в обеих частях знак интеграла."
rule.integrating-factor.name: "интегрирующий множитель"
rule.integrating-factor.aim: "Сделайте левую часть производной произведения."
rule.integrating-factor.hint: "Запишите уравнение как {{=y' + p y = q}} и умножьте его на экспоненту от первообразной {{=p}}."
rule.integrate-both-sides.name: "интегрирование обеих частей"
rule.integrate-both-sides.aim: "Избавьтесь от производной."
rule.integrate-both-sides.hint: "Проинтегрируйте обе части и добавьте одну постоянную."
rule.initial-value.name: "начальное условие"
rule.initial-value.aim: "Найдите постоянную."
rule.initial-value.hint: "Подставьте в решение данные значения обеих переменных."
rule.solve-for-function.name: "запись решения"
rule.solve-for-function.aim: "Выразите функцию, если это возможно."
rule.solve-for-function.hint: "Выполните обратные действия, не теряя постоянную ни на одном шаге."
rule.put-into-equation.name: "подстановка функции в уравнение"
rule.put-into-equation.aim: "Покажите, что обе части равны."
rule.put-into-equation.hint: "Подставьте функцию и её производные в ту часть, где они стоят, и упростите."
rule.known-series.name: "известный ряд"
rule.known-series.aim: "Начните с ряда, который вы знаете."
rule.known-series.hint: "Запишите стандартное разложение, из которого получается эта функция."
rule.general-term.name: "общий член ряда"
rule.general-term.aim: "Запишите весь ряд одним знаком Σ."
rule.general-term.hint: "Подставьте внутреннее выражение в известный ряд и внесите множитель под знак суммы."
rule.complete-squares.name: "выделение полных квадратов"
rule.complete-squares.aim: "Запишите уравнение так, чтобы каждая буква встречалась один раз."
rule.complete-squares.hint: "Сгруппируйте слагаемые с каждой буквой, дополните их до квадратов и столько же прибавьте к другой части."
rule.standard-form.name: "каноническое уравнение"
rule.standard-form.aim: "Приведите уравнение к каноническому виду."
rule.standard-form.hint: "Разделите так, чтобы у эллипса или гиперболы справа была 1, а у параболы квадрат стоял отдельно."
rule.read-off-conic.name: "элементы кривой по уравнению"
rule.read-off-conic.aim: "Найдите размеры кривой и отложите их от центра."
rule.read-off-conic.hint: "В знаменателях стоят {{=a²}} и {{=b²}}. У эллипса {{=c²}} равно их разности, у гиперболы — сумме. У параболы фокус удалён от вершины на четверть множителя."
rule.sign-of-derivative.name: "знак производной"
rule.sign-of-derivative.aim: "Укажите, как ведёт себя функция на каждом промежутке."
rule.sign-of-derivative.hint: "Возьмите по точке между соседними нулями и точками разрыва производной и посмотрите на знак."
rule.third-side.name: "теорема Пифагора для угла"
rule.third-side.aim: "Выразите остальные функции угла через известную."
rule.third-side.hint: "Найдите третью сторону прямоугольного треугольника или используйте {{=sin² α + cos² α = 1}}."
rule.function-of-angle.name: "функция известного угла"
rule.function-of-angle.aim: "Вычислите то, что требуется."
rule.function-of-angle.hint: "Выразите это через синус и косинус, учитывая их знаки в данной четверти."
rule.progression-sum.name: "сумма прогрессии"
rule.progression-sum.aim: "Сложите члены, не выписывая их."
rule.progression-sum.hint: "Подставьте первый член, разность или знаменатель и число членов в формулу суммы."
rule.recurrence.name: "рекуррентная формула"
rule.recurrence.aim: "Найдите каждый член по предыдущим."
rule.recurrence.hint: "Подставьте известные члены в формулу."
rule.rounding.name: "округление"
rule.rounding.aim: "Найдите разряд, до которого нужно округлить."
rule.rounding.hint: "Посмотрите на следующую цифру справа. Если она не меньше 5, округлите вверх."
rule.percent-equation.name: "часть, целое и проценты"
rule.percent-equation.aim: "Определите, какое число — целое, а какое — часть."
rule.percent-equation.hint: "Часть равна целому, умноженному на долю. Найдите неизвестное делением."
rule.temperature-formula.name: "формула перевода шкал"
rule.temperature-formula.aim: "У этих шкал разные нули, поэтому одного множителя мало."
rule.temperature-formula.hint: "Подставьте температуру в формулу {{=F = 9C/5 + 32}}, {{=C = 5(F - 32)/9}} или {{=K = C + 273.15}}."
rule.variation-constant.name: "коэффициент пропорциональности"
rule.variation-constant.aim: "Найдите коэффициент k."
rule.variation-constant.hint: "Запишите формулу с k и подставьте известные значения."
rule.variation-equation.name: "формула зависимости"
rule.variation-equation.aim: "Используйте найденный коэффициент."
rule.variation-equation.hint: "Подставьте в формулу k и новые значения, если они даны."
rule.test-ends.name: "концы интервала"
rule.test-ends.aim: "Выясните, входит ли каждый конец в область сходимости."
rule.test-ends.hint: "Подставьте каждый конец в ряд и исследуйте полученный числовой ряд."
rule.read-range.name: "множество значений"
rule.read-range.aim: "Найдите значения, которые может принимать y."
rule.read-range.hint: "Выясните, как низко и как высоко идёт график и не пропускает ли он какое-нибудь значение."
rule.angle-by-product.name: "скалярное произведение и длины"
rule.angle-by-product.aim: "Найдите косинус угла."
rule.angle-by-product.hint: "Вычислите скалярное произведение и обе длины и разделите произведение на них."
rule.angle-from-cosine.name: "угол по косинусу"
rule.angle-from-cosine.aim: "Найдите сам угол."
rule.angle-from-cosine.hint: "Возьмите арккосинус."
