method.unknown: 'There is no method called “{{.name}}”. Choose one of: {{.methods}}.'
