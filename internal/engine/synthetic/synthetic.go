// Package synthetic writes problem files of any size, for tests and benchmarks of scale.
//
// In each, the quantities x_0, x_1, … lead one to the next, and the last is sought.
// All the formulas share the given d, as those of real problems share g.
package synthetic

import (
	"bytes"
	"fmt"
)

// Chain returns a problem whose one solution has n formulas, f1 to fn.
func Chain(n int) []byte {
	var quantities, formulas bytes.Buffer
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&quantities, "  x_%d: link %[1]d\n", i)
		if i%2 == 1 {
			fmt.Fprintf(&formulas, "  f%d: x_%[1]d = x_%d + d\n", i, i-1)
		} else {
			fmt.Fprintf(&formulas, "  f%d: x_%[1]d = sqrt(x_%d^2 + d)\n", i, i-1)
		}
	}
	return file("A chain", n, &quantities, &formulas)
}

// DrawnChain is [Chain] with givens that differ from seed to seed.
func DrawnChain(n int) []byte {
	return bytes.Replace(Chain(n), []byte("d: 7\n  x_0: 3"), []byte("d: {from: 5, to: 9}\n  x_0: {from: 2, to: 4}"), 1)
}

// ChainStep returns formula i of a chain, rearranged.
func ChainStep(i int) string {
	if i%2 == 1 {
		return fmt.Sprintf("x_%d - x_%d = d", i, i-1)
	}
	return fmt.Sprintf("x_%d^2 - x_%d^2 = d", i, i-1)
}

// ChainSlip returns formula i of a chain with a wrong sign.
func ChainSlip(i int) string {
	if i%2 == 1 {
		return fmt.Sprintf("x_%d = x_%d - d", i, i-1)
	}
	return fmt.Sprintf("x_%d^2 + x_%d^2 = d", i, i-1)
}

// Ladder returns a problem with 2^n solutions. Rung i is climbed by the formula
// leapi, or by firsti and secondi.
func Ladder(n int) []byte {
	var quantities, formulas bytes.Buffer
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&quantities, "  x_%d: rung %[1]d\n  y_%[1]d: halfway to rung %[1]d\n", i)
		fmt.Fprintf(&formulas, "  leap%d: x_%[1]d = x_%d + 2*d\n", i, i-1)
		fmt.Fprintf(&formulas, "  first%d: y_%[1]d = x_%d + d\n", i, i-1)
		fmt.Fprintf(&formulas, "  second%d: x_%[1]d = y_%[1]d + d\n", i)
	}
	return file("A ladder", n, &quantities, &formulas)
}

// LadderStep returns the formula firsti of a ladder, rearranged.
func LadderStep(i int) string { return fmt.Sprintf("y_%d - x_%d = d", i, i-1) }

func file(title string, n int, quantities, formulas *bytes.Buffer) []byte {
	return fmt.Appendf(nil, `title: %s
statement: Find $x_{%d}$, if the start is {{x_0}} and the stride is {{d}}.
quantities:
  d: the stride
  x_0: the start
%sgiven:
  d: 7
  x_0: 3
find: x_%[2]d
formulas:
%[4]s`, title, n, quantities, formulas)
}
