diagnose.false: That is not true here, and no single slip seems to explain it. Check which formula you started from.
diagnose.false-value: That is not the right value. Write out the working, and we can look for the slip together.
diagnose.inequality: That comparison does not hold here. Work out each side and compare them again.
diagnose.rejected-root: "That value satisfies the equation, but not this condition of the problem: {{.condition}}."
diagnose.dimensions: "The dimensions disagree: one part is in {{.left}}, and another in {{.right}}."
diagnose.dimensions-needs-pure: "The dimensions disagree: a part in {{.right}} stands where a pure number belongs."
diagnose.dimensions-is-pure: "The dimensions disagree: one part is in {{.left}}, and another is a pure number."
diagnose.undefined: A part of this step has no value for the numbers of this problem.
diagnose.zero-divisor: This step divides by something that is zero here.
diagnose.negative-root: This step takes the square root of a negative number. Check what is under the root.
diagnose.logarithm: This step takes the logarithm of a number that is not positive. Check what is inside it.
diagnose.follow-through: This carries on rightly from an earlier line, but that line has an error. Mend it, then come back to this one.
diagnose.follow-through-arithmetic: This starts rightly from an earlier line, but that line has an error. Mend it first, and check the arithmetic here too.
diagnose.sign: Nearly. Check the signs.
diagnose.factor: Nearly. Check the numerical factors, as one seems to be missing, extra or wrong.
diagnose.missing-factor: A factor seems to be missing or extra. Think about what this quantity depends on.
diagnose.power: Nearly. Check the powers and roots.
diagnose.inverted: Nearly. Check what multiplies and what divides.
diagnose.swapped-name: One quantity seems to stand in place of another. Check what each name means.
diagnose.swapped-value: One quantity's value seems to stand in place of another's. Check which number goes where.
diagnose.exchanged: Two quantities seem to have changed places. Check what each name means.
diagnose.swapped-function: Nearly. Check that you have chosen the right function.
diagnose.missing-term: A term seems to be missing. Is everything accounted for?
diagnose.degrees: Degrees and radians seem to be mixed up. Check the unit of the angle.
diagnose.calculator: Degrees seem to have been taken for radians. Check the angle mode of your calculator.
diagnose.unit: The number and its unit do not go together. Check the conversion of units and the powers of ten.
diagnose.unconverted: One number seems to be in other units than the rest. Convert it first.
diagnose.rounding: That is rounded too roughly. Keep more digits, and round the last one with care.
diagnose.near: That is close, but not close enough. Keep more digits as you work, and round only at the end.
diagnose.arithmetic: The arithmetic has gone wrong here. Work it out once more.
diagnose.accident: That is true for these numbers, but it does not seem to follow from the formulas of this problem. Show how you got it.
diagnose.accident-numbers: The result is right, but the numbers do not seem to come from a formula of this problem. Write the formula first.
diagnose.accident-zero: That holds here only because {{.name}} happens to be zero. Check that it would hold for other values too.
diagnose.accident-equal: That holds here only because {{.name}} and {{.other}} happen to be the same size. Check which one you mean.
diagnose.accident-value: That holds here only because of the value that {{.name}} happens to have. Check that it would hold for other values too.
diagnose.untraced: That is true, but we could not see which formulas it comes from. Try writing it in smaller steps.
diagnose.undecided: That is true, but we could not tell how it was reached. Try writing it in smaller steps.
diagnose.number: One number seems to be miscopied. Check it against the value that it stands for.
diagnose.assumed: The problem does not fix the value of {{.name}}. Work in letters, and what is not given will cancel.
diagnose.given: The problem gives another value for {{.name}}. Read the statement once more.
diagnose.letters: No one number will do for {{.name}}, since it depends on what the problem leaves open. Give it in letters.
