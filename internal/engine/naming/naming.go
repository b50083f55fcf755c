// Package naming says which of a problem's quantities a student's own name may be for.
//
// It goes by spelling and words alone, never by values. The author's description and unit
// give each quantity its kinds in the library of laws, and so does the student's name:
//
//	v_0: "the initial speed", m/s   is a speed, and an initial speed
//	u                               is usual for an initial speed, a voltage and an object's distance
//
// So u is surely v_0, if nothing else is an initial speed. Where the match is looser, as that
// of s with a height is, the quantity is only likely, and the caller must try the line to tell.
package naming

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A Table is the scalar quantities of a problem, with all that tells them apart. Goroutines may share it.
type Table struct{ quantities []*quantity }

type quantity struct {
	symbol   *problem.Symbol
	unknown  bool
	sought   bool
	spelling notation.Spelling
	words    []string
	dim      expr.Dim
	angle    bool
	kinds    []*law.Kind
	asked    []string // the words that ask for it
	event    string   // the bound in those, if it is a probability
}

var pure unit.Dimension

// New describes the quantities of a problem.
func New(p *problem.Variant) *Table {
	t := &Table{}
	for _, s := range p.Symbols {
		slot := s.Slots()[0]
		if !s.Value.IsScalar() || slot < 0 {
			continue
		}
		q := &quantity{symbol: s, unknown: p.Quantities[slot].Role == problem.Unknown, spelling: notation.SpellingOf(s.Text), angle: p.Quantities[slot].Angle}
		q.sought = slices.Contains(p.Sought, slot)
		for _, lang := range message.Languages() {
			q.words = append(q.words, wordsOf(s.About.In(lang))...)
		}
		if q.words = append(q.words, q.spelling.Words()...); p.Dims != nil {
			q.dim = p.Dims[slot]
		}
		if strings.Contains(strings.ToLower(s.About.In(message.English)), pValue) || q.sought && isTail(p, slot) {
			q.words = append(q.words, pValue)
		}
		q.findKinds()
		t.quantities = append(t.quantities, q)
	}
	t.readAsks(p)
	return t
}

const pValue = "p-value"

// isTail reports whether a formula gives a quantity as the area under a distribution.
func isTail(p *problem.Variant, slot int32) bool {
	return p.Statistics && slices.ContainsFunc(p.Quantities[slot].Rows, func(row int) bool {
		left, right := p.Rows[row].Operands()
		lone, ok := left.Lone()
		return ok && lone == slot && slices.ContainsFunc(right, func(in expr.Instr) bool {
			return in.Op == expr.Call && (in.Func == notation.Phi || in.Func == notation.TCDF || in.Func == notation.ChiCDF)
		})
	})
}

// The lengths of words.
const (
	shortestWord         = 3 // that says something of a quantity, as "net" does
	longestProduct       = 3 // of letters that may happen to spell a word, as m·a·d does
	shortestAbbreviation = 4 // "temp", for temperature
)

// IsName reports whether a run of letters is a word for a quantity, here or in any problem, and so no product.
func (t *Table) IsName(text string) bool {
	word := strings.ToLower(text)
	return law.IsName(text) || len(word) > longestProduct && slices.ContainsFunc(t.quantities, func(q *quantity) bool { return slices.Contains(q.words, word) })
}

// wordsOf cuts a text into words, in lower case.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// findKinds goes by the author's words, and by the author's letter where those leave it open.
func (q *quantity) findKinds() {
	for _, k := range law.Kinds() {
		if q.fits(k) && !k.IsConstant() && k.IsDescribedBy(q.words) && (k.Of == nil || q.dim.Known || q.angle || k.Of.IsDescribedBy(q.words)) {
			q.add(k)
		}
	}
	described, sorted := slices.Clone(q.kinds), q.hasSort()
	for _, k := range law.KindsOf(q.spelling) {
		refines := k.Of != nil && !sorted && slices.Contains(described, k.Of)
		if q.fits(k) && !k.IsConstant() && (refines || len(described) == 0 && (q.dim.Known || q.angle)) {
			q.add(k)
		}
	}
	if q.angle && q.kinds == nil { // its unit says that much
		q.add(law.KindsOf(notation.Spelling{Stem: "angle"})[0])
	}
}

func (q *quantity) add(k *law.Kind) {
	if q.kinds = append(q.kinds, k); k.Of != nil {
		q.kinds = append(q.kinds, k.Of)
	}
}

// fits reports whether nothing that is known of the quantity's dimension rules out a kind.
func (q *quantity) fits(k *law.Kind) bool {
	if q.angle || k.Unit.Angle {
		return q.angle == k.Unit.Angle || !q.angle && !q.dim.Known
	}
	return !q.dim.Known || q.dim.Dimension == k.Unit.Dimension
}

// measures reports whether the quantity is known to have the dimension of a kind, and that says something.
func (q *quantity) measures(k *law.Kind) bool {
	return q.fits(k) && (q.angle || q.dim.Known && k.Unit.Dimension != pure)
}

func (q *quantity) is(k *law.Kind) bool { return slices.Contains(q.kinds, k) }

func (q *quantity) isA(id string) bool {
	return slices.ContainsFunc(q.kinds, func(k *law.Kind) bool { return k.ID == id })
}

// isConstant reports whether the quantity is described as one of the library's. The speed of light is no initial speed.
func (q *quantity) isConstant() bool {
	return !q.unknown && slices.ContainsFunc(law.KindsOf(q.spelling), func(k *law.Kind) bool {
		return k.IsConstant() && slices.ContainsFunc(message.Languages(), func(lang message.Language) bool {
			name := content(wordsOf(k.In(lang)))
			return q.mentions(name) == len(name)
		})
	})
}

// isOfSubstance reports whether the quantity is named after a chemical formula, or described by that or by its name.
func (q *quantity) isOfSubstance(formula string) bool {
	isCompound := len(formula) > 2 && unicode.IsUpper(rune(formula[0]))
	return isCompound && slices.Contains(q.words, strings.ToLower(formula)) || law.NamesSubstance(q.words, formula) && !slices.Contains(q.words, "oxide")
}

func (q *quantity) hasSort() bool {
	return slices.ContainsFunc(q.kinds, func(k *law.Kind) bool { return k.Of != nil })
}

// mentions counts the words that the quantity's description has too, in any of their forms.
func (q *quantity) mentions(words []string) int { return countAkin(words, q.words) }

func countAkin(words, among []string) (count int) {
	for _, word := range words {
		if slices.ContainsFunc(among, func(own string) bool {
			return akin(word, own) || len(word) >= shortestAbbreviation && strings.HasPrefix(own, word)
		}) {
			count++
		}
	}
	return count
}

// akin reports whether two words differ only in their endings.
func akin(a, b string) bool {
	const shortestStem, longestEnding, longestSuffix = 3, 2, 3
	x, y := []rune(a), []rune(b)
	shared := 0
	for shared < min(len(x), len(y)) && x[shared] == y[shared] {
		shared++
	}
	if shared == min(len(x), len(y)) && shared > shortestStem+1 && max(len(x), len(y))-shared <= longestSuffix { // child, children
		return true
	}
	return a == b || shared >= shortestStem && max(len(x), len(y))-shared <= min(longestEnding, shared-2)
}

// content returns the words that say something of a quantity.
func content(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return len([]rune(word)) < shortestWord || slices.Contains(idleWords, word)
	})
}

var idleWords = strings.Fields("a an of in at to the let call denote for and that its each one unknown required sought пусть обозначим через примем это искомая искомый искомое для")
