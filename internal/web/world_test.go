package web_test

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

// A world is a school of two classes with some work done. Every call finds it the same.
type world struct {
	site   *web.Site
	db     *store.Store
	tables *tables
	users  map[caller]store.User
	tokens map[caller]account.Token

	ids      map[string]string // by the segment of a path that comes before them
	otherIDs map[string]string // those of the colleague's class
	secrets  map[string]caller // text, and who may see it
	estates  map[string]caller // an ID, and who may change a row that has it
	shown    map[string]bool   // the secrets that someone has seen
}

// The texts by which a leak is known.
const (
	studentName, className, assignmentTitle = "Wilhelmina", "Quasars", "Xylophones"
	studentLine, disputeNote                = "s = 424242", "Zeppelins"
)

func newWorld(t *testing.T) *world {
	t.Helper()
	const trip = "title: A trip\nstatement: A cart goes for {{t}} at {{v}}.\nquantities: {v: speed, t: time, s: way}\n" +
		"given: {v: {one_of: [7, 11, 13]}, t: 5}\nfind: s\nformulas: {way: s = v t}\n"
	const spare = "title: A square\nstatement: Its side is {{a}}.\nquantities: {a: side, v: area}\ngiven: {a: 3}\nfind: v\nformulas: {area: v = a^2}\n"
	ctx, path := t.Context(), storetest.SQLite(t)
	w := &world{db: storetest.OpenAt(t, path), users: map[caller]store.User{}, tokens: map[caller]account.Token{}, shown: map[string]bool{}}
	w.site = webtest.Site(t, w.db, fstest.MapFS{"trip.yaml": {Data: []byte(trip)}, "spare.yaml": {Data: []byte(spare)}})
	w.populate(t)
	ours, homework, problem := w.teach(t, teacher, className, assignmentTitle, student, classmate, launched, elsewhere)
	theirs, theirHomework, _ := w.teach(t, colleague, "Another class", "Another assignment", stranger)

	w.write(t, func(ctx context.Context, tx *store.Tx) error {
		return tx.AddPicture(ctx, store.Picture{Owner: w.users[teacher].ID, ID: "diagram", MediaType: "image/svg+xml", Data: []byte("<svg/>")})
	})

	w.write(t, func(ctx context.Context, tx *store.Tx) error {
		return cmp.Or(
			tx.SetPlatform(ctx, store.Platform{ID: "campus", CreatedAt: time.Now()}),
			tx.AddCourse(ctx, store.Course{Class: ours.ID, Platform: "campus"}),
			tx.AddLink(ctx, store.Link{Assignment: homework, Class: ours.ID, ID: "1"}),
		)
	})
	must(w.site.LTI.Keys.Published(t.Context()))(t) // makes the first key, once for all the calls

	me := w.users[student]
	attempt := must(w.site.Assignments.Start(ctx, me, homework, "trip"))(t)
	must(w.site.Study.Submit(ctx, me.ID, attempt.ID, "", studentLine))(t)
	must(w.site.Disputes.Raise(ctx, me.ID, attempt.ID, 1, disputeNote))(t)
	admin := must(w.site.Accounts.Administer(w.users[administrator]))(t)
	invitation := must(admin.Invite(ctx, "Ada", store.Teacher))(t)

	w.ids = map[string]string{
		"problems": "spare", "courses": "other", "steps": "1", "platforms": "campus", "register": "guessed",
		"classes": string(ours.ID), "assignments": string(homework), "library": string(problem), "regrade": string(problem), "attempts": string(attempt.ID),
		"students": string(me.ID), "users": string(me.ID), "teachers": string(w.users[teacher].ID), "colleague": string(w.users[colleague].ID),
		"join": theirs.JoinCode, "setup": string(invitation),
		"invitations": string(must(admin.Invitations(ctx))(t)[0].ID),
		"sessions":    string(must(w.site.Accounts.Sessions(ctx, me))(t)[0].ID),
		"disputes":    string(must(w.db.StudentDisputes(ctx, homework, me.ID))(t)[0].ID),
	}
	w.otherIDs = map[string]string{"classes": string(theirs.ID), "assignments": string(theirHomework)}
	w.secrets = map[string]caller{
		studentName: student | teachers, "424242": student | teachers, disputeNote: student | teachers,
		className: pupils | elsewhere | teachers, assignmentTitle: pupils | teachers, class.SpellCode(ours.JoinCode): teachers,
	}
	w.estates = map[string]caller{
		string(me.ID): student | teachers, string(attempt.ID): student | teachers,
		string(ours.ID): teachers, string(homework): pupils | teachers, string(problem): teachers,
	}
	w.tables = watchTables(t, path)
	return w
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (w *world) write(t *testing.T, change store.Change) {
	t.Helper()
	if err := w.db.Write(t.Context(), change); err != nil {
		t.Fatal(err)
	}
}

// populate gives every caller but the visitor an account and a session.
func (w *world) populate(t *testing.T) {
	t.Helper()
	for i, role := range []store.Role{store.Guest, store.Student, store.Student, store.Student, store.Teacher, store.Teacher, store.Administrator, store.Student, store.Student} {
		who, user := guest<<i, store.User{ID: store.NewID[store.UserID](), Role: role, CreatedAt: time.Now()}
		if who != guest {
			user.Name, user.Login = "The "+callerNames[i+1], callerNames[i+1]
		}
		if who == student {
			user.Name = studentName
		}
		grant := account.Grant{User: user.ID, Kind: store.BrowserSession}
		if who&launchers != 0 {
			user.Login, grant.Kind = "", store.PlatformSession
		}
		w.write(t, func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, user) })
		w.users[who], w.tokens[who] = user, must(w.site.Accounts.Issue(t.Context(), grant))(t)
	}
}

// teach makes a class, and sets it one problem as a platform's link would.
func (w *world) teach(t *testing.T, by caller, name, title string, students ...caller) (class.Class, store.AssignmentID, store.LibraryID) {
	t.Helper()
	c := must(w.site.Classes.Create(t.Context(), w.users[by], class.Settings{Name: name, TimeZone: "UTC"}))(t)
	problem := must(w.site.Library.CopyFromBank(t.Context(), w.users[by], "trip"))(t)
	later := time.Now().Add(time.Hour)
	model := assignment.Model{Settings: assignment.Settings{Title: title, Hints: true, DueAt: later}, Tasks: must(assignment.TasksOf(problem))(t), Selection: name}
	drill := model.Tasks[0]
	drill.Problem, drill.Position, drill.Library, drill.Skills = "drill", 2, "", []string{"law:uniform-motion"}
	model.Tasks = append(model.Tasks, drill)
	var set store.Assignment
	w.write(t, func(ctx context.Context, tx *store.Tx) (err error) {
		set, err = model.Set(ctx, tx, w.users[by].ID, c.ID)
		for _, who := range students {
			err = cmp.Or(err, tx.Enrol(ctx, c.ID, w.users[who].ID, store.Student))
			if who != elsewhere {
				err = cmp.Or(err, tx.SetPass(ctx, store.Pass{Assignment: set.ID, User: w.users[who].ID, ExpiresAt: later}))
			}
		}
		return err
	})
	return c, set.ID, problem.ID
}

// An outcome is what a request came to.
type outcome struct {
	status  int
	body    string
	changed []string // the rows that came or went; an update is both
}

var (
	wildcard    = regexp.MustCompile(`[^/]*/\{[^}]*\}`)
	explanation = regexp.MustCompile(`(?s)(?:id="why"[^>]*>|"detail":|(?:role="alert"|field-error).*?</svg>)(.{0,120})`)
)

func (o outcome) reason() string {
	if found := explanation.FindStringSubmatch(o.body); found != nil {
		return found[1]
	}
	return ""
}

// call makes a request of a route, and then undoes whatever that did.
func (w *world) call(t *testing.T, who caller, pattern, send string, ids map[string]string) outcome {
	t.Helper()
	response := w.send(t, who, pattern, send, ids)
	return outcome{response.Code, response.Body.String(), w.tables.undo(t)}
}

func (w *world) send(t *testing.T, who caller, pattern, send string, ids map[string]string) *httptest.ResponseRecorder {
	t.Helper()
	method, path, _ := strings.Cut(strings.TrimSuffix(pattern, "{$}"), " ")
	path = wildcard.ReplaceAllStringFunc(path, func(pair string) string {
		segment, _, _ := strings.Cut(pair, "/")
		if segment == "problems" && strings.HasSuffix(path, "/rounds") {
			return "problems/drill"
		}
		if segment == "problems" && strings.HasPrefix(path, "/assignments/") {
			return "problems/trip"
		}
		if ids[segment] == "" {
			t.Fatalf("%s: the world has no ID to put after /%s/", pattern, segment)
		}
		return segment + "/" + ids[segment]
	})
	for name, id := range ids {
		send = strings.ReplaceAll(send, "{"+name+"}", id)
	}
	if method == http.MethodGet {
		path, send = path+"?"+send, ""
	}
	r := httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader(send))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(send, "{") {
		r.Header.Set("Content-Type", "application/json")
	}
	if who != visitor {
		r.AddCookie(&http.Cookie{Name: kit.SessionCookie, Value: string(w.tokens[who])})
	}
	response := httptest.NewRecorder()
	w.site.ServeHTTP(response, r)
	return response
}

// trespasses returns what a caller saw or changed that is not theirs.
func (w *world) trespasses(who caller, got outcome) (faults []string) {
	for secret, may := range w.secrets {
		if !strings.Contains(got.body, secret) {
			continue
		}
		if w.shown[secret] = true; may&who == 0 {
			faults = append(faults, "saw "+secret)
		}
	}
	for id, may := range w.estates {
		for _, row := range got.changed {
			if may&who == 0 && strings.Contains(row, id) {
				faults = append(faults, "changed "+row)
			}
		}
	}
	return faults
}

// tables watches a SQLite file from the side, and keeps a copy of each table as it first was.
type tables struct {
	db      *sql.DB
	names   []string
	rows    map[string]bool
	version []string
}

func watchTables(t *testing.T, path string) *tables {
	t.Helper()
	s := &tables{db: must(sql.Open("sqlite", path))(t)}
	t.Cleanup(func() { s.db.Close() })
	s.db.SetMaxOpenConns(1) // which has the copies
	s.query(t, `PRAGMA synchronous = OFF`)
	s.names = s.query(t, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`)
	for _, name := range s.names {
		s.query(t, fmt.Sprintf(`CREATE TEMP TABLE first_%[1]s AS SELECT * FROM %[1]s`, name))
	}
	s.rows, s.version = s.dump(t), s.query(t, `PRAGMA data_version`)
	return s
}

// undo returns the rows that differ from the first, and puts those back.
func (s *tables) undo(t *testing.T) (changed []string) {
	t.Helper()
	version := s.query(t, `PRAGMA data_version`)
	if slices.Equal(version, s.version) {
		return nil
	}
	now, either := s.dump(t), maps.Clone(s.rows)
	maps.Copy(either, now)
	for row := range either {
		if now[row] != s.rows[row] {
			changed = append(changed, row)
		}
	}
	for _, name := range s.names {
		if slices.ContainsFunc(changed, func(row string) bool { return strings.HasPrefix(row, name+" ") }) {
			s.query(t, `DELETE FROM `+name)
			s.query(t, fmt.Sprintf(`INSERT INTO %[1]s SELECT * FROM first_%[1]s`, name))
		}
	}
	s.version = version
	// A throttle counts tries, refused ones too, and is nobody's data.
	return slices.DeleteFunc(changed, func(row string) bool { return strings.HasPrefix(row, "throttles ") })
}

func (s *tables) dump(t *testing.T) map[string]bool {
	t.Helper()
	all := map[string]bool{}
	for _, name := range s.names {
		for _, row := range s.query(t, `SELECT * FROM `+name) {
			all[name+" "+row] = true
		}
	}
	return all
}

// query returns each row as its cells with spaces between.
func (s *tables) query(t *testing.T, statement string) (lines []string) {
	t.Helper()
	rows := must(s.db.QueryContext(t.Context(), statement))(t)
	defer rows.Close()
	cells := make([]sql.NullString, len(must(rows.Columns())(t)))
	targets, texts := make([]any, len(cells)), make([]string, len(cells))
	for i := range cells {
		targets[i] = &cells[i]
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			t.Fatal(err)
		}
		for i, cell := range cells {
			texts[i] = cell.String
		}
		lines = append(lines, strings.Join(texts, " "))
	}
	return must(lines, rows.Err())(t)
}
