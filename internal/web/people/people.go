// Package people holds the pages of accounts and classes: signing in, joining, one's own
// account, the administrator's users, and a class's students and settings.
//
// Every page works without scripts. A refused form comes back with what was typed, but for
// passwords. A secret that is shown once is the answer to a post, and is never in an address.
package people

import (
	"net/http"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

type pages struct {
	accounts *account.Service
	classes  *class.Service
	reserve  account.Reserve
	mastery  *mastery.Service
}

// The bounds of importing a roster, which hashes a password for each student.
const (
	largestRoster = 4 << 20
	importTime    = 5 * time.Minute
)

// Routes returns the pages.
func Routes(accounts *account.Service, classes *class.Service, reserve account.Reserve, skills *mastery.Service) []kit.Route {
	p := pages{accounts, classes, reserve, skills}
	return []kit.Route{
		{Pattern: "GET /sign-in", Access: kit.Anyone, Handle: show(p.signInPage)},
		{Pattern: "POST /sign-in", Access: kit.Anyone, Handle: submit(p.signIn, p.signInPage), MaxBody: 3 * kit.DefaultMaxBody}, // with a form that is held
		{Pattern: "POST /sign-out", Access: kit.Anyone, Handle: p.signOut},
		{Pattern: "GET /setup/{token}", Access: kit.Anyone, Handle: show(p.setupPage)},
		{Pattern: "POST /setup/{token}", Access: kit.Anyone, Handle: submit(p.setup, p.setupPage)},
		{Pattern: "GET /join", Access: kit.Anyone, Handle: show(p.codePage)},
		{Pattern: "POST /join", Access: kit.Anyone, Handle: submit(p.findClass, p.codePage)},
		{Pattern: "GET /join/{code}", Access: kit.Anyone, Handle: submit(show(p.joinPage), p.codePage)},
		{Pattern: "POST /join/{code}", Access: kit.Anyone, Handle: submit(submit(p.join, p.joinPage), p.codePage)},

		{Pattern: "GET /account", Access: kit.AnyUser, Handle: show(p.accountPage)},
		{Pattern: "GET /account/export", Access: kit.AnyUser, Handle: p.exportOwn},
		{Pattern: "POST /account/erase", Access: kit.AnyUser, Handle: submit(p.eraseOwn, p.accountPage)},
		{Pattern: "POST /account/password", Access: kit.Member, Handle: submit(p.changePassword, p.accountPage)},
		{Pattern: "POST /account/tokens", Access: kit.Member, Handle: submit(p.issueToken, p.accountPage)},
		{Pattern: "POST /account/sessions/revoke", Access: kit.Member, Handle: p.revokeOthers},
		{Pattern: "POST /account/sessions/{session}/revoke", Access: kit.Member, Handle: p.revoke},

		{Pattern: "GET /admin/users", Access: kit.Administrator, Handle: show(p.usersPage)},
		{Pattern: "POST /admin/invitations", Access: kit.Administrator, Handle: submit(p.invite, p.usersPage)},
		{Pattern: "POST /admin/invitations/{invitation}/revoke", Access: kit.Administrator, Handle: p.uninvite},
		{Pattern: "GET /admin/users/{user}", Access: kit.Administrator, Handle: show(p.userPage)},
		{Pattern: "POST /admin/users/{user}", Access: kit.Administrator, Handle: submit(p.updateUser, p.userPage)},
		{Pattern: "POST /admin/users/{user}/password", Access: kit.Administrator, Handle: p.recoverUser},
		{Pattern: "GET /admin/users/{user}/export", Access: kit.Administrator, Handle: p.exportUser},
		{Pattern: "POST /admin/users/{user}/erase", Access: kit.Administrator, Handle: p.eraseUser},

		{Pattern: "GET /classes", Access: kit.Member, Handle: show(p.classesPage)},
		{Pattern: "POST /classes", Access: kit.Teacher, Handle: submit(p.createClass, p.classesPage)},
		{Pattern: "GET /classes/{class}/settings", Access: kit.Teacher, Handle: show(p.settingsPage)},
		{Pattern: "POST /classes/{class}/settings", Access: kit.Teacher, Handle: submit(p.configure, p.settingsPage)},
		{Pattern: "POST /classes/{class}/archive", Access: kit.Teacher, Handle: p.archive},
		{Pattern: "POST /classes/{class}/teachers", Access: kit.Teacher, Handle: submit(p.addTeacher, p.settingsPage)},
		{Pattern: "POST /classes/{class}/teachers/{user}/remove", Access: kit.Teacher, Handle: submit(p.removeTeacher, p.settingsPage)},

		{Pattern: "GET /classes/{class}/students", Access: kit.Teacher, Handle: show(p.studentsPage)},
		{Pattern: "POST /classes/{class}/code", Access: kit.Teacher, Handle: p.setJoining},
		{Pattern: "POST /classes/{class}/approval", Access: kit.Teacher, Handle: p.setApproving},
		{Pattern: "POST /classes/{class}/applicants", Access: kit.Teacher, Handle: p.answerApplicants},
		{Pattern: "GET /classes/{class}/students/{user}", Access: kit.Teacher, Handle: show(p.studentPage)},
		{Pattern: "POST /classes/{class}/students/{user}", Access: kit.Teacher, Handle: submit(p.renameStudent, p.studentPage)},
		{Pattern: "POST /classes/{class}/students/{user}/password", Access: kit.Teacher, Handle: p.resetPassword},
		{Pattern: "POST /classes/{class}/students/{user}/remove", Access: kit.Teacher, Handle: p.removeStudent},
		{Pattern: "GET /classes/{class}/students/{user}/export", Access: kit.Teacher, Handle: p.exportStudent},
		{Pattern: "POST /classes/{class}/students/{user}/erase", Access: kit.Teacher, Handle: p.eraseStudent},

		{Pattern: "GET /classes/{class}/import", Access: kit.Teacher, Handle: show(p.importPage)},
		{Pattern: "POST /classes/{class}/import/preview", Access: kit.Teacher, Handle: submit(p.previewImport, p.importPage), MaxBody: largestRoster},
		{Pattern: "POST /classes/{class}/import", Access: kit.Teacher, Handle: submit(p.importRoster, p.importPage), MaxBody: largestRoster, Timeout: importTime},
	}
}

const (
	stylesheet = "app/people.css"
	script     = "app/people.js"
)

func wide(title message.Phrase) view.Page {
	return view.Page{Title: title, Styles: []string{stylesheet}, Script: script}
}

func narrow(title message.Phrase) view.Page {
	page := wide(title)
	page.Narrow = true
	return page
}

func classID(r *http.Request) store.ClassID { return store.ClassID(r.PathValue("class")) }
func userID(r *http.Request) store.UserID   { return store.UserID(r.PathValue("user")) }

func identity(r *http.Request) account.Identity {
	return account.Identity{User: kit.User(r.Context()), Session: kit.Session(r.Context())}
}
