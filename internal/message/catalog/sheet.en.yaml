sheet.unreadable: This file is not a table that can be read. Open it in your spreadsheet and save it as XLSX or CSV.
sheet.old-workbook: This workbook is in the old XLS format, or has a password. Save it as XLSX or CSV, without a password.
sheet.too-long: This table has more than {{.most}} {{.most|row|rows}}. Keep only those that you need.
sheet.open-quote: A quotation mark in row {{.row}} is never closed. Close or remove it.
