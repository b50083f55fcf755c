// Steptrace is a tutor that checks the working in maths and physics, line by line.
// Run "steptrace help" for its commands.
package main

import (
	"os"

	"github.com/steptrace/steptrace/internal/cli"
)

func main() { os.Exit(cli.Main()) }
