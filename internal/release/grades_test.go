package main

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// grades are the API's answer about one assignment.
type grades struct {
	Students []struct {
		Name   string
		Total  grade
		Grades map[string]grade
	}
}

type grade struct {
	Earned, Points, Penalty                    float64
	Started, Solved, Provisional, Manual, Late bool
	NotSet                                     bool `json:"not_set"`
}

func (g grades) byPlace() map[string]grade {
	all := map[string]grade{}
	for _, student := range g.Students {
		all[student.Name] = student.Total
		for problem, grade := range student.Grades {
			all[student.Name+", in "+problem] = grade
		}
	}
	return all
}

// Beside a database NAME.db, NAME.grades.json has what the release that wrote it told Tess, by assignment.
func TestReleasedGradesStand(t *testing.T) {
	t.Parallel()
	for _, record := range released(t, "*.grades.json") {
		var want map[string]grades
		if err := json.Unmarshal(must(os.ReadFile(record)), &want); err != nil || len(want) == 0 {
			t.Fatalf("%s has no grades: %v", record, err)
		}
		fixture := strings.TrimSuffix(record, "grades.json") + "db"
		login := column(t, copyOf(t, fixture), "SELECT login FROM users WHERE name = 'Tess'")[0]
		storetest.EachAddress(t, func(t *testing.T, address string) {
			site := webtest.Site(t, upgrade(t, fixture, address), fstest.MapFS{})
			server := httptest.NewServer(site)
			defer server.Close()
			tess := webtest.Client{URL: server.URL, Token: string(must(site.Accounts.SignIn(t.Context(), account.Browser{}, login, password)))}
			for id, was := range want {
				is := must(webtest.Call[grades](t.Context(), tess, "GET", "/assignments/"+id+"/grades", nil)).byPlace()
				for place, old := range was.byPlace() {
					old.Solved = old.Solved && !old.Provisional // the first release did not wait for the teacher to say so
					if is[place] != old {
						t.Errorf("%s: %s had %+v\nand has %+v", fixture, place, old, is[place])
					}
				}
			}
		})
	}
}
