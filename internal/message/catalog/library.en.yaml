library.no-problem: There is no such problem in your library.
library.for-teachers: The library is for teachers. Sign in as one to open it.
library.overtaken: This problem has been changed since you opened it, perhaps in another tab.
library.note-copied: Copied from the bank
library.note-written: Written in the editor
library.note-edited: Edited
library.note-changed: 'Changed: {{.sections}}'
library.note-imported: Imported from {{.file}}
library.note-formula: Added the formula {{.formula}}
library.note-mistake: Added the known mistake {{.formula}}
library.note-by: "{{.note}} ({{.name}})"
library.no-version: This problem has no such version.
library.no-picture: There is no such picture in your library.
library.too-many-rows: The editor takes problems of up to {{.limit}} quantities, formulas, hints and other rows together. Split this one into smaller problems.
library.too-slow: Checking this problem took too long. Try again in a moment; if that does not help, remove formulas that follow from the others, or split the problem.
library.nothing-to-add: Write the equation to add.
library.has-formula: The problem has this formula already.
library.false-formula: This formula is false in variant {{.seed}} of the problem. Write it with letters in place of one student's numbers, and check its signs.
library.lucky-formula: This formula is true only for these particular numbers. Write the law behind it, with letters.
library.no-files: There is no problem among these files. Choose .yaml, .yml or .json files with their pictures, a Moodle XML export, or a .zip archive of them.
library.many-files: Up to {{.limit}} {{.limit|problem|problems}} can be imported at a time. Choose fewer files.
library.bad-archive: The archive {{.file}} is damaged or has a password. Pack the files again, or choose them one by one.
library.large-archive: These files take more than {{.limit}} MB when unpacked. Import them in several goes.
