statement: Use $u = \tan x$.
task: integrate 1/(1 + 3cos^2 x)
