package reports

import (
	"net/http"
	"strconv"

	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func classOf(r *http.Request) store.ClassID { return store.ClassID(r.PathValue("class")) }

func assignmentOf(r *http.Request) store.AssignmentID {
	return store.AssignmentID(r.PathValue("assignment"))
}

func (p pages) grades(w http.ResponseWriter, r *http.Request) error {
	g, err := p.reports.Grades(r.Context(), kit.User(r.Context()), classOf(r))
	if err != nil {
		return err
	}
	return renderLive(w, r, gradesPage(g), gradesTable(g))
}

func (p pages) grid(w http.ResponseWriter, r *http.Request) error {
	g, err := p.reports.Grid(r.Context(), kit.User(r.Context()), assignmentOf(r))
	if err != nil {
		return err
	}
	return renderLive(w, r, gridPage(g), gridTable(g))
}

func (p pages) stuck(w http.ResponseWriter, r *http.Request) error {
	m, err := p.reports.Map(r.Context(), kit.User(r.Context()), assignmentOf(r), r.FormValue("problem"))
	if err != nil {
		return err
	}
	return renderLive(w, r, stuckPage(m), stuckMap(m))
}

func (p pages) errors(w http.ResponseWriter, r *http.Request) error {
	f, err := p.reports.Errors(r.Context(), kit.User(r.Context()), assignmentOf(r), r.FormValue("problem"))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, errorsPage(f))
}

func (p pages) doubts(w http.ResponseWriter, r *http.Request) error {
	f, err := p.reports.Doubts(r.Context(), kit.User(r.Context()), assignmentOf(r), r.FormValue("problem"))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, doubtsPage(f))
}

func (p pages) replay(w http.ResponseWriter, r *http.Request) error {
	revision, err := strconv.Atoi(r.FormValue("at"))
	if err != nil {
		revision = report.Latest
	}
	replay, err := p.reports.Replay(r.Context(), kit.User(r.Context()), store.AttemptID(r.PathValue("attempt")), revision)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, newPlayer(replay).page())
}
