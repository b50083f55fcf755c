study.no-problem: There is no problem with this name. Look for it in the catalogue.
study.no-attempt: There is no such attempt of yours. It may have been started in another browser.
study.no-step: This step is no longer there. It may have been withdrawn in another tab.
study.no-variant: The problem has no solution with the numbers of seed {{.seed}}. Try another seed.
study.empty-step: Type a step first.
study.long-line: This line is longer than {{.limit}} {{.limit|character|characters}}, so it was not saved. Split it into shorter steps.
study.bad-key: A request's key must be plain text of at most {{.limit}} {{.limit|byte|bytes}}.
study.full: This attempt has no room for more, so this was not saved. Withdraw some steps or start another variant.
study.one-variant: This variant was set for you, so it cannot be swapped for another.
study.not-open: This assignment has not opened yet.
study.closed: The time for this assignment is over, so this was not saved.
study.no-hints: There are no hints in this assignment.
study.withheld: Saved. You will see the verdict when the exam is over.
study.same-name: "{{.file}}: {{.other}} is already offered under this name. Rename one of them."
study.reserved: A class is working on this problem for a mark, and practice could give their answers away. Their assignment has no due time, so the problem is closed for practice until their teacher ends it. Please choose another for now.
study.reserved-until: A class is working on this problem for a mark, and practice could give their answers away. It is closed for practice until {{.time}}. Please choose another for now.
study.score-kept: It was earned before the checker was updated, and you keep it.
study.judged-earlier: "An earlier version of the checker gave this verdict. Today's says:"
study.hidden: Open this activity from your course to work on it.
study.too-much-work: These lines take too long to check together, so nothing was saved. Please try again with fewer or shorter ones.
