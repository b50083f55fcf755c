worksheet.too-long: A worksheet may have at most {{.limit}} kB of text, in {{.lines}} {{.lines|line|lines}}. Paste it in parts.
worksheet.too-many: A worksheet may have at most {{.limit}} {{.limit|exercise|exercises}}. Split it into several.
worksheet.empty: "No exercise was found. Write one on each line, such as “1. Solve 2x + 1 = 7”. Formulas that are pictures are not copied with the text."
worksheet.no-task: This cannot be set in one line. If it is algebra or calculus, start it with solve, simplify, expand, factor, evaluate, show, differentiate or integrate. If it is a word problem, untick it, and make it with “New problem” in your library.
worksheet.no-verb: "Say what to do with it: put simplify, expand, factor or another verb before it, or a heading such as “Simplify:” above its group."
worksheet.guessed: "A digit after a letter or a bracket was read as a power: x2 as x². Check that it is one."
worksheet.note: From a worksheet
worksheet.untitled: Worksheet

worksheet.paste: Paste a worksheet
worksheet.help: What can be pasted
worksheet.text: Exercises
worksheet.text-help: Copy them from Word, a PDF, a web page or a LaTeX file. You will see how each is read before anything is set.
worksheet.example: "Equations\n\nSolve:\n1. 3(x - 2) = 5x + 4\n2. x^2 - 7x + 12 = 0\n\nFactorise:\n3. 4x^2 - 25\n4. Differentiate x^2 sin x"
worksheet.preview: Preview
worksheet.found: "{{.count}} {{.count|exercise|exercises}}"
worksheet.to-mend: "{{.count}} {{.count|exercise|exercises}} cannot be set yet. Mend or untick:"
worksheet.mend-first: "Nothing has been saved: {{.count}} {{.count|exercise|exercises}} must first be mended or unticked."
worksheet.none-kept: Tick at least one exercise.
worksheet.vary-help: Students get the same exercises with different numbers.
worksheet.fix: Use the same numbers for everyone
worksheet.varied: Vary
worksheet.variants: "{{.count}} more {{.count|variant|variants}}"
worksheet.check: Check again
worksheet.keep: Include exercise
worksheet.task: Exercise {{.label}}
worksheet.answer: "Answer:"
worksheet.left-out: Not taken for exercises
worksheet.edit-text: Change the pasted text
worksheet.again-help: Exercises that you leave as they are here keep what you have done to them above.
worksheet.again: Read again
worksheet.class: Class
worksheet.due-help: In the class's time zone. Leave it empty for none.
worksheet.opens: It opens at once, with hints. For an exam, a later start, late work or a pool, choose “More settings”.
worksheet.save: Only save to my library

worksheet.short: Make problem files from a page of exercises
worksheet.long: |-
  Reads numbered exercises in plain text or LaTeX, with headings such as "Solve:", and shows each
  with its answer. With a FOLDER, it also writes a problem file for each there. TEXT may be "-".

  An exercise that cannot be read is named, with the cure, and the exit status is then 1.
worksheet.flag-vary: give each exercise variants with other numbers
worksheet.flag-seed: "a `number` that decides which variants are found"
worksheet.no-exercise: "Not taken for an exercise: {{.text}}"
worksheet.written: Wrote {{.count}} {{.count|problem|problems}} in {{.folder}}.
worksheet.ask: Words before the task
worksheet.adjust: More settings…
