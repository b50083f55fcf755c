view.skip: Перейти к содержимому
view.navigation: Разделы
view.dark-theme: Тёмная тема
view.go-home: К задачам
view.not-found: Страница не найдена
view.refused: Не получилось
view.our-fault: У нас что-то сломалось
