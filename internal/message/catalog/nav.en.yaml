nav.practice: Practice
nav.classes: Classes
nav.join: Join a class
nav.library: Library
nav.users: Users
nav.platforms: Platforms
nav.account: "Your account:"
nav.sign-in: Sign in
nav.class: Pages of the class
nav.assignments: Assignments
nav.students: Students
nav.grades: Marks
nav.disputes: Disputes
nav.settings: Settings
nav.archived: Archived
nav.sign-in-first: Sign in first
