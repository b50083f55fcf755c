// Package engine says which engine this is. The packages under it do the judging.
package engine

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed */*.go */*/*.go law/*.txt
var sources embed.FS

// Fingerprint returns a word that changes whenever the engine's code or its laws do, and so whenever
// a verdict may. It is taken from the sources, so that nobody has to remember to change it.
func Fingerprint() string { return fingerprint() }

var fingerprint = sync.OnceValue(func() string { return fingerprintOf(sources) })

func fingerprintOf(files fs.FS) string {
	sum := sha256.New()
	names, _ := fs.Glob(files, "*/*.go") // fails only for a bad pattern
	deeper, _ := fs.Glob(files, "*/*/*.go")
	laws, _ := fs.Glob(files, "law/*.txt")
	for _, name := range slices.Concat(names, deeper, laws) {
		if !strings.HasSuffix(name, "_test.go") {
			source, _ := fs.ReadFile(files, name) // it is in memory
			fmt.Fprintf(sum, "%s %d %s", name, len(source), source)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}
