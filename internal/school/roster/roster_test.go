package roster

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/sheet"
)

func TestRead(t *testing.T) {
	t.Parallel()
	// An entry is written as its name, =login and, if it is doubted, a question mark.
	for file, want := range map[string]string{
		"Name\nAda King\nLi Wu":                                    "Ada King; Li Wu",
		"Name\nKing, Ada\nWu, Li":                                  "King Ada; Wu Li",
		"Student ID,Student's name,E-mail\n7,Ada King,a@b.c":       "Ada King",
		"Last name,First Name *,Username\nKing,Ada,ada":            "Ada King=ada",
		"Name,Surname\nAda,King\nLi,":                              "Ada King; Li?",
		"Parent name,first_name,last_name\nMum,Ada,King":           "Ada King",
		"Student,Mark\nAda King,5\nStudent,Mark\nLi Wu,4\nTotal,9": "Ada King; Li Wu; Total?",
		"Students\n\nNo,Name\n1,Ada King\n2,\n3,":                  "Ada King",
		"Список 9Б\n№;Ф. И. О. ученика;Логин\n1;Ёлкина Яна;yana":   "Ёлкина Яна=yana",
		"Имя;Отчество;Фамилия\nЯна;Ильинична;Ёлкина\nОлег;;Ким":    "Ёлкина Яна Ильинична; Ким Олег",
		"Фамилия и имя (полностью)\nКим Олег":                      "Ким Олег",
		"Ada King\nLi Wu":       "Ada King; Li Wu",
		"1. Ada King\n2) Li Wu": "Ada King; Li Wu",
		"9Б\n1;Ким;Олег;М\n2;Ёлкина;Яна;Ж":                            "?; Ким Олег; Ёлкина Яна",
		"a@b.c,Ada King,Red House\nl@b.c,Li Wu,Blue House":            "Ada King; Li Wu",
		"Name\n??? ????\nada@example.org\nSiobhán O'Neil-Smith Jr.\n": "??? ?????; ada@example.org?; Siobhán O'Neil-Smith Jr.",
		"Name\n":   "",
		"1,2\n3,4": "",
		"":         "",
	} {
		list, err := Read([]byte(file))
		var got []string
		for _, e := range list.Entries {
			text := strings.TrimSuffix(e.Name+"="+e.Login, "=")
			if e.Doubt != nil {
				text += "?"
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != want || errors.Is(err, school.Invalid) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", file, got, err, want)
		}
	}
}

func TestTheSheetWithAHeaderIsRead(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	err := sheet.WriteXLSX(&file,
		sheet.Sheet{Name: "Notes", Rows: [][]sheet.Cell{{sheet.Text("Autumn term")}}},
		sheet.Sheet{Name: "9B", Rows: [][]sheet.Cell{{sheet.Text("Name")}, {sheet.Text("Ada King")}}})
	if err != nil {
		t.Fatal(err)
	}
	if list, err := Read(file.Bytes()); err != nil || !slices.Equal(list.Entries, []Entry{{Row: 2, Name: "Ada King"}}) || list.Note == nil {
		t.Errorf("got %+v and %v", list, err)
	}
}
