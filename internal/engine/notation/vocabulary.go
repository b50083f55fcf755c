package notation

import (
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
)

// Options say what may be written besides a vocabulary's names.
type Options struct {
	// Units lets any unit follow a number. Without it only degrees, radians and % may.
	Units bool
	// Matrices makes an undeclared E or I the identity, even in a line that writes no matrix out.
	Matrices bool
	// Axes, if it is 2 or 3, makes an undeclared i, j or k a unit vector with so many entries.
	Axes int
}

// A Vocabulary is the names that a line may use. It never changes, and goroutines may share it.
type Vocabulary struct {
	root       *trie
	declared   []*Name
	added      []*Name // by With
	manyValued []*Name // by WithRoots
	options    Options
	size       int // the runes in all spellings
	open       bool
	commonLog  bool   // by WithCommonLog
	blanks     bool   // by WithBlanks
	prose      bool   // words may stand around formulas
	paper      *paper // by OnPaper

	functions               []string    // by WithFunctions
	sought                  []string    // by WithSought
	calculus, rows, complex bool        // by WithCalculus, WithRows and WithComplex
	statistics              *statistics // by WithStatistics
	chemistry               bool        // by WithChemistry
}

// maxVocabulary bounds the runes in all spellings of the declared names.
const maxVocabulary = 500_000

// NewVocabulary declares names, and fills in the LaTeX of those that have none.
// Its error is a [*NameError].
func NewVocabulary(names []*Name, opts Options) (*Vocabulary, error) {
	v := &Vocabulary{root: builtIn(), declared: slices.Clone(names), options: opts}
	for _, name := range names {
		if err := v.declare(name); err != nil {
			return nil, err
		}
		if v.size > maxVocabulary {
			return nil, &NameError{name, name.Text, message.New("notation.too-many-names")}
		}
	}
	return v, nil
}

// OpenVocabulary returns the vocabulary in which every letter, with its subscript,
// is a variable, except e and pi. Its names have the ID -1, and are the same if their Text is.
// Words may stand around its formulas, as in the working of a task.
func OpenVocabulary() *Vocabulary { return openVocabulary() }

var openVocabulary = sync.OnceValue(func() *Vocabulary {
	v := *LettersVocabulary()
	v.prose = true
	return &v
})

// LettersVocabulary is the [OpenVocabulary] for a formula alone: any run of letters is a product.
func LettersVocabulary() *Vocabulary { return lettersVocabulary() }

var lettersVocabulary = sync.OnceValue(func() *Vocabulary {
	v := &Vocabulary{root: builtIn(), open: true}
	return v.With(&Name{ID: -1, Text: "LHS"}).With(&Name{ID: -1, Text: "RHS"})
})

// With returns the vocabulary with one more name, such as a [Line.Let].
// A spelling that is taken already keeps its meaning.
func (v *Vocabulary) With(name *Name) *Vocabulary {
	wider := *v
	wider.added = append(slices.Clip(v.added), name)
	if err := wider.declare(name); err != nil {
		return v
	}
	return &wider
}

// WithSpelling returns the vocabulary with one more way to write a name, unless it is taken.
func (v *Vocabulary) WithSpelling(name *Name, spelling string) *Vocabulary {
	k, ok := nameKey(spelling)
	if !ok || v.Lookup(spelling) != nil {
		return v
	}
	wider := *v
	wider.enterForms(k, name)
	return &wider
}

// WithRoots returns the vocabulary in which an equation may number the roots of these names too: x_2 = 4.
func (v *Vocabulary) WithRoots(names ...*Name) *Vocabulary {
	wider := *v
	wider.manyValued = slices.Concat(v.manyValued, names)
	return &wider
}

// WithBlanks returns the vocabulary in which ?1, ?2 and so on are operands.
func (v *Vocabulary) WithBlanks() *Vocabulary {
	wider := *v
	wider.blanks = true
	return &wider
}

// Lookup returns the name that text spells, or nil.
func (v *Vocabulary) Lookup(text string) *Name {
	if utf8.RuneCountInString(text) > MaxRunes {
		return nil
	}
	p := newParser(text, v)
	defer p.release()
	for _, m := range p.matches(0, nil) {
		if p.tokens[m.end].r == endOfLine && m.isName() {
			return p.nameOf(0, m)
		}
	}
	return nil
}

func (v *Vocabulary) declare(name *Name) *NameError {
	for i, spelling := range slices.Concat([]string{name.Text}, name.Aliases) {
		k, ok := nameKey(spelling)
		if !ok {
			return &NameError{name, spelling, message.New("notation.bad-name").With("name", spelling)}
		}
		if other := v.exact(k); other != nil && other != name {
			clash := message.New("notation.same-name").With("name", spelling).With("other", other.Text)
			return &NameError{name, spelling, clash}
		}
		v.enterForms(k, name)
		if i > 0 {
			continue
		}
		if name.LaTeX == "" {
			name.LaTeX, name.spelling = k.latex(), slices.Clone(k).spelling()
		} else if shown, ok := nameKey(name.LaTeX); ok {
			v.enter(shown, name, loosely) // students copy what they see
		}
	}
	return nil
}

func (v *Vocabulary) enterForms(k key, name *Name) {
	for _, form := range k.sameForms() {
		v.enter(form, name, exactly)
		for _, loose := range form.looseForms() {
			v.enter(loose, name, looseness(form, loose))
		}
	}
}

func looseness(exact, loose key) fidelity {
	if at := slices.Index(exact, '_'); at >= 0 && at+1 < len(exact) && !slices.Contains(loose, '_') && !isDigit(exact[at+1]^lowered) {
		return runTogether
	}
	return loosely
}

func (v *Vocabulary) enter(k key, name *Name, how fidelity) {
	binding := k.binding()
	for _, spelling := range k.spelledOut() {
		v.size += len(spelling)
		v.root = v.root.with(spelling, func(e *entry) {
			switch {
			case how > e.how:
				e.name, e.how, e.binding = name, how, binding
			case how == e.how && how != exactly && e.name != name:
				e.name = nil // it could be either
			}
		})
	}
}

// exact returns the name that is declared with the key k, or nil.
func (v *Vocabulary) exact(k key) *Name {
	if node := v.root.find(k); node != nil && node.how == exactly {
		return node.name
	}
	return nil
}

// maxName is the most runes that a name may have.
const maxName = 100

// nameKey returns the key of a name, and whether text will do as one.
func nameKey(text string) (key, bool) {
	if utf8.RuneCountInString(text) > maxName {
		return nil, false
	}
	var s scanner
	s.scan(text)
	depth, letters := 0, false
	for _, t := range s.tokens {
		depth += depthChange(t.r)
		if depth < 0 || t.r == unknownCommand || depth == 0 && (isRelation(t.r) || t.r == ',' || t.r == ';') {
			return nil, false
		}
		letters = letters || isLetter(t.r) || isFunction(t.r)
	}
	if depth != 0 || !letters || slices.Contains(s.text, '#') {
		return nil, false
	}
	k := keyOf(s.tokens, 0, len(s.tokens)-1)
	last := k[len(k)-1]
	return k, !isDigit(k[0]) && k[0] != '_' && k[0] != '^' && last != '_' && last != '^'
}
