math.or: or
math.and: and
math.let: let
math.no-solution: no solution
math.all-reals: all real numbers
math.separator: ","
math.if: "if"
math.otherwise: otherwise
math.undefined: does not exist
