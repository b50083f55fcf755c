package reports

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A player is a replay as its page shows it.
type player struct {
	*report.Replay
	played int // how many of the events have happened
	zone   *time.Location
}

func newPlayer(r *report.Replay) *player {
	played, _ := slices.BinarySearchFunc(r.Events, r.Revision+1, func(e report.Event, next int) int { return e.Revision - next })
	return &player{Replay: r, played: played, zone: r.Class.Location()}
}

// revisionAfter returns that at which some number of events have happened, as near as there is one.
func (p *player) revisionAfter(events int) int {
	if events = min(events, len(p.Events)); events <= 0 {
		return 0
	}
	return p.Events[events-1].Revision
}

func (p *player) roundLinks() (links []view.Link) {
	for _, round := range p.Rounds {
		label := message.New("skills.round").With("number", strconv.Itoa(round.Number))
		links = append(links, view.Link{Label: label, URL: view.ReplayURL(round.ID), Current: round.ID == p.ID})
	}
	return links
}

// subject returns the step that the latest event was about, or 0.
func (p *player) subject() int {
	if p.played == 0 {
		return 0
	}
	return p.Events[p.played-1].Step
}

func (p *player) caption() message.Phrase {
	if p.played == 0 {
		return message.New("report.event-open")
	}
	return eventWords(p.Events[p.played-1])
}

// before returns the time of whatever preceded an event.
func (p *player) before(event int) time.Time {
	if event == 0 {
		return p.Opened
	}
	return p.Events[event-1].CreatedAt
}

func (p *player) day(t time.Time) string   { return t.In(p.zone).Format(time.DateOnly) }
func (p *player) clock(t time.Time) string { return t.In(p.zone).Format(time.TimeOnly) }

var eventLooks = map[store.EventKind]struct {
	words string
	icon  view.Glyph
}{
	store.Submitted:  {"report.event-submit", view.IconForward},
	store.Edited:     {"report.event-edit", view.IconPencil},
	store.Withdrawn:  {"report.event-withdraw", view.IconBin},
	store.Restored:   {"report.event-restore", view.IconAgain},
	store.Hinted:     {"report.event-hint", view.IconBulb},
	store.Planned:    {"report.event-plan", view.IconRoute},
	store.Allowed:    {"report.event-allow", iconClock},
	store.Disallowed: {"report.event-disallow", iconClock},
	store.Rejudged:   {"report.event-rejudge", view.IconAgain},
}

func eventWords(e report.Event) message.Phrase {
	return message.New(eventLooks[e.Kind].words).With("number", strconv.Itoa(e.Number))
}

// gap words the time between two events in its largest unit.
func gap(d time.Duration) message.Phrase {
	const day = 24 * time.Hour
	id, unit := "report.after-days", day
	switch {
	case d < 2*time.Minute:
		id, unit = "report.after-seconds", time.Second
	case d < 2*time.Hour:
		id, unit = "report.after-minutes", time.Minute
	case d < 2*day:
		id, unit = "report.after-hours", time.Hour
	}
	return view.Counted(id, int(max(d, 0)/unit))
}

func stepAnchor(step int) string { return fmt.Sprint("step-", step) }
