question.right: Right.
question.solved: Right, the problem is solved. Well done!
question.wrong: That is not it yet. Check your working and try again.
question.wrong-unitless: That is not it yet. Check your working, and give the unit with the number.
question.blank: "Blank {{.number}}: {{.said}}"
question.stays-right: You gave the right answer earlier.
question.all-at-once: If you have another way to fill the blanks, give them all on one line.
question.copy: That is what the question gave you. Now work on it.
question.dodge: That makes the formula true, but it moves the question into the blank. Work it out.
question.unsolved: True, but it is not solved yet. Get the unknown on its own.
question.incomplete: Right so far, but there is more. Give all the values on one line.
question.false-link: The last part is right, but it is not equal to this one. Check your chain, or give the answer alone.
question.dimensions: That unit measures something else. Check what is asked for.
question.misrounded: Very close. Check your rounding, and keep more digits until the last step.
question.inexact: That is right as far as it goes, but it is rounded. Give the exact value.
question.undecided: I can't tell whether that is right. Write it more simply.
question.unknown-letter: The question has no {{.name}}. Write the answer with its own letters and numbers.
question.put-in: Put in the value of {{.name}}.
question.not-an-answer: Write an answer here, such as 3/4 or x = 2.
question.how-to-fill: 'Give {{.count}} {{.count|answer|answers}} with ";" between them, or name one blank, as in ?1 = 5.'
question.ask-expanded: Multiply out and collect like terms.
question.not-expanded: That is equal, but not finished. Multiply out every bracket and collect like terms.
question.ask-factored: Factorise as far as you can.
question.not-factored: That is equal, but not fully factorised. Write it as a product whose factors split no further.
question.ask-lowest-terms: Simplify to lowest terms.
question.not-lowest-terms: That is equal, but it can be simpler. Write it as one number or one fraction, with nothing left to cancel.
question.ask-digits: Keep {{.digits}} significant {{.digits|digit|digits}}.
question.not-digits: The value is right. Now write it as one number with {{.digits}} significant {{.digits|digit|digits}}.
question.ask-unit: Give the unit.
question.no-unit: The number is right. Now give its unit too.
question.plan-answer: Work it out on paper, and type only the answer.
question.plan-blanks: "Still to fill: {{.blanks}}."
question.hint-last: The next hint gives the answer away.
question.reveal: "The answer is {{.step}}"
question.many-blanks: A template holds up to {{.most}} {{.most|blank|blanks}}. Split it into several problems.
question.blank-is-list: A blank takes one expression. Move any "=" or list into the template.
question.digits-of-formula: '"digits" applies to a number, and this answer is not one. Remove "digits", or give values to its letters.'
question.own-answer: 'A student who gives this very answer, {{.answer}}, is told: "{{.reply}}" Change the answer, or its "form" or "from".'
question.false-template: 'With these answers the template reads {{.filled}}, which is never true. Correct a blank or the template.'
question.unworked: This is true, but a derivative, an integral or a limit is left in it. Work that out.
