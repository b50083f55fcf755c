// Package docs is the manual, which the tutor serves as its help.
package docs

import "embed"

// FS holds each page as NAME.md, beside any translation of it as NAME.LANGUAGE.md.
//
//go:embed *.md */*.md *.json images
var FS embed.FS
