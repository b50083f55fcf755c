title: An integral
task: integrate 3x^2 from 1 to 2
