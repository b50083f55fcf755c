package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

// A part is what a column holds.
type part int

const (
	other part = iota
	whole
	given
	middle
	family
	login
)

// headings are written as [headingOf] leaves them.
var headings = map[part][]string{
	whole: {
		"name", "names", "fullname", "displayname", "namesurname", "surnamename", "firstlastname", "lastnamefirstname", "firstnamelastname", "lastfirst",
		"фио", "фи", "полноеимя", "фамилияимя", "имяфамилия", "фамилияимяотчество",
	},
	given:  {"firstname", "first", "givenname", "givennames", "forename", "имя"},
	middle: {"middlename", "patronymic", "отчество"},
	family: {"lastname", "last", "surname", "familyname", "фамилия"},
	login:  {"login", "username", "loginname", "логин", "имяпользователя"},
}

var (
	// person matches the words that say whose name it is, and that alone head a whole name.
	person = regexp.MustCompile(`^(students?|pupils?|learners?|(учени[кц]|учащ|обучающ|студент|ребен)\pL*)$`)
	filler = regexp.MustCompile(`^(s|of|the|and|legal|и)$`)
	remark = regexp.MustCompile(`\(.*\)`)
)

// headingOf returns what a cell would head. A bare "Student" is weak: it may head a column of numbers.
func headingOf(cell string) (p part, weak bool) {
	words := strings.FieldsFunc(remark.ReplaceAllString(account.Fold(cell), ""), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	whose := slices.ContainsFunc(words, person.MatchString)
	words = slices.DeleteFunc(words, person.MatchString)
	if len(words) == 0 && whose {
		return whole, true
	}
	// The middle letter of Ф. И. О. is also a word.
	spellings := []string{strings.Join(words, ""), strings.Join(slices.DeleteFunc(words, filler.MatchString), "")}
	for p, known := range headings {
		if slices.Contains(known, spellings[0]) || slices.Contains(known, spellings[1]) {
			return p, false
		}
	}
	return other, false
}

// findHeader returns the layout that a header declares and the index of the row below it, or 0.
// A title such as "Students" gives way to a header under it.
func findHeader(rows []sheet.Row) (found layout, below int) {
	const deepest = 20
	for i, row := range rows[:min(len(rows), deepest)] {
		switch l, weak := declared(row); {
		case len(l.name) == 0:
		case !weak:
			return l, i + 1
		case below == 0 || i == below:
			found, below = l, i+1
		}
	}
	return found, below
}

// declared reads a row as a header.
func declared(row sheet.Row) (l layout, weak bool) {
	at := [...]int{other: none, whole: none, given: none, middle: none, family: none, login: none}
	vague := none
	for column, cell := range slices.Backward(row.Cells) { // so that the first of two alike stands
		if p, weak := headingOf(cell); weak {
			vague = column
		} else {
			at[p] = column
		}
	}
	if at[given] == none && at[family] != none { // "Name" beside "Surname"
		at[given] = at[whole]
	}
	l.login = at[login]
	switch {
	case at[given] != none && at[family] != none:
		l.name, l.required = []int{at[given], at[middle], at[family]}, []int{at[given], at[family]}
		if strings.Contains(account.Fold(row.Cell(at[family])), "фамилия") { // as a Russian register has it
			l.name = []int{at[family], at[given], at[middle]}
		}
	case at[whole] != none && len(row.Cells) == 1: // an unquoted "Smith, Anna" below it is two cells
		l.name = []int{0, 1}
	case at[whole] != none:
		l.name = []int{at[whole]}
	case vague != none:
		l.name, weak = []int{vague}, true
	case at[given] != none || at[family] != none:
		l.name = []int{max(at[given], at[family])}
	}
	return l, weak
}

// guessLayout takes the first column of names and, while those are single words, up to two beside it.
func guessLayout(rows []sheet.Row) layout {
	const widest, mostParts = 20, 3
	mostly := func(column int, is func(string) bool) bool {
		count := 0
		for _, row := range rows {
			if is(unnumbered(row.Cell(column))) {
				count++
			}
		}
		return 2*count >= len(rows)
	}
	name := func(cell string) bool { return isName(cell) && (len(cell) > len("Ж")) } // and not a mark or a sex
	phrase := func(cell string) bool { return strings.Contains(cell, " ") }

	l := layout{login: none}
	for column := 0; column < widest && len(l.name) < mostParts; column++ {
		if !mostly(column, name) {
			if len(l.name) > 0 {
				break
			}
			continue
		}
		if l.name = append(l.name, column); mostly(column, phrase) {
			break
		}
	}
	l.required = l.name[:min(len(l.name), 2)]
	return l
}
