hint.formula: "Write this formula: {{.formula}}"
