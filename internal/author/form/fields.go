package form

import (
	"net/url"
	"reflect"
	"strconv"
	"strings"
)

// MaxRows bounds the rows of all of a form's lists together.
const MaxRows = 500

// A Field names a control, a row or a list.
type Field string

// At returns the name of something inside f.
func (f Field) At(key string) Field {
	if f == "" {
		return Field(key)
	}
	return f + "-" + Field(key)
}

// Row returns the name of a row of the list f.
func (f Field) Row(i int) Field { return f.At(strconv.Itoa(i)) }

// split returns the list and the number of a row, or false if f names none.
func (f Field) split() (list Field, row int, ok bool) {
	cut := strings.LastIndexByte(string(f), '-')
	row, err := strconv.Atoi(string(f[cut+1:]))
	return f[:max(cut, 0)], row, err == nil && cut > 0
}

// walk visits v and all that is in it, outside first, so that visit may fill a list before its rows are seen.
func walk(v reflect.Value, at Field, visit func(Field, reflect.Value)) {
	visit(at, v)
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if key := v.Type().Field(i).Tag.Get("json"); key == "" {
				walk(v.Field(i), at, visit) // embedded
			} else {
				walk(v.Field(i), at.At(key), visit)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			walk(v.Index(i), at.Row(i), visit)
		}
	default:
	}
}

func (f *Form) walk(visit func(Field, reflect.Value)) { walk(reflect.ValueOf(f).Elem(), "", visit) }

// Decode reads the fields that a browser sent. Each row is announced by a field with the row's own name.
func Decode(values url.Values) *Form {
	f := &Form{}
	f.walk(func(at Field, v reflect.Value) {
		switch v.Kind() {
		case reflect.String:
			v.SetString(strings.ReplaceAll(strings.ToValidUTF8(values.Get(string(at)), "\uFFFD"), "\r\n", "\n"))
		case reflect.Bool:
			v.SetBool(values.Has(string(at)))
		case reflect.Slice:
			for values.Has(string(at.Row(v.Len()))) {
				grow(v)
			}
		default:
		}
	})
	return f
}

func grow(list reflect.Value) { list.Set(reflect.Append(list, reflect.Zero(list.Type().Elem()))) }

// Rows counts the rows of all the form's lists.
func (f *Form) Rows() (n int) {
	f.walk(func(_ Field, v reflect.Value) {
		if v.Kind() == reflect.Slice {
			n += v.Len()
		}
	})
	return n
}

// list returns the list with a name, if there is one.
func (f *Form) list(name Field) (list reflect.Value, ok bool) {
	f.walk(func(at Field, v reflect.Value) {
		if at == name && v.Kind() == reflect.Slice {
			list, ok = v, true
		}
	})
	return list, ok
}

// Add gives a list one more row and returns it. It returns "" if there is no such list.
func (f *Form) Add(name Field) Field {
	list, ok := f.list(name)
	if !ok {
		return ""
	}
	if name == "parts" {
		f.makeFirstPart()
	}
	grow(list)
	if formula, ok := reflect.TypeAssert[*Formula](list.Index(list.Len() - 1).Addr()); ok {
		formula.ID = f.FreeID()
	}
	return name.Row(list.Len() - 1)
}

// Remove takes a row out, and returns the list that it was in. It returns "" if there is no such row.
func (f *Form) Remove(row Field) Field {
	name, i, isRow := row.split()
	list, ok := f.list(name)
	if !isRow || !ok || i >= list.Len() {
		return ""
	}
	list.Set(reflect.AppendSlice(list.Slice(0, i), list.Slice(i+1, list.Len())))
	return name
}

// Accept silences the warnings of a check in the row that holds a field.
func (f *Form) Accept(field Field, check string) {
	var nearest *Note
	f.walk(func(at Field, v reflect.Value) {
		if note, ok := reflect.TypeAssert[*Note](v.Addr()); ok && (at == "" || strings.HasPrefix(string(field)+"-", string(at)+"-")) {
			nearest = note
		}
	})
	nearest.Allow = strings.TrimSpace(nearest.Allow + " " + check)
}

// SortLanguages moves each text that is given once to where the form shows it: to the
// field of its language if the form is bilingual, and otherwise to the first.
func (f *Form) SortLanguages() {
	f.walk(func(_ Field, v reflect.Value) {
		if t, ok := reflect.TypeAssert[*Text](v.Addr()); ok && (t.EN == "" || t.RU == "") {
			if once := t.EN + t.RU; f.Bilingual && (t.RU != "" || isRussian(once)) {
				*t = Text{RU: once}
			} else {
				*t = Text{EN: once}
			}
		}
	})
}

func isRussian(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return 'а' <= r && r <= 'я' })
}

// FreeID returns a name that no formula has, and that no mistake still refers to.
func (f *Form) FreeID() string {
	taken := map[string]bool{}
	for _, formula := range f.Formulas {
		taken[formula.ID] = true
	}
	for _, mistake := range f.Mistakes {
		taken[mistake.InsteadOf] = true
	}
	for n := 1; ; n++ {
		if id := "f" + strconv.Itoa(n); !taken[id] {
			return id
		}
	}
}
