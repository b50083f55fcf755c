lti.not-a-url: This must be a whole web address, such as https://moodle.example.org.
lti.plain-http: The address must begin with https, unless the server is started with --lti-allow-private.
lti.private-address: its address is private. To allow that, start the server with --lti-allow-private
lti.unreachable: "The tutor could not reach {{.host}}: {{.why}}."
lti.refused: "{{.host}} answered: {{.answer}}"
lti.bad-reply: "{{.host}} gave an answer that the tutor cannot read. Check the address."
lti.no-keys: The platform’s keys could not be fetched.
lti.no-access: The platform would not let the tutor in. Its administrator should check that it can fetch the tutor’s public keys.
lti.no-scope: The platform does not allow the tutor to send grades. Its administrator can turn on grade services for this tool.
lti.no-column: This activity has no column in the gradebook. If you want one, make the activity graded and open it once.
lti.column-gone: The gradebook’s column is gone, or the course has ended.
lti.newer-grade: The gradebook holds a later grade, or the platform’s clock is ahead of the tutor’s.
lti.grade-refused: The platform refused this grade. Check that the activity is published and that the student is still in the course.
lti.foreign-issuer: The platform’s configuration names an issuer at another address, so it was not trusted. Register it by hand instead.
lti.bad-login: This address is for a learning platform to call. Open the activity from your course.
lti.unknown-platform: This platform is not registered with the tutor. Its administrator should add the issuer “{{.issuer}}” with the client ID “{{.client}}”.
lti.bad-state: This launch has been used already, or took too long. Open the activity again from your course.
lti.no-proof: The tutor could not confirm that this launch began in this browser. Open the activity again from your course.
lti.platform-error: "The platform did not sign you in: {{.why}}"
lti.bad-token: The platform’s message cannot be read, or is not signed with RS256.
lti.bad-signature: The message does not bear this platform’s signature. An administrator should check the address of its keys.
lti.bad-issuer: The message comes from another issuer than the one that is registered.
lti.bad-audience: The message is not addressed to this tool alone.
lti.bad-party: The message was issued for another tool.
lti.expired: The platform’s message has expired. Open the activity again. If that does not help, the servers’ clocks disagree.
lti.early: The platform’s message has no date, or one in the future. The servers’ clocks may disagree.
lti.bad-nonce: The platform’s message belongs to another launch. Open the activity again from your course.
lti.bad-version: The tutor speaks only LTI 1.3, and the platform used another version.
lti.bad-deployment: The deployment “{{.id}}” is not registered with the tutor. An administrator can add it on the platform’s page.
lti.foreign-target: This link leads outside the tutor. Its address should be {{.url}}.
lti.bad-message: The platform sent a kind of message that the tutor does not take, or an incomplete one.
lti.teachers-pick: Only a teacher of the course can pick problems.
lti.no-links-here: The platform does not take an activity in this place. Add an assignment or an external tool instead.
lti.not-ready: Your teacher has not picked the problems for this activity yet. Please come back later.
lti.suspended: Your account in the tutor has been suspended. Please ask your teacher.
lti.unnamed: User {{.id}}
lti.picker-gone: This page has been used already, or was open too long. Start again from your course.
lti.already-picked: Problems have just been picked for this activity in another window. Open it again to see them.
lti.pick-some: Pick at least one problem.
lti.pick-fewer: Pick no more than {{.most}} {{.most|problem|problems}}.
lti.no-client: Enter the client ID that the platform shows for this tool.
lti.registered-already: A platform with this issuer and client ID is registered already.
lti.invitation-gone: This registration link has been used or has expired. Ask the tutor’s administrator for a new one.
lti.not-linked: This class does not come from a learning platform.
lti.platform-manages: You came from a learning platform, which looks after courses, people and accounts. Please do this there.
lti.other-course: This is not part of the course that you came from. Open it from its own course.
lti.student-view: "{{.name}} (student view)"
lti.maybe-locked: "The platform could not save this grade. In Moodle that usually means that the grade or its column is locked: unlock it, and send the grade again."
lti.bad-pass-mark: A pass mark is a percentage from 0 to 100.
