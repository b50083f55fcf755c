people.done-saved: Сохранено.
people.done-password: Пароль изменён.
people.done-revoked: Готово. Доступ закрыт.
people.done-removed: Ученик исключён из класса.
people.done-erased: Учётная запись и все её работы стёрты.
people.done-signed-out: Вы вышли.
people.done-joined: Вы вступили в класс.
people.guest: Гость
people.student: Ученик
people.teacher: Учитель
people.administrator: Администратор
people.name: Имя и фамилия
people.login: Логин
people.password: Пароль
people.role: Роль
people.save: Сохранить
people.add: Добавить
people.choose: Выберите…
people.continue: Продолжить
people.copy: Копировать
people.copied: Скопировано
people.print: Распечатать
people.show-password: Показать пароль
people.password-help: Не меньше {{.least}} {{.least|символа|символов|символов}}. Хорошо подходит фраза из нескольких слов.
people.forgot: Забыли логин или пароль? Ученику поможет учитель, а учителю — администратор.
people.have-code: Учитель дал вам код?
people.guest-data: Ваши данные как гостя
people.remember: Это моё устройство, запомнить меня
people.keep-work: Сохранить решённое здесь без входа
people.keep-work-help: Снимите отметку, если решали не вы. Тогда эти решения будут удалены.
people.first-title: Настройка steptrace
people.first-lead: Создайте учётную запись администратора. С ней можно вести классы и приглашать других учителей.
people.invited-title: Создайте учётную запись
people.invited-lead: "Вас пригласили в steptrace. Ваша роль: {{.role}}."
people.recover-lead: "{{.name}}, придумайте новый пароль. На всех других устройствах будет выполнен выход."
people.your-name: Ваши имя и фамилия
people.staff-name-help: Так, как вас знают ученики и коллеги.
people.student-name-help: Чтобы учитель вас узнал. Электронная почта не нужна.
people.login-help: "С ним вы будете входить: латинские буквы и цифры."
people.save-and-enter: Сохранить и войти
people.code: Код класса
people.code-help: Восемь латинских букв и цифр, которые дал учитель, например ABCD-2345.
people.join-title: Вступить в класс «{{.class}}»
people.join-as: Вы вступите в класс под именем {{.name}}.
people.have-account: Уже есть учётная запись?
people.choose-password: Придумайте пароль
people.join: Вступить
people.your-login: Это ваш логин
people.your-login-help: "Запишите его: в следующий раз вы войдёте с ним и своим паролем. Учитель его тоже видит."
people.account: Учётная запись
people.sign-out: Выйти
people.current-password: Нынешний пароль
people.new-password: Новый пароль
people.change-password: Изменить пароль
people.change-help: На других устройствах будет выполнен выход, а токены API перестанут действовать.
people.browsers: Где выполнен вход
people.this-browser: Этот браузер
people.unnamed: Неизвестный браузер
people.since: "Начало:"
people.expires: "Истекает:"
people.never: никогда
people.end-session: Выйти
people.end-others: Выйти на всех других устройствах
people.revoke: Отозвать
people.revoke-warning: Доступ будет закрыт сразу же.
people.revoke-yes: Да, закрыть доступ
people.tokens: Токены API
people.tokens-help: С токеном программа может делать всё то же, что и вы.
people.token-name: Для чего он нужен
people.token-lasts: Срок действия
people.month: 30 дней
people.year: Год
people.for-ever: Пока не отозван
people.make-token: Создать токен
people.token-made: Ваш новый токен
people.token-use: "Передавайте его с каждым запросом в заголовке «Authorization: Bearer …»."
people.shown-once: "Скопируйте сейчас: показать это ещё раз не получится."
people.local-link: "Этот адрес работает только на этом компьютере. Чтобы войти с телефонов и других компьютеров, откройте тренажёр по сетевому адресу этого компьютера, запустив его командой"
people.data: Данные
people.export-help: Учётная запись и все шаги, подсказки и оценки в одном файле.
people.export: Скачать в формате JSON
people.erase: Стереть всё
people.erase-warning: Учётная запись, все работы и оценки будут удалены. Отменить это нельзя.
people.erase-yes: Да, стереть навсегда
people.by-platform: Через платформу
people.suspended: Заблокирован
people.suspend: Заблокировать
people.suspend-help: Войти будет нельзя. Ничего не удаляется.
people.search-label: Поиск по имени или логину
people.search: Найти
people.nobody-found: Никого не нашлось. Попробуйте ввести часть имени.
people.staff-only: Это учителя и администраторы. Ученика можно найти поиском.
people.many-found: Показаны не все найденные. Уточните запрос.
people.invite: Пригласить учителя
people.make-link: Создать ссылку
people.waiting: Ещё не приняты
people.invitation-for: "Приглашение: {{.name}}"
people.invitation-use: "Отправьте эту ссылку: по ней можно выбрать логин и пароль. Она сработает один раз в течение семи дней."
people.recovery-help: По одноразовой ссылке можно задать новый пароль.
people.recovery-for: "Новый пароль: {{.name}}"
people.recovery-use: "Отправьте эту ссылку: по ней можно задать новый пароль. Она сработает один раз в течение суток."
people.no-classes: Классов пока нет
people.no-classes-student: Попросите у учителя код класса или ссылку.
people.no-classes-teacher: Создайте первый класс, и вы получите код для учеников.
people.no-classes-administrator: Создайте свой класс или пригласите учителей.
people.new-class: Новый класс
people.create-class: Создать класс
people.class: Класс
people.class-name: Название класса
people.zone: Часовой пояс
people.zone-help: В нём задаются и показываются сроки. Например, Europe/Moscow.
people.headcount: "{{.count}} {{.count|ученик|ученика|учеников}}"
people.to-assignments: Перейти к заданиям
people.teachers: Учителя
people.co-teacher: Добавить ещё одного учителя
people.co-teacher-help: В этом классе он сможет делать всё то же, что и вы.
people.no-colleagues: Чтобы добавить ещё одного учителя, попросите администратора его пригласить.
people.remove: Убрать из класса
people.remove-yes: Да, убрать
people.remove-teacher-warning: Этот учитель больше не будет видеть класс. Его задания останутся.
people.remove-student-warning: Ученик больше не будет видеть этот класс, а его продления срока отменятся. Учётная запись и работы сохранятся и вернутся, если он вступит снова.
people.archiving: Архив
people.archive-help: Когда курс закончится, уберите класс в архив. Работы и оценки сохранятся.
people.archive: Отправить в архив
people.archive-warning: Вступить в класс и сдавать работы будет нельзя. Позже его можно восстановить.
people.archive-yes: Да, в архив
people.archived-help: "Класс в архиве: вступить в него и сдавать работы нельзя."
people.restore: Восстановить класс
people.no-students: Учеников пока нет
people.no-students-help: Дайте им код класса или добавьте их по списку.
people.code-use: Ученики нажимают «Вступить в класс» и вводят этот код или открывают ссылку.
people.closed: Приём в класс закрыт.
people.open: Открыть с новым кодом
people.renew: Новый код
people.renew-yes: Да, сменить код
people.close: Закрыть приём
people.close-yes: Да, закрыть
people.code-warning: Этот код и ссылка перестанут работать. Вступившие ученики останутся.
people.reset: Сбросить пароль
people.reset-warning: На всех устройствах ученика будет выполнен выход, а вы получите для него новый пароль.
people.reset-yes: Да, сбросить
people.import: Добавить по списку
people.file: Таблица
people.file-help: XLSX или CSV, по ученику в строке. ФИО может занимать один столбец или несколько; столбец «Логин» необязателен.
people.list: Или введите либо вставьте имена
people.list-help: По одному в строке.
people.preview: Проверить список
people.preview-title: Проверьте список
people.rows-ready: "Готовы к добавлению: {{.count}}."
people.rows-left: "Пропущены по указанным ниже причинам: {{.count}}."
people.row: Строка
people.preview-help: Пока никто не добавлен. Отмеченные ученики, у которых нет учётной записи, получат её, а вы — пароли для печати.
people.add-ticked: Добавить отмеченных
people.first-passwords: Первые пароли
people.slips-once: "Распечатайте или скопируйте эту страницу сейчас: показать пароли ещё раз не получится. После входа ученики смогут их изменить."
people.address: Адрес
people.awaited: Вы подали заявку в класс «{{.class}}». Задания появятся, когда учитель вас примет.
people.applicants: "Ждут приёма: {{.count}}"
people.applicants-help: Пока вы их не примете, они ничего не видят в классе. Снимите отметку с тех, кого не ждёте или кто уже есть в классе.
people.admit: Принять
people.decline: Отклонить
people.approve: Принимать по заявкам
people.approve-help: С кодом в класс сразу попадает любой, так что ученик может завести второй аккаунт ради подсказок.
people.approving: Пришедшие с кодом ждут на этой странице, пока вы их не примете.
people.approve-none: Принимать всех сразу
