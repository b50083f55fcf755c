package platform

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// isCoursework reports whether a launched session may call a route. One that is not named here it may not.
func isCoursework(pattern string) bool {
	_, path, _ := strings.Cut(pattern, " ")
	under := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
	return slices.Contains([]string{"GET /{$}", "GET /work", "GET /classes", "GET /classes/{class}", "GET /classes/{class}/students"}, pattern) ||
		slices.ContainsFunc([]string{
			"/api/", "/help", "/lti/", "/courses/", "/skills", "/problems/", "/own", "/attempts/", "/assignments/{assignment}", "/disputes/{dispute}", "/library", "/regrade/", "/worksheet",
			"/classes/{class}/assignments", "/classes/{class}/grades", "/classes/{class}/skills", "/classes/{class}/disputes", "/classes/{class}/platform",
		}, under)
}

// Confine returns routes that keep a launched session to its course, and give its pages a header to match.
func Confine(s *lti.Service, routes []kit.Route) []kit.Route {
	confined := slices.Clone(routes)
	for i, route := range routes {
		coursework := isCoursework(route.Pattern)
		confined[i].Handle = func(w http.ResponseWriter, r *http.Request) error {
			ctx := r.Context()
			class, err := s.Confine(ctx, account.Identity{User: kit.User(ctx), Session: kit.Session(ctx)}, targetOf(r, coursework))
			if err != nil {
				return err
			}
			if r.Header.Get("X-Requested-With") == "steptrace-shell" {
				r = r.WithContext(view.WithFrame(ctx, view.Frame{Links: navigation(ctx, s, class, r.URL.Path)}))
			}
			return route.Handle(w, r)
		}
	}
	return confined
}

func targetOf(r *http.Request, coursework bool) lti.Target {
	t := lti.Target{
		Coursework: coursework, Class: store.ClassID(r.PathValue("class")), Assignment: store.AssignmentID(r.PathValue("assignment")),
		Attempt: store.AttemptID(r.PathValue("attempt")), Dispute: store.DisputeID(r.PathValue("dispute")),
	}
	if strings.Contains(r.Pattern, "/attempts/{id}") {
		t.Attempt = store.AttemptID(r.PathValue("id"))
	}
	if r.URL.Path == view.WorksheetURL("") { // its class is a field of the form
		t.Class = store.ClassID(r.FormValue("class"))
	}
	return t
}

// navigation is empty for all but the class's teachers, who must not miss a grade that failed.
func navigation(ctx context.Context, s *lti.Service, class store.ClassID, path string) []view.Link {
	if class == "" {
		return []view.Link{}
	}
	d, err := s.Dispatch(ctx, kit.User(ctx), class)
	if err != nil { // a student here who teaches elsewhere; a fault of the database is the page's to report
		return []view.Link{}
	}
	grades := message.New("platform.dispatch")
	if len(d.Failed) > 0 {
		grades = view.Counted("platform.dispatch-failed", len(d.Failed))
	}
	return []view.Link{
		{Label: message.New("platform.class"), URL: view.AssignmentsTab.URL(class), Current: path == view.AssignmentsTab.URL(class)},
		{Label: message.New("nav.library"), URL: "/library", Current: strings.HasPrefix(path, "/library")},
		{Label: grades, URL: dispatchTab.URL(class), Current: path == dispatchTab.URL(class)},
	}
}
