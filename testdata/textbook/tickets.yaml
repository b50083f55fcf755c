title: Tickets
statement: 120 tickets at 8 and 5 roubles brought 810. How many of each?
quantities: {x: adult tickets, y: child tickets}
stated: [x + y = 120, 8x + 5y = 810]
find: [x, y]
