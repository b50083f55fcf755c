package assignments

import (
	"cmp"
	"net/http"
	"net/url"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func (p Pages) history(w http.ResponseWriter, r *http.Request) error {
	const size = 100
	ctx, user, query := r.Context(), kit.User(r.Context()), r.URL.Query()
	a, err := p.Assignments.Teaching(ctx, user, idOf(r))
	if err != nil {
		return err
	}
	changes, err := p.Assignments.History(ctx, user, a.ID, assignment.Page{
		Student: store.UserID(query.Get("student")), Before: query.Get("before"), Size: size + 1,
	})
	if err != nil {
		return err
	}
	var older string
	if len(changes) > size {
		changes = changes[:size]
		older = "?" + url.Values{"student": {query.Get("student")}, "before": {changes[size-1].ID}}.Encode()
	}
	return view.Render(w, r, http.StatusOK, historyPage(a, changes, older))
}

var kinds = map[store.AuditKind]string{
	mark.SetByHand:       "audit.manual",
	mark.HandedBack:      "audit.automatic",
	mark.Commented:       "audit.comment",
	mark.Regraded:        "audit.regraded",
	mark.Held:            "audit.held",
	mark.DisputeRaised:   "audit.dispute-raised",
	mark.DisputeAccepted: "audit.dispute-accepted",
	mark.DisputeRejected: "audit.dispute-rejected",
	mark.FormulaAdded:    "audit.formula-added",
	mark.MistakeAdded:    "audit.mistake-added",
	mark.Extended:        "assigned.extension",
	mark.ExtraTimeGiven:  "homework.extra-field",
	mark.ClockReset:      "homework.clock-reset",
	mark.Redrawn:         "homework.redrawn",
	mark.LateEndMoved:    "homework.late-until",
	mark.PenaltyChanged:  "homework.penalty",
	mark.LimitChanged:    "homework.limit-field",
	mark.DrawChanged:     "homework.draw",
	mark.ForAllSwitched:  "homework.for-all",
	mark.Created:         "audit.created",
	mark.Retitled:        "assigned.title",
	mark.Instructed:      "assigned.instructions",
	mark.OpeningMoved:    "assigned.opens",
	mark.DueMoved:        "assigned.due",
	mark.ExamSwitched:    "assigned.exam",
	mark.HoldSwitched:    "assigned.hold",
	mark.HintsSwitched:   "assigned.hints",
	mark.ScoringChanged:  "assigned.scoring",
	mark.ResultsReleased: "audit.released",
	mark.TaskAdded:       "audit.task-added",
	mark.TaskRemoved:     "audit.task-removed",
	mark.TaskMoved:       "audit.position",
	mark.PointsChanged:   "assigned.points",
	mark.VersionChanged:  "audit.version",
}

func kindWords(kind store.AuditKind) message.Phrase {
	if id, ok := kinds[kind]; ok {
		return message.New(id)
	}
	return message.Verbatim(kind)
}

func factWords(f store.Fact, zone *time.Location) message.Phrase {
	switch {
	case f.Score != nil:
		return percent(*f.Score)
	case f.Points != nil:
		return view.Number(*f.Points)
	case f.On != nil:
		return yesOrNo(*f.On)
	case f.Scoring != nil:
		return scoringWords(f.Scoring)
	case !f.Time.IsZero():
		return view.Moment(f.Time.In(zone))
	}
	return message.Verbatim(cmp.Or(f.Text, "—"))
}

// percent is finer than [view.Percent], so that a small change does not read as none.
func percent(share float64) message.Phrase {
	return message.New("assigned.percent").WithPhrase("value", view.Number(100*share))
}

// titleOf returns that of a task, or its name if it has been removed.
func titleOf(a assignment.Assignment, problem string) message.Phrase {
	if task, ok := a.Task(problem); ok {
		return task.Content.Title()
	}
	return message.Verbatim(problem)
}
