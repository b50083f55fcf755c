rule.put-in-point.name: подстановка предельного значения
rule.put-in-point.aim: Посмотрите, к чему стремится каждая часть выражения.
rule.put-in-point.hint: Неопределённости здесь нет. Замените каждую часть её пределом.
rule.standard-limit.name: замечательный предел
rule.standard-limit.aim: Найдите в выражении замечательные пределы.
rule.standard-limit.hint: При u → 0 выражения (sin u)/u, (e^u - 1)/u и ln(1 + u)/u стремятся к 1, а (1 + u)^(1/u) — к e.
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
rule.common-factorial.hint: Используйте равенство (n + 1)! = (n + 1)·n!.
rule.to-quotient.name: переход к дроби
rule.to-quotient.aim: Сведите неопределённость 0·∞ к 0/0 или ∞/∞.
rule.to-quotient.hint: Замените умножение на один из множителей делением на обратную ему величину.
rule.equivalents.name: эквивалентные бесконечно малые
rule.equivalents.aim: Замените бесконечно малые множители более простыми.
rule.equivalents.hint: При малом u множитель sin u, tg u, e^u - 1 или ln(1 + u) можно заменить на u, а 1 - cos u — на u²/2.
rule.lhopital.name: правило Лопиталя
rule.lhopital.aim: Здесь неопределённость 0/0 или ∞/∞.
rule.lhopital.hint: Продифференцируйте числитель и знаменатель по отдельности.
rule.limit-for-e.name: второй замечательный предел
rule.limit-for-e.aim: Здесь неопределённость 1^∞.
rule.limit-for-e.hint: Если u стремится к 0, то предел (1 + u)^v тот же, что у e^(u·v).
rule.limit-logarithm.name: логарифмирование
rule.limit-logarithm.aim: Избавьтесь от переменного показателя.
rule.limit-logarithm.hint: Запишите u^v как e^(v·ln u) и найдите предел показателя.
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
rule.sum-of-powers.hint: От 1 до n постоянная c даёт cn, k даёт n(n + 1)/2, k² даёт n(n + 1)(2n + 1)/6, а k³ даёт (n(n + 1)/2)².
rule.arithmetic-series.name: сумма арифметической прогрессии
rule.arithmetic-series.aim: Слагаемые меняются на одну и ту же величину.
rule.arithmetic-series.hint: Умножьте число слагаемых на полусумму первого и последнего.
rule.geometric-series.name: сумма геометрической прогрессии
rule.geometric-series.aim: Каждое слагаемое получается из предыдущего умножением на одно и то же число.
rule.geometric-series.hint: При первом члене a и знаменателе q сумма n членов равна a(1 - q^n)/(1 - q), а при |q| < 1 сумма всех членов равна a/(1 - q).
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
rule.taylor-formula.hint: Коэффициент при (x - a)^k равен k-й производной в точке a, делённой на k!.
rule.taylor-coefficients.name: вычисление коэффициентов
rule.taylor-coefficients.aim: Оставьте при каждой степени один коэффициент.
rule.taylor-coefficients.hint: Вычислите коэффициенты и отбросьте степени выше требуемой.
slip.lhopital-not-indeterminate.name: правило Лопиталя без неопределённости
slip.lhopital-not-indeterminate: Правило Лопиталя применимо только к неопределённостям 0/0 и ∞/∞. Сначала посмотрите, к чему стремятся числитель и знаменатель.
slip.lhopital-as-quotient-rule.name: производная дроби вместо правила Лопиталя
slip.lhopital-as-quotient-rule: По правилу Лопиталя числитель и знаменатель дифференцируют по отдельности. Это не производная дроби.
slip.lhopital-one-side.name: продифференцирована одна часть дроби
slip.lhopital-one-side: По правилу Лопиталя дифференцируют и числитель, и знаменатель.
slip.lhopital-inner-derivative.name: потеряна производная внутренней функции
slip.lhopital-inner-derivative: Дифференцируя сложную функцию, умножайте на производную внутренней функции.
slip.conjugate-one-side.name: на сопряжённое умножена одна часть дроби
slip.conjugate-one-side: На сопряжённое нужно умножить и числитель, и знаменатель.
slip.wrong-side.name: не та сторона от точки
slip.wrong-side: Проверьте, с какой стороны переменная приближается к точке и какие там знаки. Для двустороннего предела нужны обе стороны.
slip.root-at-minus-infinity.name: знак корня при x → -∞
slip.root-at-minus-infinity: При отрицательном x корень √(x²) равен -x.
slip.one-to-infinity.name: неопределённая степень принята за 1
slip.one-to-infinity: 1^∞, 0^0 и ∞^0 — неопределённости. Основание и показатель меняются одновременно, поэтому переходить к пределу по очереди нельзя.
slip.infinity-minus-infinity.name: ∞ - ∞ принято за 0
slip.infinity-minus-infinity: ∞ - ∞ — неопределённость. Сначала преобразуйте разность.
slip.zero-times-infinity.name: 0·∞ принято за ответ
slip.zero-times-infinity: 0·∞ — неопределённость. Сначала преобразуйте произведение.
slip.indeterminate-quotient.name: 0/0 или ∞/∞ принято за ответ
slip.indeterminate-quotient: Неопределённости 0/0 и ∞/∞ ничего не говорят о пределе. Сначала преобразуйте дробь.
slip.lowest-power.name: сравнены младшие степени
slip.lowest-power: Когда переменная растёт, всё решают старшие степени.
slip.constant-counted-once.name: постоянная учтена один раз
slip.constant-counted-once: Постоянная под знаком Σ прибавляется столько раз, сколько значений у индекса.
slip.sum-of-products.name: сумма произведений как произведение сумм
slip.sum-of-products: Знак Σ можно распределить по слагаемым, но не по множителям, частям дроби или степени.
slip.geometric-diverges.name: формула применена к расходящемуся ряду
slip.geometric-diverges: Формула суммы бесконечной прогрессии верна, только если её знаменатель лежит между -1 и 1.
slip.sum-last-index.name: на одно слагаемое больше или меньше
slip.sum-last-index: Пересчитайте слагаемые и проверьте, какое из них последнее. Обе границы включаются.
slip.sum-first-index.name: неверное первое слагаемое
slip.sum-first-index: Проверьте, с какого значения начинается индекс и чему равно первое слагаемое.
slip.lost-factorial.name: потерян факториал
slip.lost-factorial: В формуле Тейлора k-я производная делится на k!.
slip.series-signs.name: потеряны знаки в разложении
slip.series-signs: Проверьте знак каждого члена. В этом разложении они не все одинаковы.
slip.taylor-centre.name: неверный центр разложения
slip.taylor-centre: Многочлен Тейлора в точке a записывают по степеням x - a.
slip.taylor-degree.name: не хватает членов
slip.taylor-degree: Эти члены верны, но многочлен нужно довести до требуемой степени.
derive.indeterminate: Это вид выражения в пределе, но ещё не значение предела.
derive.two-infinities: С одной стороны от точки получается +∞, а с другой -∞. Укажите оба односторонних предела или напишите, что предел не существует.
derive.remainder-counts: Остаточный член здесь слишком велик, чтобы его отбросить. Возьмите больше членов разложения.
derive.keep-lim: Пишите знак lim, пока не перейдёте к пределу.
derive.not-equivalent: 'Эти величины не эквивалентны: их отношение не стремится к 1.'
derive.not-its-series: Разложение этой функции начинается иначе. Проверьте каждый коэффициент и его знак.
derive.higher-terms: Теперь отбросьте члены выше требуемой степени.
derive.ellipsis: Непонятно, что скрыто за многоточием. Проверьте слагаемые рядом с ним или запишите сумму со знаком Σ.
