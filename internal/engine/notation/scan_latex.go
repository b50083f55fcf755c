package notation

import (
	"slices"
	"strings"
)

// command reads a LaTeX command.
func (s *scanner) command() {
	end := s.pos + 1
	for end < len(s.text) && isLatin(s.text[end]) {
		end++
	}
	end = min(max(end, s.pos+2), len(s.text))
	word, n := string(s.text[s.pos+1:end]), end-s.pos
	if word == " " {
		word = "space"
	}
	switch r := commandToken(word); {
	case word == "#":
		s.remark = unescapeRemark(string(s.text[end:]))
		s.pos = len(s.text)
	case word == "begin" || word == "end":
		s.environment(word == "begin", end)
	case (word == "overset" || word == "stackrel" || word == "underset") && s.annotatedEquals(end):
	case word == "mathbb" && s.numberSet(end):
	case word == "not" && s.negation(end):
	case layouts[word] != 0:
		s.pos = end
		s.layout(layouts[word])
	default:
		s.pending |= command | sideOfBar(word)
		s.take(r, n)
		if isLatin(s.text[end-1]) {
			s.skipSpaces() // they only end the command
		}
		if isAccent(r) && s.sees("{") {
			s.openBrace(true, s.font)
		}
	}
}

// numberSet reads \mathbb{R}, whose letter comes at text[from], and reports whether it is one.
func (s *scanner) numberSet(from int) bool {
	end := max(s.argumentEnd(from), from)
	if end == from {
		end = min(from+len(" R"), len(s.text))
	}
	r := commands[strings.Trim(string(s.text[from:end]), "{} ")]
	if r != reals && r != integers && r != naturals && r != '⊂' {
		return false
	}
	s.take(r, end-s.pos)
	return true
}

// annotatedEquals reads the {H}{=} of \overset, which comes at text[from], as "=", and reports whether it is that.
func (s *scanner) annotatedEquals(from int) bool {
	note, _, found := strings.Cut(string(s.text[from:]), "}{=}")
	if !found || strings.Count(note, "{") != strings.Count(note, "}")+1 || strings.Contains(note, "R_") || strings.Contains(note, `}{\sim`) {
		return false
	}
	s.take('=', from-s.pos+len([]rune(note))+len("}{=}"))
	return true
}

// negation reads \not\in or \not=, whose second half comes at text[from], and reports whether it is one.
func (s *scanner) negation(from int) bool {
	for rest, r := range map[string]rune{`\in`: '∉', "=": '≠'} {
		if end := from + len(rest); end <= len(s.text) && string(s.text[from:end]) == rest {
			s.take(r, end-s.pos)
			return true
		}
	}
	return false
}

func commandToken(word string) rune {
	if r, ok := commands[word]; ok {
		return r
	}
	if r, ok := words[word]; ok {
		return r
	}
	return unknownCommand
}

func sideOfBar(word string) flags {
	switch word {
	case "lvert", "lVert":
		return opening
	case "rvert", "rVert":
		return closing
	}
	return 0
}

func (s *scanner) layout(kind layout) {
	switch kind {
	case blank:
		s.pending |= spaced
	case leftDelimiter:
		s.delimiter(opening)
	case rightDelimiter:
		s.delimiter(closing)
	case uprightFont, otherFont:
		font := s.font
		if kind == uprightFont {
			font = upright
		}
		if s.skipSpaces(); s.sees("{") {
			s.openBrace(!s.afterScript(), font)
		}
	}
}

func (s *scanner) delimiter(side flags) {
	if s.skipSpaces(); s.sees(".") {
		s.pos++
		return
	}
	s.pending |= side
}

// environment reads \begin{…} or \end{…}, whose name starts at text[from].
func (s *scanner) environment(begins bool, from int) {
	end := s.argumentEnd(from)
	name := strings.Trim(string(s.text[from:end]), "{} *")
	r := unknownCommand
	switch name {
	case "matrix", "pmatrix", "bmatrix", "Bmatrix", "smallmatrix", "array":
		r = beginMatrix
	case "vmatrix", "Vmatrix":
		r = beginDeterminant
	case "cases", "dcases", "rcases":
		r = beginMatrix
	case "aligned", "align", "gathered", "equation":
		s.pos = end
		return
	}
	switch {
	case !begins && r != unknownCommand:
		r = endMatrix
	case name == "array":
		end = s.argumentEnd(end) // the alignment of its columns
	}
	s.take(r, end-s.pos)
}

// argumentEnd returns the end of the plain {…} at text[from], or from if there is none.
func (s *scanner) argumentEnd(from int) int {
	if from == len(s.text) || s.text[from] != '{' {
		return from
	}
	return from + 1 + slices.Index(s.text[from:], '}')
}

func (s *scanner) openBrace(hidden bool, font flags) {
	s.braces = append(s.braces, brace{hidden, s.font})
	if hidden {
		s.pos++
	} else {
		s.take('{', 1)
	}
	s.font = font
}

func (s *scanner) closeBrace() {
	if n := len(s.braces); n > 0 {
		open := s.braces[n-1]
		s.braces, s.font = s.braces[:n-1], open.font
		if open.hidden {
			s.pos++
			return
		}
	}
	s.take('}', 1)
}

func (s *scanner) skipSpaces() {
	for s.sees(" ") {
		s.pos++
	}
}

// textEscapes pairs the characters that LaTeX's text mode reserves with their commands.
var textEscapes = []string{
	`\`, `\textbackslash{}`, `^`, `\textasciicircum{}`, `~`, `\textasciitilde{}`,
	`{`, `\{`, `}`, `\}`, `$`, `\$`, `%`, `\%`, `&`, `\&`, `#`, `\#`, `_`, `\_`,
}

var (
	escaper   = strings.NewReplacer(textEscapes...)
	unescaper = func() *strings.Replacer {
		reversed := slices.Clone(textEscapes)
		slices.Reverse(reversed)
		return strings.NewReplacer(reversed...)
	}()
)

// unescapeRemark returns the words after \#, which LaTeX wraps in \text.
func unescapeRemark(text string) string {
	text = strings.TrimSpace(strings.TrimPrefix(text, `\ `))
	if inner, ok := strings.CutPrefix(text, `\text{`); ok {
		return strings.TrimSpace(unescaper.Replace(strings.TrimSuffix(inner, "}")))
	}
	return text
}
