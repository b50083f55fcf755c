package worksheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A label is the number or the letter before an exercise.
type label struct {
	text  string // "3", "b", "2.4"; empty for a bullet
	style style
	place int // in its run, from 1
}

// A style is what the labels of one run have in common. Another style starts a run inside it.
type style struct {
	alphabet int    // 0 for numbers
	dots     int    // 1 for "2.4"
	marks    string // around the counter, which is "_"
}

func (l label) exists() bool { return l.style != style{} }

func (l label) follows(other label) bool {
	return l.style == other.style && (l.place == other.place+1 || l.text == "")
}

// isBare reports whether the label has no bracket or full stop.
func (l label) isBare() bool { return l.style.marks == "_" }

var (
	romans    = strings.Fields("i ii iii iv v vi vii viii ix x xi xii")
	alphabets = [][]string{
		1: strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
		2: strings.Split("абвгдежзиклмнопрстуфх", ""),
		3: romans,
		4: strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""),
		5: strings.Split("АБВГДЕЖЗИК", ""),
		6: strings.Split(strings.ToUpper(strings.Join(romans, " ")), " "),
	}
)

const (
	counter = `(\d{1,4}(?:\.\d{1,3})*[a-zа-я]?|[ivx]{1,4}|[IVX]{1,4}|[a-zA-Zа-яА-Я])`
	keyword = `(?i:ex(?:ercise)?|q(?:uestion)?|problem|task|no|задание|задача|упр(?:ажнение)?|пример)`
)

// The patterns of a label. Each has the groups: what is before its counter, the counter, and what is after.
var (
	sureLabels = []*lazyregexp.Regexp{
		lazyregexp.New(`^((?:` + keyword + `\.? *)?[№#] *|` + keyword + `\.? *)(\d{1,4}(?:\.\d{1,3})*[a-zа-я]?)([.):]?(?:\s|$)|[):])`),
		lazyregexp.New(`^()` + counter + `[°*]?(\.?\)|\.(?:\s|$))`),
		lazyregexp.New(`^()(\d{1,4})(\.)[\pL(√∫|−–-]`),
		lazyregexp.New(`^([•◦▪·*])()(\s?)`),
	}
	// doubtfulLabels may as well be mathematics: "(a) x", "2 x + 1", "1.5x = 3", "- 2x = 4".
	doubtfulLabels = []*lazyregexp.Regexp{
		lazyregexp.New(`^(\()` + counter + `(\))`),
		lazyregexp.New(`^()` + counter + `(\s+)[^\s+*/:=<>×÷·^]`),
		lazyregexp.New(`^()(\d{1,3})(\.)\d`),
		lazyregexp.New(`^([–—-])()(\s)`),
	}
)

// labelAt reads a label at the start of a text, and returns its length. The one before tells the i after h from the first of i, ii.
func labelAt(text string, patterns []*lazyregexp.Regexp, before []label) (l label, length int) {
	for _, pattern := range patterns {
		at := pattern.FindStringSubmatchIndex(text)
		if at == nil {
			continue
		}
		l.text, l.style.marks = text[at[4]:at[5]], strings.ToLower(strings.TrimSpace(text[:at[3]])+"_"+strings.TrimSpace(text[at[6]:at[7]]))
		if l.count(before) {
			return l, at[7]
		}
	}
	return label{}, 0
}

// count works out the alphabet and the place of a label, and reports whether it has any.
func (l *label) count(before []label) bool {
	if l.text == "" {
		l.place = 1
		return true
	}
	if digits := strings.TrimRightFunc(l.text, func(r rune) bool { return r > '9' }); digits != "" {
		dot := strings.LastIndex(digits, ".")
		l.place, _ = strconv.Atoi(digits[dot+1:]) // the pattern has seen to it
		l.style.dots = strings.Count(digits, ".")
		return true
	}
	var readings []label
	for alphabet, letters := range alphabets {
		if i := slices.Index(letters, l.text); i >= 0 {
			readings = append(readings, label{l.text, style{alphabet: alphabet, marks: l.style.marks}, i + 1})
		}
	}
	if len(readings) == 0 {
		return false
	}
	*l = slices.MinFunc(readings, func(a, b label) int { return a.strangeness(before) - b.strangeness(before) })
	return true
}

func (l label) strangeness(before []label) int {
	if slices.ContainsFunc(before, l.follows) {
		return 0
	}
	return l.place
}
