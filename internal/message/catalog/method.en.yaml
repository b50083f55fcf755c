method.unknown: 'There is no method called “{{.name}}”. Choose one of: {{.methods}}.'
method.too-many-solutions: 'The method “paper” has to list every solution, and this problem has too many solutions to list: more than {{.limit}}, or very long and tangled ones. Use the method “trace”, which lists none.'
