grid.open: Матрица
grid.title: Элементы матрицы
grid.cell: строка R, столбец C
grid.rows: Строки
grid.columns: Столбцы
grid.more-rows: Добавить строку
grid.fewer-rows: Убрать последнюю строку
grid.more-columns: Добавить столбец
grid.fewer-columns: Убрать последний столбец
grid.bar: Сдвинуть черту
grid.close: Закрыть
