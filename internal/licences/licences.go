// Package licences holds the licences of steptrace and of everything that is built into it.
package licences

import _ "embed"

//go:generate go test -update

// Text is the licences, each under the name of what it covers.
//
//go:embed licences.txt
var Text string
