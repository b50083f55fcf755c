paper.unknown-function: "I don't know a function called {{.text}}. Check its spelling, or put * before the bracket if this is a product."
