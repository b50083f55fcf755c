grade.seed: "{{.path}}:{{.line}}: the number of the variant is too large."
grade.too-long: "{{.path}}: an attempt holds up to {{.limit}} {{.limit|line|lines}}, and this file has more."
grade.no-papers: There are no files of steps to mark there.
grade.marked: "Marked: {{.marked}} of {{.all}}."
grade.mean: "Mean score: {{.score}}."
grade.student: Student
grade.solved: Solved
grade.steps: Steps
grade.incorrect: Incorrect
grade.doubtful: Doubtful
grade.unread: Unread
grade.hints: Hints
grade.variant: Seed
grade.comment: Comment
grade.file: File
grade.yes: "yes"
grade.no: "no"
