lint.fault: fault
lint.warning: warning
lint.in-seed: (Seed {{.seed}}.)
lint.saved-test: 'For "{{.step}}", {{.why}}. The tutor''s reply ({{.code}}) is "{{.reply}}" Correct the test or the problem.'
