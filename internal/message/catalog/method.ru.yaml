method.unknown: 'Метода «{{.name}}» нет. Выберите один из этих: {{.methods}}.'
