regrade.nothing-chosen: Tick at least one problem to regrade.
regrade.overtaken: A problem has changed again since the preview, so nothing was regraded. Here is the preview as it is now.
regrade.title: Regrading
regrade.preview: Preview the regrading
regrade.done: Done. {{.count}} {{.count|attempt was|attempts were}} regraded.
regrade.interrupted: "The regrading stopped after {{.count}} {{.count|attempt|attempts}}. Nothing is lost: apply it again to finish."
regrade.see-history: See what changed
regrade.nothing: Nothing to regrade
regrade.nothing-help: Everyone's work is judged by the newest version of each problem.
regrade.back: Back to the assignment
regrade.never-lower: Never lower a mark
regrade.never-lower-help: A student who would lose sees the new verdicts, but keeps at least the mark that they have now. Marks that you set by hand stay in any case.
regrade.apply: Regrade the class
regrade.apply-help: Students can keep working meanwhile.
regrade.to-version: Move to version {{.number}}
regrade.other-numbers: "The new version would change the numbers, or the options of a choice, of {{.count}} {{.count|student|students}}. They keep their numbers, the old version and their marks. To regrade them too, put the givens and the words of the options back as they were; or mark them by hand."
regrade.nobody: Nobody has opened this problem yet. Students will start on the new version.
regrade.table: Changes in problem {{.count}}
regrade.effect: Effect
regrade.gains: Would gain
regrade.loses: Would lose
regrade.stays: Not regraded
regrade.manual: Your mark stays
regrade.unchanged: No change
regrade.holders: These assignments hold an older version of the problem. Choose one to see who would gain and lose.
regrade.no-holders: None of your assignments holds an older version of this problem.
regrade.judge-again: Judge again
regrade.inherited: "{{.count}} {{.count|attempt was|attempts were}} marked by an earlier version of the checker. Today's will judge every step again."
