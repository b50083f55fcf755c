package notation

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A scanner turns text into tokens. It refuses nothing: what it does not know
// it passes on, since any sign may be part of a declared name.
type scanner struct {
	text   []rune
	tokens []token // ends with endOfLine
	remark string
	arrows bool // whether any letter has a vector's arrow

	pos     int
	pending flags   // for the next token
	braces  []brace // those open at pos
	font    flags
}

// A brace is an open "{". That of a font or an accent leaves no token.
type brace struct {
	hidden bool
	font   flags // to return to
}

// scan reads text, reusing the scanner's memory.
func (s *scanner) scan(text string) {
	*s = scanner{text: s.text[:0], tokens: s.tokens[:0], braces: s.braces[:0]}
	for _, r := range text {
		s.text = append(s.text, r)
	}
	for s.pos < len(s.text) {
		s.step()
	}
	end := 0
	if len(s.tokens) > 0 {
		end = s.last().End
	}
	s.tokens = append(s.tokens, token{r: endOfLine, Span: Span{end, end}})
	s.putSubscriptsFirst()
}

func (s *scanner) step() {
	switch r := s.text[s.pos]; {
	case isLatin(r) || isDigit(r) || r == '_' || r == '(' || r == ')' || r == '/':
		s.take(r, 1)
	case r == ' ':
		s.skipBlank()
	case r > unicode.MaxASCII:
		s.unicode(r)
	case r == '\\':
		s.command()
	default:
		s.sign(r)
	}
}

func (s *scanner) sign(r rune) {
	switch {
	case s.digraph():
	case r == '*' || r == '+' || r == '-' || r == '=' || r == '.':
		s.take(r, 1)
	case r == '#':
		s.remark = strings.TrimSpace(string(s.text[s.pos+1:]))
		s.pos = len(s.text)
	case r == '$' || unicode.IsSpace(r) || r == '~' && s.isTie():
		s.skipBlank()
	case r == '~':
		s.take('≈', 1)
	case r == ':':
		s.take('/', 1)
	case r == '^':
		s.caret()
	case s.sees("{,}"):
		s.pending |= command
		s.take(',', len("{,}"))
	case s.sees("{}") && s.pos+2 < len(s.text) && s.text[s.pos+2] == '^' && !s.afterScript():
		s.pos += len("{}") // as in 30{}^\circ
	case r == '{':
		s.openBrace(false, s.font)
	case r == '}':
		s.closeBrace()
	default:
		s.take(r, 1)
	}
}

// digraph reads a sign that is typed as several, if one comes next.
func (s *scanner) digraph() bool {
	if s.pos+1 == len(s.text) || s.text[s.pos+1] == ' ' || isAlphanumeric(s.text[s.pos+1]) {
		return false
	}
	for _, d := range digraphs {
		if rune(d.text[0]) == s.text[s.pos] && s.sees(d.text) {
			s.take(d.r, len(d.text))
			return true
		}
	}
	return false
}

// isTie reports whether the "~" at hand is LaTeX's space, as it is in LaTeX unless a matrix follows.
func (s *scanner) isTie() bool {
	rest := strings.TrimLeft(string(s.text[s.pos+1:min(len(s.text), s.pos+len(`~ \left[\begin{a`))]), " ")
	rest = strings.TrimLeft(strings.TrimPrefix(rest, `\left`), "[(")
	return slices.Contains(s.text, '\\') && (!strings.HasPrefix(rest, `\begin{`) || strings.HasPrefix(rest, `\begin{c`))
}

// caret reads "^", unless it only raises a degree sign or a prime.
func (s *scanner) caret() {
	if !s.sees(`^\`) && !s.sees(`^{\`) {
		s.take('^', 1)
		return
	}
	for _, raised := range []struct {
		text string
		r    rune
	}{{`^\circ`, '°'}, {`^{\circ}`, '°'}, {`^\prime`, '\''}, {`^{\prime}`, '\''}} {
		if s.sees(raised.text) {
			s.take(raised.r, len(raised.text))
			return
		}
	}
	for _, primes := range []string{`^{\prime\prime}`, `^{\doubleprime}`, `^{\prime\prime\prime}`} {
		if s.sees(primes) {
			for range max(strings.Count(primes, `\`)-1, 1) {
				s.put('\'', len(primes))
			}
			s.take('\'', len(primes))
			return
		}
	}
	s.take('^', 1)
}

func (s *scanner) unicode(r rune) {
	if like, ok := lookAlikes[r]; ok {
		r = like
	}
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Sc, r): // a currency is passed over, as $ is
		s.skipBlank()
	case isAccentedLatin(r):
		letter := []rune(norm.NFD.String(string(r)))
		s.put(letter[1], 1)
		s.take(letter[0], 1)
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		s.pos++
	case superscripts[r] != 0:
		s.script('^', superscripts)
	case subscripts[r] != 0:
		s.script('_', subscripts)
	case numerators[r] != 0:
		s.put(fraction, 1)
		s.put(numerators[r], 1)
		s.take(denominators[r], 1)
	case '①' <= r && r <= '⑨':
		s.put('(', 1)
		s.put('1'+r-'①', 1)
		s.take(')', 1)
	case r == '″':
		s.put('\'', 1)
		s.take('\'', 1)
	case isAccent(r) && len(s.tokens) > 0:
		s.take(r, 1)
		n := len(s.tokens)
		s.tokens[n-2].r, s.tokens[n-1].r = r, s.tokens[n-2].r
	case '！' <= r && r <= '～' || '𝐀' <= r && r <= '𝟿' || isLetterLike(r): // full-width and styled letters
		plain := []rune(norm.NFKC.String(string(r)))[0]
		if like, ok := lookAlikes[plain]; ok {
			plain = like
		}
		s.take(plain, 1)
	default:
		s.take(r, 1)
	}
}

// isAccentedLatin reports whether r is a letter and a mathematical accent in one, as ȳ and ẋ are.
func isAccentedLatin(r rune) bool {
	if !unicode.Is(unicode.Latin, r) {
		return false
	}
	parts := []rune(norm.NFD.String(string(r)))
	return len(parts) == 2 && isAccent(parts[1])
}

// isLetterLike reports whether r is a letter in another font, such as ℒ or ℊ.
func isLetterLike(r rune) bool {
	return 'ℊ' <= r && r <= 'ⅉ' && unicode.IsLetter(r) && r != 'ℰ'
}

// script reads a run of raised or lowered characters as ^{…} or _{…}.
func (s *scanner) script(sign rune, table map[rune]rune) {
	s.put(sign, 1)
	s.put('{', 1)
	for s.pos < len(s.text) {
		if r := table[s.text[s.pos]]; r != 0 {
			s.take(r, 1)
		} else if s.pos+1 < len(s.text) && table[s.text[s.pos+1]] != 0 && (s.sees(",") || s.sees(".")) {
			s.take(s.text[s.pos], 1)
		} else {
			break
		}
	}
	s.tokens = append(s.tokens, token{r: '}', Span: s.last().Span})
}

// putSubscriptsFirst turns v^2_0 into v_0^2 and v'_1 into v_1', so that a name is in one piece.
func (s *scanner) putSubscriptsFirst() {
	tokens := s.tokens
	for i := 1; i < len(tokens); i++ {
		middle := i
		switch {
		case tokens[i].r == '\'':
			for tokens[middle].r == '\'' {
				middle++
			}
		case tokens[i].r == '^' && (tokens[i+1].r == '{' || isDigit(tokens[i+1].r)):
			middle = scriptEnd(tokens, i+1)
		}
		if middle == i || tokens[middle].r != '_' {
			continue
		}
		end := scriptEnd(tokens, middle+1)
		whole := Span{tokens[i].Start, tokens[end-1].End}
		slices.Reverse(tokens[i:middle])
		slices.Reverse(tokens[middle:end])
		slices.Reverse(tokens[i:end])
		for ; i < end; i++ {
			tokens[i].Span = whole
		}
		tokens[end].flags |= spaced
	}
}

// scriptEnd returns the end of the script that starts at tokens[i]:
// a group, a run of digits or a run of letters.
func scriptEnd(tokens []token, i int) int {
	switch r := tokens[i].r; {
	case r == '{' || r == '(':
		return groupEnd(tokens, i)
	case isDigit(r):
		return digitsEnd(tokens, i)
	case r == '∞':
		return i + 1
	case isLetter(r):
		end := wordEnd(tokens, i)
		if end > i+1 && tokens[end].r == '_' {
			end-- // a_ib_i
		}
		return end
	}
	return i
}

// digitsEnd returns the end of the run of digits that starts at tokens[i].
func digitsEnd(tokens []token, i int) int {
	for i++; tokens[i].tightDigit(); {
		i++
	}
	return i
}

// wordEnd returns the end of the word that starts at tokens[i].
func wordEnd(tokens []token, i int) int {
	for tokens[i].joins(tokens[i+1]) {
		i++
	}
	return i + 1
}

// put adds a token for the next n runes, and take moves past them too.
func (s *scanner) put(r rune, n int) {
	s.tokens = append(s.tokens, token{r, s.pending | s.font, Span{s.pos, s.pos + n}})
	s.pending = 0
	s.arrows = s.arrows || r == arrowAccent
}

func (s *scanner) take(r rune, n int) {
	s.put(r, n)
	s.pos += n
}

func (s *scanner) skipBlank() {
	s.pending |= spaced
	s.pos++
}

func (s *scanner) last() token { return s.tokens[len(s.tokens)-1] }

func (s *scanner) afterScript() bool {
	return len(s.tokens) > 0 && (s.last().r == '_' || s.last().r == '^')
}

// sees reports whether the text goes on with the ASCII prefix.
func (s *scanner) sees(prefix string) bool {
	if s.pos+len(prefix) > len(s.text) {
		return false
	}
	for i := range len(prefix) {
		if s.text[s.pos+i] != rune(prefix[i]) {
			return false
		}
	}
	return true
}

// source returns what was written for tokens[from:to].
func (s *scanner) source(from, to int) string {
	span := s.span(from, to)
	text := string(s.text[span.Start:span.End])
	if unclosed := strings.Count(text, "{") - strings.Count(text, "}"); unclosed > 0 && to > from+1 {
		text += strings.Repeat("}", unclosed)
	}
	return text
}

func (s *scanner) span(from, to int) Span {
	start := s.tokens[from].Start
	return Span{start, max(start, s.tokens[max(from, to-1)].End)}
}
