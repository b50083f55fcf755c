people.done-saved: Saved.
people.done-password: Your password is changed.
people.done-revoked: Done. That no longer gives access.
people.done-removed: The student is no longer in this class.
people.done-erased: The account and all its work are erased.
people.done-signed-out: You have signed out.
people.done-joined: You have joined the class.
people.guest: Guest
people.student: Student
people.teacher: Teacher
people.administrator: Administrator
people.name: Name
people.login: Login
people.password: Password
people.role: Role
people.save: Save
people.add: Add
people.choose: Choose…
people.continue: Continue
people.copy: Copy
people.copied: Copied
people.print: Print
people.show-password: Show password
people.password-help: At least {{.least}} {{.least|character|characters}}. A few words make a good one.
people.forgot: Forgotten your login or password? Students, ask your teacher. Teachers, ask the administrator.
people.have-code: Has your teacher given you a code?
people.guest-data: Your data as a guest
people.remember: This is my own device; keep me signed in
people.keep-work: Keep the work done here as a guest
people.keep-work-help: Untick this if it is someone else’s work. It will then be deleted.
people.first-title: Set up steptrace
people.first-lead: Create the administrator’s account. With it you can teach classes and invite other teachers.
people.invited-title: Create your account
people.invited-lead: "You are invited to steptrace. Your role: {{.role}}."
people.recover-lead: "{{.name}}, choose a new password. You will be signed out everywhere else."
people.your-name: Your name
people.staff-name-help: As your students and colleagues know you.
people.student-name-help: Your first and last name, so that your teacher knows you. No e-mail is needed.
people.login-help: "What you will sign in with: Latin letters and digits."
people.save-and-enter: Save and sign in
people.code: Class code
people.code-help: Eight letters and digits from your teacher, such as ABCD-2345.
people.join-title: Join {{.class}}
people.join-as: You will join as {{.name}}.
people.have-account: Have an account already?
people.choose-password: Choose a password
people.join: Join
people.your-login: This is your login
people.your-login-help: "Write it down: next time you will sign in with it and your password. Your teacher can see it too."
people.account: Account
people.sign-out: Sign out
people.current-password: Current password
people.new-password: New password
people.change-password: Change password
people.change-help: This signs you out everywhere else, and revokes your API tokens.
people.browsers: Where you are signed in
people.this-browser: This browser
people.unnamed: Unknown browser
people.since: Since
people.expires: "Expires:"
people.never: never
people.end-session: Sign out
people.end-others: Sign out everywhere else
people.revoke: Revoke
people.revoke-warning: It will stop giving access at once.
people.revoke-yes: Yes, end access
people.tokens: API tokens
people.tokens-help: A token lets a program do whatever you can.
people.token-name: What it is for
people.token-lasts: How long it lasts
people.month: 30 days
people.year: A year
people.for-ever: Until it is revoked
people.make-token: Make a token
people.token-made: Your new token
people.token-use: "Send it with each request, in the header “Authorization: Bearer …”."
people.shown-once: Copy it now. It cannot be shown again.
people.local-link: "This address works only on this computer. To let phones and other computers in, open the tutor by this computer's network address, having started it with"
people.data: Data
people.export-help: The account, with every step, hint and mark, in one file.
people.export: Download as JSON
people.erase: Erase everything
people.erase-warning: The account and all its work and marks will be deleted. This cannot be undone.
people.erase-yes: Yes, erase for ever
people.by-platform: Through a platform
people.suspended: Suspended
people.suspend: Suspended
people.suspend-help: They are signed out and cannot sign in. Nothing is deleted.
people.search-label: Find anyone by name or login
people.search: Find
people.nobody-found: Nobody was found. Try a part of the name.
people.staff-only: These are the teachers and administrators. Search to find a student.
people.many-found: More were found than are shown. Type more of the name.
people.invite: Invite a teacher
people.make-link: Make a link
people.waiting: Not yet accepted
people.invitation-for: Invitation for {{.name}}
people.invitation-use: Send them this link, to choose a login and a password. It works once, within seven days.
people.recovery-help: A one-time link lets them choose a new password.
people.recovery-for: New password for {{.name}}
people.recovery-use: Send them this link, to choose a new password. It works once, within a day.
people.no-classes: No classes yet
people.no-classes-student: Ask your teacher for a class code or a link.
people.no-classes-teacher: Create your first class, and you will get a code for its students.
people.no-classes-administrator: Create a class of your own, or invite the teachers who will.
people.new-class: New class
people.create-class: Create the class
people.class: Class
people.class-name: Name of the class
people.zone: Time zone
people.zone-help: Due times are set and shown in it. For example, Europe/London.
people.headcount: "{{.count}} {{.count|student|students}}"
people.to-assignments: See its assignments
people.teachers: Teachers
people.co-teacher: Add a co-teacher
people.co-teacher-help: They can do all that you can in this class.
people.no-colleagues: To add a co-teacher, ask the administrator to invite them first.
people.remove: Remove from the class
people.remove-yes: Yes, remove
people.remove-teacher-warning: This teacher will no longer see the class. Their assignments stay.
people.remove-student-warning: The student will no longer see this class, and any extension of theirs ends. Their account and work stay, and come back if they join again.
people.archiving: Archive
people.archive-help: When the course is over, put the class away. Its work and marks are kept.
people.archive: Archive the class
people.archive-warning: Nobody will be able to join it or hand in work. You can restore it later.
people.archive-yes: Yes, archive
people.archived-help: This class is archived, so nobody can join it or hand in work.
people.restore: Restore the class
people.no-students: No students yet
people.no-students-help: Give them the class code, or add them from a list.
people.code-use: Students choose “Join a class” and type this code, or open this link.
people.closed: Joining is closed.
people.open: Open with a new code
people.renew: New code
people.renew-yes: Yes, change the code
people.close: Close joining
people.close-yes: Yes, close
people.code-warning: This code and its link will stop working. Students who have joined stay.
people.reset: Reset the password
people.reset-warning: The student will be signed out everywhere, and you will get a new password to give them.
people.reset-yes: Yes, reset
people.import: Add from a list
people.file: A spreadsheet
people.file-help: XLSX or CSV, with a student in each row. Names may be in one column or several; a “Login” column is optional.
people.list: Or type or paste the names
people.list-help: One on each line.
people.preview: Check the list
people.preview-title: Check the list
people.rows-ready: "Ready to add: {{.count}}."
people.rows-left: "Left out, for the reasons below: {{.count}}."
people.row: Row
people.preview-help: Nobody has been added yet. Each ticked student who has no account gets one, and you get their passwords to print.
people.add-ticked: Add the ticked students
people.first-passwords: First passwords
people.slips-once: "Print or copy this page now: passwords cannot be shown again. Students can change them after signing in."
people.address: Address
people.awaited: You have asked to join {{.class}}. Its work will appear here once the teacher lets you in.
people.applicants: "Waiting to join: {{.count}}"
people.applicants-help: They see nothing of the class until you let them in. Untick any name that you do not expect, or that is in the class already.
people.admit: Let them in
people.decline: Turn them away
people.approve: Approve those who join
people.approve-help: Anyone with the code gets in at once, so a student could make a second account to take the hints.
people.approving: Those who come with the code wait on this page until you let them in.
people.approve-none: Let everyone in at once
