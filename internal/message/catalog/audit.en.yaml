audit.when: When
audit.who: Who
audit.what: What changed
audit.before: Before
audit.after: After
audit.erased: An erased account
audit.older: Older changes
audit.nothing: No changes yet
audit.nothing-help: Manual marks, extensions, disputes and regrading will be recorded here.
audit.manual: Mark set by hand
audit.automatic: Manual mark removed
audit.comment: Comment changed
audit.regraded: Regraded
audit.held: Regraded lower, mark kept
audit.dispute-raised: Step disputed
audit.dispute-accepted: Dispute accepted
audit.dispute-rejected: Dispute rejected
audit.created: Assignment created
audit.released: Results released
audit.task-added: Problem added, with points
audit.task-removed: Problem removed, with points
audit.position: Place in the list
audit.version: Version of the problem
audit.formula-added: Formula added to the problem
audit.mistake-added: Known mistake added to the problem
