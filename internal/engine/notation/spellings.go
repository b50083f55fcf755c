package notation

import "slices"

// sameForms returns k and the other ways to bracket it: A^-1 and A^(-1), det(A) and det A.
func (k key) sameForms() []key {
	forms := []key{k}
	at := slices.IndexFunc(k, func(r rune) bool { return r == '^' || isFunction(r) }) + 1
	if at == 0 || at == len(k) {
		return forms
	}
	tail := k[at:]
	if len(tail) == 2 && isDigit(tail[0]) && tail[1] == ')' { // E(X^2)
		return append(forms, slices.Concat(k[:at], key{'(', tail[0], ')', ')'}))
	}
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
// v0 for v_0, a for \vec a, abs(c) for |c|, |A| for det(A).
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
	if inner, ok := k[1:].within('(', ')'); ok && (k[0] == words["abs"] || k[0] == words["det"]) {
		forms = append(forms, slices.Concat(key{'|'}, inner, key{'|'}))
	}
	if inner, ok := k.within('(', ')'); ok && slices.Contains(inner, ',') {
		forms = append(forms, slices.Concat(key{words["dot"]}, k))
	}
	return slices.Concat(forms, k.operatorForms(), k.emfForms(), k.subscriptForms(), k.cyrillicForms(), k.speciesForms())
}

// subscriptForms returns H_2O for H2O. Without braces, the subscript takes in the O too.
func (k key) subscriptForms() []key {
	if slices.Contains(k, '_') {
		return nil
	}
	var braced, bare key
	var digitLevel, level rune
	for i, r := range k {
		switch {
		case i > 0 && isDigit(r) && isLetter(k[i-1]):
			braced, bare = append(braced, '_'), append(bare, '_')
			digitLevel, level = lowered, lowered
		case isLetter(r):
			digitLevel = 0
		case !isDigit(r):
			digitLevel, level = 0, 0
		}
		braced, bare = append(braced, r|digitLevel), append(bare, r|level)
	}
	if len(braced) == len(k) {
		return nil
	}
	return []key{braced, bare}
}

// cyrillicForms returns Г for Γ, and the reverse. They stay two letters where both are declared.
func (k key) cyrillicForms() []key {
	twin := slices.Clone(k)
	for i, r := range k {
		if other, ok := greekTwins[r]; ok {
			twin[i] = other
		}
	}
	if slices.Equal(twin, k) {
		return nil
	}
	return []key{twin}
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
