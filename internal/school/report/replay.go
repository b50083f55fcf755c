package report

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A Replay is one attempt at some moment, with all that happened in it.
type Replay struct {
	Class      store.Class
	Assignment store.Assignment
	Title      message.Phrase // of the problem
	Student    Student
	Mark       Cell // as it is now
	Opened     time.Time
	Rounds     []store.Attempt // all the student's, if it is one of a drill

	Events []Event // oldest first
	Tries  Tries
	*study.Moment
}

// An Event is one thing that was done in an attempt, and what came of it at the time.
type Event struct {
	store.Event
	Number  int    // that its step had in the list; 0 if it is about none
	Before  string // the text that an edit replaced, or that was withdrawn
	Verdict string // on a step that was written or edited
}

// Latest asks [Service.Replay] for an attempt as it stands now.
const Latest = math.MaxInt

// Replay returns an attempt as it stood at a revision, or as it stands if it has not reached that one.
// Only work on an assignment can be replayed: practice is the student's own.
func (s *Service) Replay(ctx context.Context, user store.User, id store.AttemptID, revision int) (*Replay, error) {
	row, err := s.db.Attempt(ctx, id)
	if err != nil {
		return nil, orMissing(err)
	}
	r := &Replay{Opened: row.CreatedAt}
	if r.Class, r.Assignment, err = s.teaching(ctx, user, row.Assignment); err != nil {
		return nil, err
	}
	student, err := s.classes.Student(ctx, user, r.Class.ID, row.User)
	if err != nil {
		return nil, orMissing(err)
	}
	r.Student = studentOf(student)
	total, err := mark.OfStudent(ctx, s.db.Reader, row.Assignment, row.User)
	if err != nil {
		return nil, err
	}
	if r.Mark = (Cell{total.On(row.Problem)}); row.Drill {
		if r.Rounds, err = s.db.Rounds(ctx, row.User, row.Assignment, row.Problem); err != nil {
			return nil, err
		}
	}
	log, err := s.db.Log(ctx, row)
	if err != nil {
		return nil, err
	}
	if r.Moment, err = s.study.Rewind(ctx, row, log, revision); err != nil {
		return nil, err
	}
	r.Title, r.Events, r.Tries = r.Problem.Title(), eventsOf(log), triesOf(log)
	return r, nil
}

func eventsOf(log store.Log) []Event {
	events := make([]Event, len(log.Events))
	var steps []int
	texts := map[int]string{}
	for i, e := range log.Events {
		if e.Kind == store.Submitted || e.Kind == store.Restored {
			at, _ := slices.BinarySearch(steps, e.Step)
			steps = slices.Insert(steps, at, e.Step)
		}
		place := slices.Index(steps, e.Step)
		events[i] = Event{Event: e, Number: place + 1}
		switch e.Kind {
		case store.Submitted, store.Edited:
			events[i].Before, texts[e.Step] = texts[e.Step], e.Text
		case store.Restored:
			events[i].Text = texts[e.Step]
		case store.Withdrawn:
			events[i].Before, steps = texts[e.Step], slices.Delete(steps, place, place+1)
		default:
		}
	}
	for _, v := range log.Verdicts {
		if e := &events[v.Revision-1]; e.Step == v.Step {
			e.Verdict = v.Verdict
		}
	}
	return joinReviews(events)
}

// joinReviews makes one event of a step's being allowed or disallowed and the judging that follows at once.
func joinReviews(events []Event) (joined []Event) {
	for i, e := range events {
		if e.Kind == store.Rejudged && i > 0 && (events[i-1].Kind == store.Allowed || events[i-1].Kind == store.Disallowed) {
			joined[len(joined)-1].Revision = e.Revision
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}
