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
		"9Б\n1;Ким;Олег;М\n2;Ёлкина;Яна;Ж":                                          "?; Ким Олег; Ёлкина Яна",
		"a@b.c,Ada King,Red House\nl@b.c,Li Wu,Red House":                           "Ada King; Li Wu",
		"Smith, Anna Maria\nBob Lee\nAda King":                                      "Smith Anna Maria; Bob Lee; Ada King",
		"Smith, Anna Maria\nvan Dijk, Jan":                                          "Smith Anna Maria; van Dijk Jan",
		"García López,Ana\nRuiz Soto,Luis":                                          "García López Ana; Ruiz Soto Luis",
		"Ada King,Red\nLi Wu,Red\nBo Ek,Blue\nAl Ng,Blue":                           "Ada King; Li Wu; Bo Ek; Al Ng",
		"Ada King, Li Wu, Bob Lee, Ann Smith":                                       "Ada King; Li Wu; Bob Lee; Ann Smith",
		"Name\nAda; Li; Bob; Ann\nKing, Tom, Jr.":                                   "Ada; Li; Bob; Ann; King, Tom, Jr.",
		"Ada King, Li Wu":                                                           "Ada King Li Wu?",
		"Ada King,Li Wu\nBob Lee,Ann Smith":                                         "Ada King; Bob Lee; Li Wu?; Ann Smith?",
		"No,Name,Login,No,Name,Login\n1,Ada King,ada,3,Li Wu,li\n2,Bob Lee,bob,4,,": "Ada King=ada; Bob Lee=bob; Li Wu=li",
		"First name,Second name\nAda,King":                                          "Ada King",
		"First name,Second name,Surname 1,Surname 2\nAna,María,Ruiz,Soto":           "Ana María Ruiz Soto",
		"Ada King <a@b.c>\nWu, Li <l@b.c>":                                          "Ada King; Wu Li",
		`"King, Ada" <a@b.c>; "Wu, Li" <l@b.c>`:                                     "King, Ada; Wu, Li",
		"Name,Form\nAda King (a@b.c),9B":                                            "Ada King",
		"Student,ID\n    Points Possible,\n\"King, Ada\",7\n\"Student, Test\",8":    "Points Possible?; King, Ada; Student, Test?",
		"Name\n£ukasz Nowak\nMa³gorzata Lis\nZoл King\n李 明":                         "£ukasz Nowak?; Ma³gorzata Lis?; Zoл King?; 李 明",
		"Name\n??? ????\nada@example.org\nSiobhán O'Neil-Smith Jr.\n":               "??? ?????; ada@example.org?; Siobhán O'Neil-Smith Jr.",
		"Pupils\n1,Ada King,Jo King,Red\n2,Li Wu,Al Wu,Red":                         "Ada King; Li Wu; Jo King?; Al Wu?",
		"Class list\nAda,King,ada\nLi,Wu,li":                                        "Class list?; Ada King; Li Wu",
		"Name,,Form\nAda,King,9B\nLi,Wu,9B":                                         "Ada King; Li Wu",
		"Name,Name\nAda,King\nLi,Wu":                                                "Ada King; Li Wu",
		"Anna, Boris, Chen":                                                         "Anna Boris Chen?",
		"Ada King,present":                                                          "Ada King",
		"Ada King <a@b.c>, bob@b.c":                                                 "Ada King; bob@b.c?",
		"Name\n\xa3ukasz\nWi\x9cniewski\nLi Wu":                                     "£ukasz?; Wiœniewski?; Li Wu",
		"Name\n":                                                                    "",
		"1,2\n3,4":                                                                  "",
		"":                                                                          "",
	} {
		list, err := Read([]byte(file), "")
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
	if list, err := Read(file.Bytes(), ""); err != nil || !slices.Equal(list.Entries, []Entry{{Row: 2, Name: "Ada King"}}) || list.Note == nil {
		t.Errorf("got %+v and %v", list, err)
	}
}

func TestTheTeacherCanPickTheCodePage(t *testing.T) {
	t.Parallel()
	file := []byte("Name\r\n\xa3ukasz Wi\x9cniewski\r\n")
	if list, err := Read(file, ""); err != nil || list.Encoding == "" || list.Entries[0].Doubt == nil {
		t.Errorf("a guess gave %+v and %v", list, err)
	}
	if list, err := Read(file, "Windows-1250"); err != nil || list.Encoding != "Windows-1250" || list.Entries[0] != (Entry{Row: 2, Name: "Łukasz Wiśniewski"}) {
		t.Errorf("a choice gave %+v and %v", list, err)
	}
}
