view.skip: Skip to the content
view.navigation: Sections
view.dark-theme: Dark theme
view.go-home: Go to the problems
view.not-found: Page not found
view.refused: That didn’t work
view.our-fault: Something went wrong on our side
