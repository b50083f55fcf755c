unit.unknown: 'I don''t know the unit "{{.unit}}". Write a unit such as m/s^2, kg or J/(mol*K), or 1 for a pure number.'
unit.misspelt: 'I don''t know the unit "{{.unit}}". Did you mean {{.suggestion}}?'
unit.malformed: 'I can''t read "{{.unit}}" as a unit. Join units with * and /, write powers with ^ and close every bracket, as in J/(mol*K) or m/s^2. For a pure number write 1.'
