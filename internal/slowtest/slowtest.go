// Package slowtest keeps go test -short within a minute.
package slowtest

import "testing"

// Skip leaves a test out of a short run. Call it in any that takes more than a second.
func Skip(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short")
	}
}
