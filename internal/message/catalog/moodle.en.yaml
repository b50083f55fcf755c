moodle.not-export: This is not a Moodle XML file. In Moodle's question bank, choose Export and then "Moodle XML format".
moodle.broken: 'The XML is broken at line {{.line}} ({{.why}}). Export the questions from Moodle again.'
moodle.empty: The export has no questions. In Moodle, export a category that has some.
moodle.large: An export may have {{.limit}} MB. Export one category at a time.
moodle.many: An export may have {{.limit}} questions. Export one category at a time.

moodle.type: 'Questions of the type "{{.type}}" are not taken. Calculated, numerical, multiple-choice and true/false questions are.'
moodle.description: It is a description, and asks nothing.
moodle.no-text: It has no text.
moodle.no-right: It has no one answer that earns full marks. Give it one in Moodle.
moodle.several-right: It has several different right answers, and a problem here has one. Keep one in Moodle.
moodle.option-count: It has {{.count}} options, and a choice has from 2 to {{.limit}}.
moodle.empty-option: One of its options has no text.
moodle.faulty: 'Its problem would have a fault. {{.why}}'
moodle.formula: 'In the formula {{.formula}}, "{{.text}}" is not understood. Write the formula without it.'
moodle.formula-ends: The formula {{.formula}} ends too soon. Complete it in Moodle.
moodle.caret: 'In the formula {{.formula}}, "^" is not a power to Moodle. Write pow(x, y).'
moodle.long-formula: Its formula is too long.
moodle.no-dataset: 'The formula {{.formula}} has {{.name}}, and the export gives that no values. Generate them in Moodle.'
moodle.no-values: The export gives no values for {{.name}}. Generate them in Moodle.
moodle.no-value: The formula {{.formula}} has no value for any of the question's numbers.
moodle.many-wildcards: It has too many wildcards and formulas.
moodle.bad-html: Its HTML cannot be read.
moodle.element: Its text has a <{{.tag}}> element, which a problem here cannot show.
moodle.attachment: Its text links to an attached file, which a problem here cannot hold.
moodle.option-picture: An option has a picture, and only a statement can have one here.
moodle.many-pictures: It has several pictures, and a problem here has one. Join them into one in Moodle.
moodle.absent-picture: Its picture ({{.address}}) is not in the export. Upload the picture into the question in Moodle.
moodle.bad-picture: Its picture ({{.address}}) cannot be kept as an SVG or a PNG of at most 1 MB. Use a smaller one.

moodle.general-feedback: Its general feedback is kept as a comment in the problem's file. Students do not see it.
moodle.other-feedback: The feedback on some wrong answers is left out.
moodle.feedback-media: A picture or a file in its hints or feedback is left out.
moodle.part-marks: Answers that earned part of the marks in Moodle earn none here.
moodle.several-marks: Its options have no marks of their own here. The choice is marked as a whole.
moodle.languages: Of its languages, only English and Russian are kept, or else the first.
moodle.no-alt: Its picture has no description, so the question's name stands for one.
moodle.synchronised: Its numbers are no longer the same as those of other questions.
moodle.ranges: Its numbers are drawn from the wildcards' ranges, and not only from the {{.count}} {{.count|set|sets}} listed in Moodle.
moodle.rounded: Its answer must be rounded to {{.count}} decimal {{.count|place|places}}, as its formula rounds it.
moodle.tolerance: Its tolerance is {{.share}} of the answer, either way.
moodle.absolute-tolerance: Its tolerance of ±{{.allowed}} has become {{.share}} of the answer.
moodle.unit-as-words: The statement asks for the answer in {{.unit}}. The unit is not checked, and no other is converted.
moodle.answer-alone: 'It asks for the answer alone, and not for working, since {{.why}}.'
moodle.why-no-formula: '{{.formula}} is no formula for a student to write'
moodle.why-hidden: its text does not show {{.name}}
moodle.why-unchecked: steps towards its formula could not be checked

moodle.answer-in: Give the answer in {{.unit}}.
moodle.the-answer: the answer
moodle.the-data: the numbers in the statement
moodle.true: "True"
moodle.false: "False"

moodle.short: Make problem files from a Moodle XML export
moodle.long: |-
  Each calculated, numerical, multiple-choice or true/false question becomes a file in FOLDER, which
  by default is named as the export is. Each question that is refused is named, with the reason,
  and so is whatever is marked otherwise than in Moodle. No file is replaced.
moodle.refused: refused
moodle.summary: 'Imported: {{.taken}}. Refused: {{.refused}}.'
