view.skip: Skip to the content
view.navigation: Sections
view.dark-theme: Dark theme
view.go-home: Go to the problems
view.not-found: There is nothing here
view.refused: That didn’t work
view.our-fault: Something went wrong on our side
