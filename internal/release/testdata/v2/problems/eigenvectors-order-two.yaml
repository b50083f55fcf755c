title: {en: Eigenvalues and eigenvectors, ru: Собственные значения и собственные векторы}
topic: linear-algebra
task: find the eigenvalues and the eigenvectors of [a, b; c, d]
given:
  a: {from: 1, to: 6}
  b: {one_of: [1, 2, 3]}
  c: {one_of: [2, 4, 5]}
formulas:
  last: d = a + b - c
tests:
  - name: the textbook way
    steps: |
      det([4 - λ, 3; 2, 5 - λ]) = 0       => correct progress>0
      (4 - λ)(5 - λ) - 3*2 = 0            => correct
      (4 - λ)(5 - λ) - 6 = 0              => correct
      20 - 4λ - 5λ + λ^2 - 6 = 0          => correct
      14 - 9λ + λ^2 = 0                   => correct
      (λ - 7)(λ - 2) = 0                  => correct
      λ - 7 = 0 or λ - 2 = 0              => correct
      λ = 7 or λ = 2                      => correct
      [4, 3; 2, 5] - 7I = [-3, 3; 2, -2]  => correct
      ~ [1, -1; 2, -2]                    => correct
      ~ [1, -1; 0, 0]                     => correct
      v_1 = [1; 1]                        => correct
      [4, 3; 2, 5] - 2I = [2, 3; 2, 3]    => correct
      ~ [2, 3; 0, 0]                      => correct
      ~ [1, 3/2; 0, 0]                    => correct
      v_2 = [-3; 2]                       => correct solved score=1
  - name: other multiples
    steps: |
      λ^2 - 9λ + 14 = 0   => correct
      λ_1 = 2, λ_2 = 7    => correct
      λ = 2: 2x + 3y = 0  => correct
      v_1 = (3, -2)       => correct unsolved
      λ = 7: x = y        => correct
      v_2 = (5, 5)        => correct solved score=1
  - name: the diagonals are added
    steps: |
      (4 - λ)(5 - λ) + 6 = 0  => incorrect
