// Package slowtest keeps the tests quick. A package with slow tests imports it.
package slowtest

import (
	"runtime/debug"
	"testing"
)

// Judging makes much garbage and keeps little, so by default a test would spend a
// good part of its time collecting. This is the server's own setting.
func init() { debug.SetGCPercent(400) }

// Skip leaves a test out of a short run. Call it in any that takes more than half a second.
func Skip(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short")
	}
}
