title: Rows
task: reduce [1, 3 | 5; 2, 5 | 8]
