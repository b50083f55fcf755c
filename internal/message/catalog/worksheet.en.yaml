worksheet.too-long: A worksheet may have at most {{.limit}} kB of text. Paste it in parts.
worksheet.too-many: A worksheet may have at most {{.limit}} {{.limit|exercise|exercises}}. Split it into several.
worksheet.empty: "No exercise was found. Write one on each line, such as “1. Solve 2x + 1 = 7”. Formulas that are pictures are not copied with the text."
worksheet.no-task: "This is not a kind of exercise that one line can set. Start it with solve, simplify, expand, factor, evaluate, show, differentiate or integrate, and then the formula. Or leave it out, and write it as a problem of its own."
worksheet.no-verb: "Say what to do with it: put simplify, expand, factor or another verb before it, or a heading such as “Simplify:” above its group."
