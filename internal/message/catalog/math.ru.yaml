math.or: или
math.and: и
math.let: пусть
math.no-solution: нет решений
math.all-reals: любое число
math.separator: ";"
math.if: если
math.otherwise: иначе
math.undefined: не существует
