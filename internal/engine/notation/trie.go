package notation

import (
	"slices"
	"sync"
)

// A trie maps keys to their meanings. It is persistent: with copies the path that it changes.
type trie struct {
	entry
	runes    []rune // in order
	children []*trie
}

// An entry is what a key may mean: a declared name, a word of the language, or both.
type entry struct {
	name    *Name
	word    rune // a function, a Greek letter or 'e'
	how     fidelity
	binding precedence
}

// A fidelity says how close a key is to what was declared.
type fidelity uint8

const (
	runTogether fidelity = iota + 1 // Fx for F_x, which could be a product
	loosely
	exactly
)

func (t *trie) child(r rune) *trie {
	if i, ok := slices.BinarySearch(t.runes, r); ok {
		return t.children[i]
	}
	return nil
}

func (t *trie) find(k key) *trie {
	for i := 0; t != nil && i < len(k); i++ {
		t = t.child(k[i])
	}
	return t
}

func (t *trie) with(k key, change func(*entry)) *trie {
	fresh := *t
	if len(k) == 0 {
		change(&fresh.entry)
		return &fresh
	}
	if i, ok := slices.BinarySearch(t.runes, k[0]); ok {
		fresh.children = slices.Clone(t.children)
		fresh.children[i] = t.children[i].with(k[1:], change)
	} else {
		fresh.runes = slices.Insert(slices.Clip(t.runes), i, k[0])
		fresh.children = slices.Insert(slices.Clip(t.children), i, new(trie).with(k[1:], change))
	}
	return &fresh
}

// builtIn holds the words of the language, which every vocabulary starts from.
var builtIn = sync.OnceValue(func() *trie {
	root := new(trie)
	add := func(k key, r rune) { root = root.with(k, func(e *entry) { e.word = r }) }
	add(key{'e'}, 'e')
	add(key{'π'}, 'π')
	for word, r := range words {
		if isFunction(r) {
			add(key{r}, r)
		}
		if operatorWords[word] != 0 { // it may be a product, so markOperators decides
			continue
		}
		if add(key(word), r); isFunction(r) {
			add(slices.Concat(key{rune(word[0]) &^ ' '}, key(word[1:])), r) // Sin, as a phone types it
		}
	}
	for _, word := range []string{"Sh", "Ch", "Th", "Tg", "Lg"} { // likelier to be products
		add(key(word), 0)
	}
	return root
})
