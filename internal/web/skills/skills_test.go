package skills_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

func TestFromAWeakSkillToItsMastery(t *testing.T) {
	bank := fstest.MapFS{}
	for _, name := range []string{"remove-brackets.yaml", "linear-brackets.yaml", "factor-trinomial.yaml", "kettle.yaml"} {
		data, _ := fs.ReadFile(problems.FS, name)
		bank[name] = &fstest.MapFile{Data: data}
	}
	tab, db := browser.Open(t, browsertest.Phone), storetest.Open(t)
	site, school := webtest.Site(t, db, bank), assignmenttest.New(t, db)
	url, student := webtest.Serve(t, site).URL, school.Enrol("Анна Соколова", store.Student)
	school.Enrol("Борис Орлов", store.Student)
	visit := func(user store.User, path string) {
		token, err := site.Accounts.Issue(t.Context(), account.Grant{User: user.ID, Kind: store.BrowserSession})
		school.Must(err)
		tab.Visit(url + "/healthz")
		browsertest.Eval[string](tab, `document.cookie = "`+kit.SessionCookie+`=`+string(token)+`; path=/"`)
		tab.Visit(url + path + "?lang=ru")
	}
	path := func() string { return browsertest.Eval[string](tab, "location.pathname") }
	class := "/classes/" + string(school.Class.ID) + "/skills"

	visit(student, "/problems/linear-brackets")
	tab.Fill("#line", "3x - 7 = 2x - 15")
	tab.Type("\r")
	tab.Wait("#steps li")
	visit(student, "/skills")
	tab.WaitText(".level", "Раскрытие скобок")
	tab.WaitText("#why", "раскрытие скобок (с первого раза верно 0 из 1)")
	tab.Audit("own")
	tab.Click("#practise")
	tab.Until(`location.pathname == "/problems/remove-brackets"`)

	visit(school.Teacher, class)
	if tab.Count("#survey li") > 0 {
		t.Error("the teacher sees private practice")
	}
	tab.Expect("422")
	tab.Click("#assign")
	tab.WaitText(".notice", "Отметьте")
	tab.Click(".others summary")
	tab.Click(`[value="move:expand"]`)
	tab.Audit("setting")
	tab.Click("#assign")
	tab.WaitText("#problems", "До освоения")
	tab.WaitText("h1", "Тренировка до освоения")
	assigned := path()

	visit(student, assigned)
	tab.Click("#problems a")
	for _, progress := range []string{"44%", "85%", "100%"} {
		tab.Click("#next")
		tab.Wait("#line")
		a, err := site.Study.Attempt(t.Context(), student.ID, store.AttemptID(strings.TrimPrefix(path(), "/attempts/")))
		school.Must(err)
		solution, _ := a.Exercise.Solution(t.Context(), 0)
		for _, step := range solution.Steps {
			_, err = site.Study.Submit(t.Context(), student.ID, a.ID, "", step[0].Text.In(message.English))
			school.Must(err)
		}
		tab.Reload()
		tab.Click("#result .primary")
		tab.WaitText("#progress", progress)
		if progress == "85%" {
			tab.Audit("drill")
		}
	}
	tab.Click("#done")
	tab.WaitText("#problems", "Освоено")
	tab.Audit("work")

	visit(school.Teacher, class)
	tab.WaitText(".who", "Освоено: 1")
	tab.Click(".who summary")
	tab.WaitText(".who", "Анна Соколова")
	tab.Audit("class")
	visit(school.Teacher, assigned)
	tab.WaitText("#students", "1 из 1")
	tab.Audit("roll")
	tab.Click("#students a")
	tab.Click(`a[href$="/replay"]`)
	tab.WaitText("main .tabs [aria-current]", "Подход 3")
	tab.Click("main .tabs a")
	tab.WaitText("main .tabs [aria-current]", "Подход 1")
	tab.Audit("round")
}
