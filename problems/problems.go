// Package problems is the bank of problems that comes with steptrace.
package problems

import "embed"

// FS holds each problem as NAME.yaml, beside the pictures that they show.
//
//go:embed *.yaml *.svg
var FS embed.FS
