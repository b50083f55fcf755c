package law

import (
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A Match is an equation taken for a law.
type Match struct {
	Law *Law
	// Kinds says what each of the equation's names stands for in the law.
	Kinds map[*notation.Name]*Kind
	// Textbook is set if all those names are usual letters, with no index that the law lacks.
	Textbook bool
	// Garbled is set if the equation only has the law's letters, and says something else of them.
	Garbled bool
	// Clashes is set if it is so garbled that its dimensions disagree.
	Clashes bool
}

// Recognise returns the law that an equation is, in any arrangement, or else one that it garbles, or nil.
//
// It pairs the equation's names with the letters of each law in every way that their
// spellings allow, and tries the equation at points where the law holds.
func Recognise(left, right *notation.Node) *Match {
	e := &equation{}
	candidates := e.candidates(left, right)
	if len(candidates) == 0 || !e.lower(left, right) {
		return nil
	}
	var best *Match
	least := 0
	for _, l := range candidates {
		e.pair(l, e.letters[:0], 0, func(letters []int, cost int) {
			m := &Match{Law: l, Textbook: cost < int(indexed), Garbled: !e.holds(l, letters)}
			if m.Garbled {
				if m.Clashes = e.clashes(l, letters); !m.Textbook {
					return
				}
				cost += garbling
				if m.Clashes {
					cost += garbling
				}
			}
			if best == nil || cost < least {
				m.Kinds = map[*notation.Name]*Kind{}
				for i, name := range e.names {
					m.Kinds[name] = l.Letters[letters[i]].kindOf(e.spellings[i].Spelling)
				}
				best, least = m, cost
			}
		})
	}
	return best
}

// A lawKey is a number of letters, and the stem of a name that may stand for one of them, or "" for any name.
type lawKey struct {
	letters int
	stem    string
}

// lawsByKey lists the laws that have each key, by their places in [All].
var lawsByKey = sync.OnceValue(func() map[lawKey][]int {
	index := map[lawKey][]int{}
	for i, l := range laws() {
		spellings := []notation.Spelling{{}}
		for _, letter := range l.Letters {
			spellings = append(append(spellings, letter.spelling), letter.Kind.letters...)
			if broad := letter.Kind.Of; broad != nil {
				spellings = append(spellings, broad.letters...)
			}
		}
		for _, s := range spellings {
			if key := (lawKey{len(l.Letters), s.Stem}); !slices.Contains(index[key], i) {
				index[key] = append(index[key], i)
			}
		}
	}
	return index
})

// candidates notes the names of an equation, and returns the laws that have some letter for each. Most equations have none.
func (e *equation) candidates(left, right *notation.Node) (found []*Law) {
	tooMany := func(n *notation.Node) bool {
		if n.Op == notation.Symbol && !slices.Contains(e.names, n.Name) {
			e.names = append(e.names, n.Name)
		}
		return len(e.names) > mostLetters
	}
	if left.Contains(tooMany) || right.Contains(tooMany) || len(e.names) < 2 {
		return nil
	}
	places := lawsByKey()[lawKey{letters: len(e.names)}]
	for i := 0; i < len(e.names) && len(places) > 0; i++ {
		if e.spellings[i] = spellingOf(e.names[i]); e.spellings[i].described == nil {
			places = common(places, lawsByKey()[lawKey{len(e.names), e.spellings[i].Stem}])
		}
	}
	for _, place := range places {
		found = append(found, laws()[place])
	}
	return found
}

// common returns what two sorted lists share.
func common(a, b []int) []int {
	both := make([]int, 0, min(len(a), len(b)))
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			both, a, b = append(both, a[0]), a[1:], b[1:]
		}
	}
	return both
}

// A spelling is a name with the kinds that it may be for, which are looked up once and not for every law.
type spelling struct {
	notation.Spelling
	usual, byStem []*Kind // that it is a usual letter for, with its index and without
	described     []*Kind // if it is in words
}

func spellingOf(name *notation.Name) spelling {
	s := spelling{Spelling: name.Spelling()}
	s.usual, s.byStem = kinds().byLetter[s.Spelling], kinds().byLetter[notation.Spelling{Stem: s.Stem}]
	if s.IsWords() {
		s.described = KindsOf(s.Spelling)
	}
	return s
}

// A distance is how far a name is from a law's letter. Each outweighs any number of those before it.
type distance int

const (
	same      distance = 0
	usual     distance = 1
	indexed   distance = 2 * mostLetters // it is such a letter with an index: v_2
	unrelated distance = -1

	mostLetters = 8
	garbling    = 2 * mostLetters * int(indexed)
)

// kindOf returns what a name stands for in the letter's place. The E of "E = Pt" is any energy, though the law has a work.
func (l *Letter) kindOf(name notation.Spelling) *Kind {
	if own := KindsOf(name); name.Index != "" && len(own) == 1 && own[0].Of != nil && name != l.spelling { // F_T is a tension anywhere
		return own[0]
	}
	if broad := l.Kind.Of; broad != nil && name != l.spelling && !slices.Contains(KindsOf(name), l.Kind) && slices.Contains(KindsOf(name), broad) {
		return broad
	}
	return l.Kind
}

// distanceTo takes the letters of a broader kind as usual too, unless it is strict.
func (l *Letter) distanceTo(name *spelling, strict bool) distance {
	isAmong := func(kinds []*Kind) bool { return slices.Contains(kinds, l.Kind) || slices.Contains(kinds, l.Kind.Of) }
	switch isUsual, stemIsUsual := isAmong(name.usual), isAmong(name.byStem); {
	case name.Spelling == l.spelling:
		return same
	case strict && isUsual && !slices.Contains(name.usual, l.Kind):
		return indexed
	case isUsual, stemIsUsual && name.Index == l.spelling.Index:
		return usual
	case slices.ContainsFunc(name.described, func(k *Kind) bool { return k.Includes(l.Kind) || l.Kind.Includes(k) }):
		return usual
	case name.Index != "" && !l.Kind.IsConstant() && (name.Stem == l.spelling.Stem || stemIsUsual):
		return indexed
	}
	return unrelated
}

// An equation is a student's, with the i-th name in slot i.
type equation struct {
	row       expr.Expr
	names     []*notation.Name
	spellings [mostLetters]spelling
	letters   [mostLetters]int // room for a pairing
	tape      expr.Tape
	tries     int
}

// lower writes the equation out, and reports whether it could be a law: it has no units, and is no identity.
func (e *equation) lower(left, right *notation.Node) bool {
	row, err := equate(left, right, func(name *notation.Name) int { return slices.Index(e.names, name) })
	if err != nil || row.Has(expr.Measure) || len(row.Slots()) != len(e.names) {
		return false
	}
	var anywhere [mostLetters]float64
	for i := range anywhere {
		anywhere[i] = 0.31 + 0.073*float64(i*i%7+i)
	}
	e.row = row
	return !e.tape.Residual(row, anywhere[:]).Zero()
}

// pair extends a pairing of the first names with some of a law's letters, and reports each whole one with its cost.
func (e *equation) pair(l *Law, letters []int, cost int, report func(letters []int, cost int)) {
	const mostTries = 2000
	if len(letters) == len(e.names) {
		e.tries++
		report(letters, cost)
		return
	}
	for i := range l.Letters {
		if e.tries > mostTries || slices.Contains(letters, i) {
			continue
		}
		// An author's L in "mgL" is that length, and no way to write h.
		if d := l.Letters[i].distanceTo(&e.spellings[len(letters)], len(letters) > 0 && e.names[len(letters)].ID >= 0); d != unrelated {
			e.pair(l, append(letters, i), cost+int(d), report)
		}
	}
}

func (e *equation) holds(l *Law, letters []int) bool {
	x := make([]float64, len(letters))
	for _, point := range l.points() {
		for i, letter := range letters {
			x[i] = point[letter]
		}
		if !e.tape.Residual(e.row, x).Zero() {
			return false
		}
	}
	return true
}

func (e *equation) clashes(l *Law, letters []int) bool {
	dims := make([]expr.Dim, len(letters))
	for i, letter := range letters {
		dims[i] = expr.Dim{Dimension: l.Letters[letter].Kind.Unit.Dimension, Known: true}
	}
	return expr.Dimensions{Of: dims, Purity: expr.SmallPure}.Check(e.row) != nil
}
