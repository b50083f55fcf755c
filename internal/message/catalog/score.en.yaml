score.total: "The score is {{.share}}: {{.reasons}}."
score.working: "{{.share}} of {{.most}} for the working"
score.working-revealed: "{{.share}} of {{.most}} for the working (a hint gave some of it away)"
score.follow-through: "{{.share}} for working on correctly from a slip"
score.answer: "{{.share}} of {{.most}} for the answer"
score.answer-bare: "{{.share}} of {{.most}} for the answer (it earns more with your own working behind it)"
score.answer-revealed: "{{.share}} of {{.most}} for the answer (a hint gave it away)"
score.hints: less {{.share}} for {{.count}} {{.count|hint|hints}}
score.right: the answer is right
score.partly-right: some of the blanks are right
score.not-right: there is no right answer yet
score.given-away: what a hint gave away earns less
score.part: "{{.share}} of part {{.label}}"
score.errors: less {{.share}} for {{.count}} wrong {{.count|line|lines}} ({{.free}} of them cost nothing)
