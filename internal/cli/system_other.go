//go:build !windows

package cli

import "os"

// systemLanguage is empty where the environment holds the locale.
func systemLanguage() string { return "" }

// enableEscapes reports whether a terminal understands escape sequences.
func enableEscapes(*os.File) bool { return true }
