package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/lazyregexp"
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
	second // a surname in Britain, and a middle name beside one
	secondFamily
	login
)

// headings are written as [headingOf] leaves them.
var headings = map[part][]string{
	whole: {
		"name", "name1", "names", "fullname", "displayname", "namesurname", "surnamename", "firstlastname", "lastnamefirstname", "firstnamelastname", "lastfirst",
		"фио", "фи", "полноеимя", "фамилияимя", "имяфамилия", "фамилияимяотчество",
	},
	given:        {"firstname", "first", "givenname", "givennames", "forename", "forenames", "firstnames", "имя"},
	middle:       {"middlename", "middlenames", "middle", "othernames", "patronymic", "отчество"},
	family:       {"lastname", "last", "surname", "familyname", "surname1", "lastname1", "firstsurname", "фамилия"},
	second:       {"secondname", "name2"},
	secondFamily: {"surname2", "lastname2", "secondsurname", "secondlastname"},
	login:        {"login", "username", "loginname", "логин", "имяпользователя"},
}

var (
	// person matches the words that say whose name it is, and that alone head a whole name.
	person  = lazyregexp.New(`^(students?|pupils?|learners?|(учени[кц]|учащ|обучающ|студент|ребен)\pL*)$`)
	filler  = lazyregexp.New(`^(s|of|the|and|legal|и)$`)
	initial = lazyregexp.New(`^[\p{Latin}\p{Cyrillic}][-+]?$`)
	remark  = lazyregexp.New(`\(.*\)`)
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

// findHeader returns the layouts that a header declares and the index of the row below it, or 0.
// A title such as "Students" gives way to a header under it.
func findHeader(rows []sheet.Row) (found []layout, below int) {
	const deepest = 20
	for i, row := range rows[:min(len(rows), deepest)] {
		switch l, weak := declared(row); {
		case len(l.name) == 0:
		case !weak:
			return l.repeatedIn(row), i + 1
		case below == 0 || i == below:
			found, below = l.repeatedIn(row), i+1
		}
	}
	return found, below
}

// repeatedIn returns a layout and its copies to the right, for a list that is set in several columns.
func (l layout) repeatedIn(header sheet.Row) (all []layout) {
	for by := range header.Cells {
		moved := func(columns []int) (to []int) {
			for _, column := range columns {
				if column != none && header.Cell(column+by) == header.Cell(column) {
					to = append(to, column+by)
				}
			}
			return to
		}
		name := moved(l.name)
		if by == 0 || len(name) == len(all[0].name) {
			all = append(all, layout{name: name, required: moved(l.required), login: append(moved([]int{l.login}), none)[0]})
		}
	}
	return all
}

// spread widens the column of a whole name that goes on in the next, whose heading is the same or is blank.
func (l layout) spread(header []string, rows []sheet.Row) (_ layout, ok bool) {
	column := l.name[0]
	if next := column + 1; len(l.name) == 1 && next < len(header) && (header[next] == "" || header[next] == header[column]) {
		l.name = []int{column, next}
		ok = !holdsWholeNames(rows, column) && holds(rows, next, mayBePart)
	}
	return l, ok
}

// declared reads a row as a header.
func declared(row sheet.Row) (l layout, weak bool) {
	at := slices.Repeat([]int{none}, int(login)+1)
	vague := none
	for column, cell := range slices.Backward(row.Cells) { // so that the first of two alike stands
		if p, weak := headingOf(cell); weak {
			vague = column
		} else {
			at[p] = column
		}
	}
	if at[family] == none {
		at[family], at[second] = at[second], none
	}
	if at[given] == none && at[family] != none { // "Name" beside "Surname"
		at[given] = at[whole]
	}
	l.login = at[login]
	switch {
	case at[given] != none && at[family] != none:
		l.name, l.required = []int{at[given], at[second], at[middle], at[family], at[secondFamily]}, []int{at[given], at[family]}
		if strings.Contains(account.Fold(row.Cell(at[family])), "фамилия") { // as a Russian register has it
			l.name = []int{at[family], at[given], at[middle]}
		}
	case at[whole] != none:
		l.name = []int{at[whole]}
	case vague != none:
		l.name, weak = []int{vague}, true
	case at[given] != none || at[family] != none:
		l.name = []int{max(at[given], at[family])}
	}
	return l, weak
}
