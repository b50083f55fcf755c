assignment.none: There is no such assignment, or it is not yours.
assignment.archived: This class is archived. Restore it to set new work.
assignment.bad-time: Write a date and a time, such as 2027-03-15 18:00.
assignment.skipped-time: That night the clocks in {{.zone}} go forward from {{.from}} to {{.to}}, so this time never comes. Choose one before or after.
assignment.too-long: "This text is too long: keep it within {{.limit}} {{.limit|character|characters}}."
assignment.no-title: Give the assignment a title.
assignment.endless-exam: "An exam needs a due time: that is when students see their results."
assignment.due-too-early: The due time must come after the opening.
assignment.bad-share: Each share of the scoring rule must be a number from 0 to 100.
assignment.no-problems: Choose from 1 to {{.limit}} {{.limit|problem|problems}}.
assignment.bad-points: Points must be a number from 0 to {{.limit}}.
assignment.twice: Problem {{.number}} is already in the list. Remove one of the two.
assignment.no-problem: One of these problems is no longer in the bank or in your library. Remove it from the list.
assignment.draft: “{{.title}}” is still a draft. Finish it in the library first.
assignment.overtaken: The assignment was changed in another window while you were editing it. Save again to replace that change with yours.
assignment.scoring-fixed: Students have begun, so the scoring rule can no longer change. You can still change points and set marks by hand.
assignment.has-work: Students have worked on “{{.problem}}”, so it cannot be removed. Give it 0 points to leave it out of the total.
assignment.nothing-to-release: Only an exam's results can be released, and only after its due time.
assignment.nothing-to-extend: This assignment has no due time, so there is nothing to extend.
assignment.extension-too-early: An extension must end after the class's due time.
assignment.no-variant: We could not draw numbers for this problem. Please try again, and tell your teacher if it happens twice.
assignment.missed: You did not open this problem before the exam ended, so it stays closed. If you missed the exam, ask your teacher for another sitting.
assignment.reopens: This exam has ended, and this change would let everyone go on writing, though they may have seen their results. To give one student more time, give them an extension. To reopen it for all, tick “Reopen the exam”.
assignment.bad-free-errors: The number of wrong lines that cost nothing must be a whole number from 0 to {{.limit}}.
