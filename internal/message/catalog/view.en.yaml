view.skip: Skip to the content
view.navigation: Sections
view.dark-theme: Dark theme
view.go-home: Go to the problems
view.not-found: Page not found
view.refused: That didn’t work
view.our-fault: Something went wrong on our side
view.session-ended: Please sign in again
view.form-held: "Your session has ended, so nothing was saved yet. What you typed is kept: sign in, and you can send it."
view.signed-in-again: You are signed in again
view.resume-help: The form that you sent before signing in is still waiting. If it had a file or a password, you will be asked for that again.
view.resume: Send it now
view.discard: Discard it
view.look-at: Look at “{{.title}}” in a new window
