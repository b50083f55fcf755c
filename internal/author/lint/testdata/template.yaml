fill: {template: (x+3)^2 = x^2 + ?1 x + ?2, blanks: [3, 9]} # warning:answer
