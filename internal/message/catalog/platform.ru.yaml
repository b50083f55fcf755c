platform.trouble: Не получилось продолжить
platform.opening: Открываем тренажёр…
platform.needs-scripts: Внутри курса тренажёру нужен JavaScript. Включите его и откройте задание ещё раз.
platform.relaunch: Откройте тренажёр в новом окне
platform.relaunch-why: Внутри этой страницы браузер не даёт тренажёру убедиться, что это вы.
platform.relaunch-else: Если там появится это же сообщение, разрешите тренажёру cookie и обновите страницу курса.
platform.new-window: Открыть в новом окне
platform.ended: Откройте задание ещё раз
platform.ended-how: "Сеанс завершён. Сохранённая работа не пропала: вернитесь в курс и откройте задание оттуда."
platform.offline: Тренажёр не ответил.
platform.try-again: Повторить
platform.pick: Выберите задачи
platform.title: Название задания
platform.title-help: Чтобы задать срок или сделать из задания контрольную, откройте его после добавления.
platform.hints: Разрешить подсказки
platform.filter: Поиск по названию или теме
platform.nothing-found: Ничего не нашлось. Попробуйте сократить запрос.
platform.my-library: Моя библиотека
platform.add: Добавить в курс
platform.cancel: Отмена
platform.picked: "Выбрано:"
platform.returning: Возвращаемся в курс…
platform.continue: Продолжить
platform.paste-link: Эта ссылка не для браузера. Вставьте её в форму регистрации LTI-инструмента на своей платформе.
platform.connect: Подключение steptrace
platform.connect-what: Преподаватели на {{.host}} смогут задавать задачи. Тренажёр будет получать имена тех, кто их открывает, и возвращать оценки.
platform.connect-button: Подключить
platform.connected: steptrace подключён
platform.activate: Эту страницу можно закрыть. Затем включите инструмент на платформе.
platform.platforms: Учебные платформы
platform.by-hand: Добавить вручную
platform.invite: Создать ссылку для регистрации
platform.needs-https: Платформам нужен общедоступный https-адрес тренажёра. Поставьте его за прокси и запустите с --base-url.
platform.none: Пока не подключена ни одна платформа
platform.none-how: Для Moodle или Canvas создайте ссылку для регистрации. Для Open edX укажите в нём адреса, приведённые ниже, а затем добавьте его вручную.
platform.name: Название
platform.name-help: Для вашего списка. Если не заполнить, будет взят адрес издателя.
platform.issuer: Издатель (issuer)
platform.issuer-help: В точности как на платформе. В Moodle это «ID платформы».
platform.client: ID клиента
platform.client-help: Тот, что платформа выдала этому инструменту. В Canvas это номер ключа разработчика.
platform.courses: Курсы
platform.auth-url: URL аутентификации
platform.auth-url-help: "Другие названия: authorization endpoint, OIDC callback URL."
platform.token-url: URL токена доступа
platform.token-url-help: Здесь тренажёр получает разрешение на передачу оценок.
platform.keys-url: URL набора открытых ключей
platform.keys-url-help: Ключи платформы (JWKS), а не тренажёра.
platform.deployments: ID развёртываний
platform.deployments-help: "Через запятую. Чтобы принимать любые, оставьте поле пустым: это удобно для Canvas."
platform.deployments-seen: "Развёртывания, из которых пришли курсы: {{.ids}}"
platform.audience: Получатель токена (audience)
platform.audience-help: Заполняйте, только если платформа требует значение, отличное от URL токена доступа.
platform.new: Новая платформа
platform.edit: Настройки платформы
platform.save: Сохранить
platform.remove: Удалить платформу
platform.remove-help: Её пользователи потеряют доступ, а оценки перестанут передаваться. Классы и работы останутся, но при повторном добавлении платформы связь с ними не восстановится.
platform.tool: Что нужно указать на платформе
platform.tool-help: Эти данные нужны только при ручной регистрации.
platform.launch-url: URL инструмента, перенаправления и Deep Linking
platform.login-url: URL входа
platform.public-key: Последний открытый ключ — для платформы, которая не может загрузить набор ключей
platform.pem: В формате PEM, для Moodle и Open edX
platform.jwk: В формате JWK, для Canvas
platform.keys: Ключи подписи
platform.key-signs: Используется
platform.key-next: Вступит в силу {{.time}}
platform.key-old: Больше не используется
platform.rotate: Сменить ключ
platform.rotate-help: Новый ключ будет опубликован сейчас и вступит в силу через 24 часа. Платформы, загружающие набор ключей, узнают о нём сами. Там, где ключ вставлен вручную, замените его, когда новый вступит в силу.
platform.replace: Немедленно заменить все ключи
platform.replace-help: Это нужно, если ключ мог попасть к посторонним. Пока платформа не получит новый ключ, оценки будут ждать, а выбор задач может не работать.
platform.invitation: Ссылка для регистрации
platform.invitation-how: "Вставьте её на платформе: в Moodle — в разделе «Управление инструментами», в Canvas — как LTI-регистрацию среди ключей разработчика."
platform.invitation-once: Она подключает одну платформу, действует неделю и показывается только сейчас. Передавайте её только тем, кому доверяете.
platform.class: Класс
platform.dispatch: Передача оценок
platform.dispatch-failed: "⚠ Не {{.count|передана|переданы|передано}} {{.count}} {{.count|оценка|оценки|оценок}}"
platform.dispatch-about: Каждая оценка сама отправляется в {{.platform}}, как только меняется. Если платформа недоступна, тренажёр повторяет попытки.
platform.delivered: Переданы
platform.queued: В пути
platform.held: Ждут результатов экзамена
platform.failed: Не переданы
platform.given-up: Нужно ваше участие
platform.next-try: "Следующая попытка: {{.time}}"
platform.retry: Отправить ещё раз
platform.refresh: Обновить
platform.resend: Отправить все оценки заново
platform.resend-help: Пригодится, если оценки пропали из журнала, например после очистки курса. В Canvas они заменят оценки, введённые вручную. Moodle сохранит такие оценки, пока вы не снимете у них отметку «Переопределена».
platform.pass-marks: Зачёт или незачёт
platform.pass-marks-help: "В задании с оценкой «выполнено / не выполнено» Canvas засчитывает любой балл выше нуля. Задайте порог: начиная с него будет отправляться полный балл, а ниже — ноль. Если поле пустое, оценка отправляется как есть."
platform.pass-mark: Порог зачёта для «{{.title}}», %
platform.lapsed: Сеанс закончился, поэтому ничего не сохранено. Скопируйте введённое и снова откройте задание из курса.
platform.form-held: Перед концом прошлого сеанса одна форма осталась неотправленной.
