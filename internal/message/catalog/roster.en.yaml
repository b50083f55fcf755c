roster.no-names: No names were found. Put one student in each row, under a heading such as “Name”, or “First name” and “Last name”.
roster.one-sheet: Of the workbook’s sheets that are not empty, only number {{.number}} was read.
roster.lost-letters: Some letters look wrong. Choose another code page if one is offered above, or save the file as XLSX or “CSV UTF-8”.
roster.not-a-name: This does not look like a student’s name. Tick it if it is.
roster.half-a-name: A part of the name is missing. Tick it to add the student as they are.
roster.one-or-several: This may be several students. If so, put each on a line of their own. Tick it if it is one.
roster.other-column: This stands in another column. Tick it if it is a student too. If it is part of a name, head the columns “First name” and “Last name”.
roster.encoding: Code page
roster.encoding-help: The file does not say which it is in, and was read in {{.name}}. If any name looks wrong, choose the one that spells it rightly.
roster.read-again: Read again
roster.own-student: Has an account in your class {{.class}}, and keeps it.
roster.own-namesake: Your class {{.class}} has a student of this name. To keep their account, go back and add them from that class.
roster.own-login: This is the login of {{.name}} in your class {{.class}}. Tick it to add that student.
roster.other-classes: From your other classes
roster.other-classes-help: They keep their logins and passwords, and stay in the other class too.
roster.add-all: Add them all
