class.none: There is no such class, or this page of it is not for you.
class.no-student: There is no such student in this class.
class.bad-zone: This time zone is not known. Write it as Europe/London, America/New_York or UTC.
class.no-teacher: There is no such teacher. Choose one from the list.
class.last-teacher: A class needs a teacher. Add another first, or archive the class.
class.not-a-ward: This person also teaches, so only an administrator can change their account.
class.wrong-code: No class can be joined with this code. Check it, or ask your teacher for a new one.
class.staff-cannot-join: This link is for students, and you are signed in as a teacher. To see what they see, open it in a private window.
class.large-import: At most {{.most}} {{.most|student|students}} can be added at once. Please split the list.
class.empty-import: Nobody was ticked, so nobody was added.
class.imported-already: Nobody was added, because a login on this list is now in use. If you sent the list twice, the students are in the class already, and you can reset any password that you missed.
class.row-in-class: Already in this class.
class.row-repeats: Already in row {{.row}}.
class.row-namesake: Tick it if this is someone else with the same name.
class.row-login-taken: This login cannot be used. Leave it empty to have one made. A student who has an account should join with the class code.
