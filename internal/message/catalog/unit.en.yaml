unit.unknown: 'I don''t know the unit "{{.unit}}". Write a unit such as m/s^2, kg or J/(mol*K), or 1 for a pure number. For money, decibels or things that are counted, leave the unit out and name it in the description.'
unit.misspelt: 'I don''t know the unit "{{.unit}}". Did you mean {{.suggestion}}? If it is no physical unit, leave it out.'
unit.malformed: 'I can''t read "{{.unit}}" as a unit. Join units with * and /, write powers with ^ and close every bracket, as in J/(mol*K) or m/s^2. For a pure number write 1; for money, leave the unit out.'
