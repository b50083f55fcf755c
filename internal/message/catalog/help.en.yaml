help.link: Help
help.contents: All help
help.no-page: The help has no such page.
help.untranslated: This page is only in English.
