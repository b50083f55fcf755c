package assignments

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A draft is the assignment form as it was typed, so that a refusal loses nothing.
type draft struct {
	title, instructions string
	opens, due          string
	exam, hints         bool
	holdResults, reopen bool
	ownScoring          bool // in place of each problem's
	shares              [len(shares)]string
	freeErrors          string
	late, pool          bool
	lateUntil, penalty  string
	timeLimit, draw     string
	rows                []row
	revision            int
}

// A row is a chosen problem.
type row struct {
	source string // "task:", "library:" or "bank:", and then which
	points string
	forAll bool
}

// shares are the fields of a scoring rule that are percentages.
var shares = [...]struct {
	name, label string
	in          func(*store.Scoring) *float64
}{
	{"answer", "assigned.share-answer", func(s *store.Scoring) *float64 { return &s.Answer }},
	{"bare_answer", "assigned.share-bare", func(s *store.Scoring) *float64 { return &s.BareAnswer }},
	{"follow_through", "assigned.share-follow", func(s *store.Scoring) *float64 { return &s.FollowThrough }},
	{"revealed", "assigned.share-revealed", func(s *store.Scoring) *float64 { return &s.Revealed }},
	{"hint_cost", "assigned.share-hint", func(s *store.Scoring) *float64 { return &s.HintCost }},
	{"error_cost", "assigned.share-error", func(s *store.Scoring) *float64 { return &s.ErrorCost }},
}

func draftOf(plan assignment.Plan, zone *time.Location) draft {
	d := draft{
		title: plan.Title, instructions: plan.Instructions, opens: clock(plan.OpensAt, zone), due: clock(plan.DueAt, zone),
		exam: plan.Exam, holdResults: plan.HoldResults, hints: plan.Hints, ownScoring: plan.Scoring != nil, revision: plan.Revision,
		late: !plan.LateUntil.IsZero(), lateUntil: clock(plan.LateUntil, zone), penalty: figure(100 * plan.LatePenalty),
		timeLimit: count(int(plan.TimeLimit)), pool: plan.Draw > 0, draw: count(plan.Draw),
	}
	rule := store.Scoring(spec.DefaultScoring())
	if d.ownScoring {
		rule = *plan.Scoring
	}
	d.freeErrors = strconv.Itoa(rule.FreeErrors)
	for i, share := range shares {
		d.shares[i] = strconv.FormatFloat(100**share.in(&rule), 'g', 4, 64)
	}
	for _, item := range plan.Items {
		d.rows = append(d.rows, row{nameOf(item.Source), figure(item.Points), item.ForAll})
	}
	return d
}

// readDraft reads a posted form. The problems that are ticked join the list.
func readDraft(form url.Values) draft {
	d := draft{
		title: form.Get("title"), instructions: form.Get("instructions"), opens: form.Get("opens"), due: form.Get("due"),
		exam: form.Has("exam"), hints: form.Has("hints"), ownScoring: form.Has("scoring"),
		holdResults: form.Has("hold_results"), reopen: form.Has("reopen"), freeErrors: form.Get("free_errors"),
		late: form.Has("late"), lateUntil: form.Get("late_until"), penalty: form.Get("late_penalty"),
		timeLimit: form.Get("time_limit"), pool: form.Has("pool"), draw: form.Get("draw"),
	}
	d.revision, _ = strconv.Atoi(form.Get("revision")) // a wrong one is refused
	for i, share := range shares {
		d.shares[i] = form.Get(share.name)
	}
	sources := slices.Concat(form["item"], form["pick"])
	for i, source := range sources[:min(len(sources), 2*assignment.MaxTasks)] {
		r := row{source, "1", slices.Contains(form["for_all"], source)}
		if i < len(form["points"]) {
			r.points = form["points"][i]
		}
		if !d.has(source) {
			d.rows = append(d.rows, r)
		}
	}
	return d
}

func (d *draft) has(source string) bool {
	return slices.ContainsFunc(d.rows, func(r row) bool { return r.source == source })
}

// rearrange carries out a button of the list of problems, and reports whether one was pressed.
func (d *draft) rearrange(form url.Values) bool {
	if i, err := strconv.Atoi(form.Get("remove")); err == nil && i >= 0 && i < len(d.rows) {
		d.rows = slices.Delete(d.rows, i, i+1)
	}
	if i, err := strconv.Atoi(form.Get("up")); err == nil && i > 0 && i < len(d.rows) {
		d.rows[i-1], d.rows[i] = d.rows[i], d.rows[i-1]
	}
	return form.Has("add") || form.Has("remove") || form.Has("up")
}

// plan returns what the draft says, as an edit of an old plan. A field that still reads as
// it did keeps its old value, which may be finer than the form can show.
func (d *draft) plan(old assignment.Plan, zone *time.Location) (assignment.Plan, error) {
	shown, faults := draftOf(old, zone), assignment.Faults{}
	moment := func(field assignment.Field, text, shown string, old time.Time) time.Time {
		if text == shown {
			return old
		}
		return readTime(text, zone, field, faults)
	}
	plan := assignment.Plan{Revision: d.revision, Reopen: d.reopen, Settings: assignment.Settings{
		Title: d.title, Instructions: d.instructions, Exam: d.exam, HoldResults: d.holdResults, Hints: d.hints,
		OpensAt:   moment(assignment.OpensField, d.opens, shown.opens, old.OpensAt),
		DueAt:     moment(assignment.DueField, d.due, shown.due, old.DueAt),
		TimeLimit: store.Minutes(readCount(d.timeLimit)),
	}}
	if d.late {
		plan.LateUntil = moment(assignment.LateField, d.lateUntil, shown.lateUntil, old.LateUntil)
		plan.LatePenalty = view.ReadNumber(cmp.Or(strings.TrimRight(d.penalty, " %"), "0")) / 100
		if d.lateUntil == "" {
			faults[assignment.LateField] = message.New("homework.no-late-end")
		}
	}
	if d.pool {
		plan.Draw = cmp.Or(readCount(d.draw), -1) // none is no draw either
	}
	if d.ownScoring {
		plan.Scoring = new(store.Scoring(spec.DefaultScoring()))
		if old.Scoring != nil {
			*plan.Scoring = *old.Scoring
		}
		for i, share := range shares {
			if d.shares[i] != shown.shares[i] {
				*share.in(plan.Scoring) = view.ReadNumber(d.shares[i]) / 100
			}
		}
		var err error
		if plan.Scoring.FreeErrors, err = strconv.Atoi(strings.TrimSpace(d.freeErrors)); err != nil {
			plan.Scoring.FreeErrors = -1 // which is refused
		}
	}
	for _, r := range d.rows {
		plan.Items = append(plan.Items, assignment.Item{Source: sourceOf(r.source), Points: view.ReadNumber(r.points), ForAll: r.forAll})
	}
	return plan, faults.Refusal()
}

// readTime reads a field, and adds to some faults if it cannot.
func readTime(text string, zone *time.Location, field assignment.Field, faults assignment.Faults) time.Time {
	t, err := assignment.ParseTime(text, zone)
	if err != nil {
		_, faults[field] = kit.Explain(err)
	}
	return t
}

// nameOf is what the form calls a problem of the assignment or of the library.
func nameOf(s assignment.Source) string {
	if s.Library != "" {
		return "library:" + string(s.Library)
	}
	return "task:" + s.Task
}

func sourceOf(text string) assignment.Source {
	switch kind, which, _ := strings.Cut(text, ":"); kind {
	case "task":
		return assignment.Source{Task: which}
	case "bank":
		return assignment.Source{Bank: which}
	default:
		return assignment.Source{Library: store.LibraryID(which)}
	}
}
