view.skip: Перейти к содержимому
view.navigation: Разделы
view.dark-theme: Тёмная тема
view.go-home: К задачам
view.not-found: Страница не найдена
view.refused: Не получилось
view.our-fault: У нас что-то сломалось
view.session-ended: Войдите ещё раз
view.form-held: "Сеанс закончился, поэтому пока ничего не сохранено. Введённое не пропало: войдите, и его можно будет отправить."
view.signed-in-again: Вы снова вошли
view.resume-help: Форма, которую вы отправляли до входа, ещё ждёт. Если в ней был файл или пароль, их придётся указать снова.
view.resume: Отправить
view.discard: Не отправлять
view.look-at: Посмотреть «{{.title}}» в новом окне
