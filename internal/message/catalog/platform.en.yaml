platform.trouble: The tutor could not go on
platform.opening: Opening the tutor…
platform.needs-scripts: Inside a course the tutor needs JavaScript. Please turn it on and open the activity again.
platform.relaunch: Open the tutor in a new window
platform.relaunch-why: Your browser does not let the tutor confirm who you are inside this page.
platform.relaunch-else: If you see this again there, allow cookies for the tutor and reload the page of your course.
platform.new-window: Open in a new window
platform.ended: Open the activity again
platform.ended-how: "This visit has ended. Your saved work is safe: go back to your course and open the activity from there."
platform.offline: The tutor did not answer.
platform.try-again: Try again
platform.pick: Pick problems
platform.title: Title of the activity
platform.title-help: To set a due time or make it an exam, open the activity once you have added it.
platform.hints: Allow hints
platform.filter: Find by title or topic
platform.nothing-found: No problem matches. Try fewer words.
platform.my-library: My library
platform.add: Add to the course
platform.cancel: Cancel
platform.picked: "Picked:"
platform.returning: Back to your course…
platform.continue: Continue
platform.paste-link: This link is not for a browser. Paste it into your platform’s form for registering an LTI tool.
platform.connect: Connect steptrace
platform.connect-what: Teachers at {{.host}} will be able to set problems. The tutor will learn the names of those who open them, and send back grades.
platform.connect-button: Connect
platform.connected: steptrace is connected
platform.activate: You can close this page. Then activate the tool in your platform.
platform.platforms: Learning platforms
platform.by-hand: Add by hand
platform.invite: Make a registration link
platform.needs-https: Platforms need the tutor at a public https address. Put it behind a proxy and start it with --base-url.
platform.none: No platform is connected yet
platform.none-how: For Moodle or Canvas, make a registration link. For Open edX, give it the addresses below and then add it by hand.
platform.name: Name
platform.name-help: For your own list. If it is empty, the issuer’s host is used.
platform.issuer: Issuer
platform.issuer-help: Exactly as the platform writes it. Moodle calls it the platform ID.
platform.client: Client ID
platform.client-help: The one that the platform gave this tool. In Canvas it is the developer key’s number.
platform.courses: Courses
platform.auth-url: Authentication URL
platform.auth-url-help: Also called the authorization endpoint, or the OIDC callback URL.
platform.token-url: Access token URL
platform.token-url-help: Where the tutor asks for leave to send grades.
platform.keys-url: Public keyset URL
platform.keys-url-help: The platform’s keys (JWKS), and not the tutor’s.
platform.deployments: Deployment IDs
platform.deployments-help: Separate them with commas. Leave this empty to accept any, as suits Canvas.
platform.deployments-seen: "Courses have come by: {{.ids}}"
platform.audience: Token audience
platform.audience-help: Leave this empty unless the platform asks for something other than its access token URL.
platform.new: Add a platform
platform.edit: Edit the platform
platform.save: Save
platform.remove: Remove the platform
platform.remove-help: Its users will lose their way in, and no more grades will be sent. Classes and work stay here, but adding the platform again will not link them back.
platform.tool: What a platform asks for
platform.tool-help: You need these only when you register by hand.
platform.launch-url: Tool URL, redirection URI and Deep Linking URL
platform.login-url: Login URL
platform.public-key: The newest public key, for a platform that cannot fetch the keyset
platform.pem: As PEM, for Moodle and Open edX
platform.jwk: As a JWK, for Canvas
platform.keys: Signing keys
platform.key-signs: In use
platform.key-next: Takes over at {{.time}}
platform.key-old: Retired
platform.rotate: Rotate the key
platform.rotate-help: A new key is published now, and takes over in 24 hours. Platforms that fetch the keyset need nothing from you. Where you pasted the key, paste the new one when it takes over.
platform.replace: Replace all keys at once
platform.replace-help: Do this if a key may have leaked. Grades will wait, and picking problems may fail, until each platform has the new key.
platform.invitation: Registration link
platform.invitation-how: "Paste this into the platform: in Moodle under Manage tools, in Canvas as an LTI registration among the developer keys."
platform.invitation-once: It connects one platform, works for a week, and is shown only now. Give it only to someone you trust.
platform.class: Class
platform.dispatch: Grades sent
platform.dispatch-failed: "⚠ {{.count}} {{.count|grade|grades}} not delivered"
platform.dispatch-about: Each grade goes to {{.platform}} by itself whenever it changes. If the platform is down, the tutor keeps trying.
platform.delivered: Delivered
platform.queued: On their way
platform.held: Held until an exam’s results are out
platform.failed: Not delivered
platform.given-up: Needs your attention
platform.next-try: Next try at {{.time}}
platform.retry: Send them again
platform.refresh: Refresh
platform.resend: Send all grades again
platform.resend-help: Use this if the gradebook has lost them, as after a course reset. In Canvas they replace grades that you typed there. Moodle keeps those until you clear their “Overridden” box.
platform.pass-marks: Pass or fail
platform.pass-marks-help: In a Complete/Incomplete assignment, Canvas counts any score above zero as complete. Give a pass mark, and the tutor sends full marks from there up, and zero below it. Leave it empty to send the mark as it is.
platform.pass-mark: Pass mark for “{{.title}}”, %
platform.lapsed: This visit has ended, so this was not saved. Copy what you typed, and open the activity again from your course.
platform.form-held: A form was not sent before your last visit ended.
