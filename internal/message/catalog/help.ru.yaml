help.link: Справка
help.contents: Вся справка
help.no-page: В справке нет такой страницы.
help.untranslated: Эта страница есть только на английском языке.
