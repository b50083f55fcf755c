grid.open: Matrix
grid.title: The entries of the matrix
grid.cell: row R, column C
grid.rows: Rows
grid.columns: Columns
grid.more-rows: Add a row
grid.fewer-rows: Remove the last row
grid.more-columns: Add a column
grid.fewer-columns: Remove the last column
grid.bar: Move the bar
grid.close: Close
