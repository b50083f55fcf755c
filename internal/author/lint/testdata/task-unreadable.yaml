task: simplify 2x = 4 # fault:unreadable
