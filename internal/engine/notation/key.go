package notation

import "slices"

// A key is a spelling with all that does not matter left out: the braces of a
// subscript, the shape of a bracket, and any space that does not part two words.
type key []rune

// lowered marks the runes of a key that are in a subscript.
const lowered rune = 1 << 24

// A speller reads the key of whatever starts at a token, one rune at a time.
type speller struct {
	tokens []token
	at     int  // the next token
	depth  int  // of brackets, in a subscript that has them
	bare   bool // in a subscript that has none
	inWord bool // after a plain letter or digit
}

func (s *speller) next() rune {
	t := s.tokens[s.at]
	if t.r == endOfLine {
		return endOfLine
	}
	if s.depth > 0 {
		s.depth += depthChange(t.r)
		if s.at++; s.depth == 1 && isCloser(s.tokens[s.at].r) {
			s.depth = 0
			s.at++
		}
		return t.r | lowered
	}
	plain := isDigit(t.r) || isPlainLetter(t.r)
	s.bare = s.bare && isAlphanumeric(t.r) && !t.is(spaced)
	if s.inWord && plain && t.is(spaced) {
		s.inWord = false
		return ' '
	}
	s.inWord = plain
	s.at++
	switch {
	case s.bare:
		return t.r | lowered
	case t.r == '_':
		if r := s.tokens[s.at].r; r == '{' || r == '(' {
			s.depth = 1
			s.at++
		} else {
			s.bare = true
		}
	case t.r == '{' || t.r == '⟨':
		return '('
	case t.r == '}' || t.r == '⟩':
		return ')'
	case t.r == ';':
		return ','
	}
	return t.r
}

// keyOf returns the key of tokens[from:to], with each Greek letter and function as one rune.
func keyOf(tokens []token, from, to int) key {
	var raw key
	for s := (speller{tokens: tokens, at: from}); s.at < to; {
		raw = append(raw, s.next())
	}
	var folded key
	for i := 0; i < len(raw); {
		r, n := raw.wordAt(i)
		folded = append(folded, r)
		if i += n; n > 1 && r&lowered == 0 && i < len(raw) && raw[i] == ' ' {
			i++
		}
	}
	return folded
}

// wordAt returns the rune that the whole word at k[i] spells and the word's
// length, or else k[i] and 1.
func (k key) wordAt(i int) (rune, int) {
	level := k[i] & lowered
	inWord := func(j int) bool { return j >= 0 && j < len(k) && isLatin(k[j]^level) }
	if inWord(i - 1) {
		return k[i], 1
	}
	var word []byte
	for j := i; inWord(j); j++ {
		word = append(word, byte(k[j]^level))
	}
	if r, ok := words[string(word)]; ok && (isGreek(r) || level == 0 && k.hasArgumentAt(i+len(word))) {
		return r | level, len(word)
	}
	if n := len("Delta"); len(word) == n+1 && string(word[:n]) == "Delta" {
		return 'Δ' | level, n
	}
	return k[i], 1
}

func (k key) hasArgumentAt(i int) bool {
	return i < len(k) && (k[i] == '(' || k[i] == ' ' || isGreek(k[i]))
}

// simple reports whether k is only letters and digits, with any subscripts, accents and primes.
func (k key) simple() bool {
	return len(k) > 0 && !slices.ContainsFunc(k, func(r rune) bool {
		return !isAlphanumeric(r) && !isAccent(r) && r&lowered == 0 && r != '_' && r != '\''
	})
}

// binding returns how tightly the operators that k looks like hold it together.
func (k key) binding() precedence {
	loosest, depth, inBars := atomic, 0, false
	for i, r := range k {
		depth += depthChange(r)
		if depth == 0 && r == '|' {
			inBars = !inBars
		}
		if depth > 0 || inBars {
			continue
		}
		switch {
		case (r == '+' || r == '-') && i+1 < len(k) && (i == 0 || k[i-1] != '^'):
			loosest = min(loosest, additive)
		case (r == '*' || r == '×' || r == '/') && i+1 < len(k):
			loosest = min(loosest, multiplicative)
		case r == '^', isFunction(r) && i+1 < len(k) && k[i+1] != '(':
			loosest = min(loosest, exponential)
		}
	}
	return loosest
}

// sameForms returns k and the other ways to bracket it: A^-1 and A^(-1), det(A) and det A.
func (k key) sameForms() []key {
	forms := []key{k}
	at := slices.IndexFunc(k, func(r rune) bool { return r == '^' || isFunction(r) }) + 1
	if at == 0 || at == len(k) {
		return forms
	}
	tail := k[at:]
	inner, bracketed := tail.within('(', ')')
	if !bracketed {
		inner = tail
	}
	if unsigned, _ := inner.after('-'); !unsigned.simple() {
		return forms
	}
	if bracketed {
		return append(forms, slices.Concat(k[:at], inner))
	}
	return append(forms, slices.Concat(k[:at], key{'('}, inner, key{')'}))
}

// looseForms returns what people type for k in a hurry, or in other words:
// v0 for v_0, a for \vec a, abs(c) for |c|.
func (k key) looseForms() []key {
	var forms []key
	if slices.Contains(k, arrowAccent) {
		k = slices.DeleteFunc(slices.Clone(k), func(r rune) bool { return r == arrowAccent })
		forms = append(forms, k)
	}
	if at := slices.Index(k, '_'); at > 0 {
		var flat key
		for _, r := range k {
			if r != '_' {
				flat = append(flat, r&^lowered)
			}
		}
		forms = append(forms, flat)
		forms = append(forms, flat.emfForms()...)
		if len(k) == at+3 && isDigit(k[at+1]^lowered) && isDigit(k[at+2]^lowered) {
			forms = append(forms, slices.Insert(slices.Clone(k), at+2, ','|lowered)) // a_{1,2}
		}
	}
	if rest, ok := k.after('Σ'); ok {
		forms = append(forms, slices.Concat(key{'∑'}, rest))
	}
	if inner, ok := k.within('|', '|'); ok && inner.simple() {
		forms = append(forms, slices.Concat(key{words["abs"], '('}, inner, key{')'}))
	}
	if call, ok := k.after(words["abs"]); ok {
		if inner, ok := call.within('(', ')'); ok {
			forms = append(forms, slices.Concat(key{'|'}, inner, key{'|'}))
		}
	}
	if inner, ok := k.within('(', ')'); ok && slices.Contains(inner, ',') {
		forms = append(forms, slices.Concat(key{words["dot"]}, k))
	}
	return slices.Concat(forms, k.operatorForms(), k.emfForms())
}

// operatorForms returns adj A for adj(A), and the reverse.
func (k key) operatorForms() []key {
	n := slices.IndexFunc(k, func(r rune) bool { return !isLatin(r) })
	if n < 2 {
		return nil
	}
	if inner, ok := k[n:].within('(', ')'); ok && inner.simple() {
		return []key{slices.Concat(k[:n], key{' '}, inner), slices.Concat(k[:n], inner)}
	}
	if inner, ok := k[n:].after(' '); ok && inner.simple() {
		return []key{slices.Concat(k[:n], key{'('}, inner, key{')'})}
	}
	return nil
}

// emfForms lets ℰ stand for E or ε, and E for ℰ. It is a letter of its own,
// since one problem may have both an emf and a field.
func (k key) emfForms() []key {
	if len(k) > 1 && k[1] != '_' && !isDigit(k[1]) {
		return nil
	}
	switch k[0] {
	case 'E', 'ε':
		return []key{slices.Concat(key{'ℰ'}, k[1:])}
	case 'ℰ':
		return []key{slices.Concat(key{'E'}, k[1:])}
	}
	return nil
}

func (k key) within(left, right rune) (key, bool) {
	if n := len(k); n > 2 && k[0] == left && k[n-1] == right {
		return k[1 : n-1], true
	}
	return nil, false
}

func (k key) after(first rune) (key, bool) {
	if len(k) > 0 && k[0] == first {
		return k[1:], true
	}
	return k, false
}

// maxSpellings bounds the spellings of a name that has many Greek letters.
const maxSpellings = 64

// spelledOut returns k with its Greek letters and functions as runes and as words, in every mixture.
func (k key) spelledOut() []key {
	all := []key{k}
	for i, r := range slices.Backward(k) {
		level := r & lowered
		for _, base := range all[:min(len(all), maxSpellings)] {
			for _, word := range wordsFor(r ^ level) {
				letters := key(word)
				for j := range letters {
					letters[j] |= level
				}
				all = append(all, slices.Concat(base[:i], letters, base[i+1:]))
				if level == 0 && i+1 < len(k) && isAlphanumeric(k[i+1]) {
					all = append(all, slices.Concat(base[:i], letters, key{' '}, base[i+1:]))
				}
			}
		}
	}
	return all
}
