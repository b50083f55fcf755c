roster.no-names: No names were found. Put one student in each row, under a heading such as “Name”, or “First name” and “Last name”.
roster.one-sheet: Of the workbook’s sheets that are not empty, only number {{.number}} was read.
roster.lost-letters: Some letters seem to have been lost. Save the file as XLSX or “CSV UTF-8”.
roster.not-a-name: This does not look like a student’s name. Tick it if it is.
roster.half-a-name: A part of the name is missing. Tick it to add the student as they are.
