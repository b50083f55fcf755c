package dispute

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A List is the disputes of one attempt, as its student may know them.
type List struct {
	cases  []store.Case
	free   []int          // the places for more
	barred message.Phrase // why no step can be disputed, or nil
}

// An Entry is what a student is shown of a dispute.
type Entry struct {
	Step          int
	Text          string // of the step, when it was disputed
	Stands        bool   // the step has not been edited or withdrawn since
	State         store.DisputeState
	Note, Comment string
}

// List returns the disputes of an attempt that package study gave to the user.
// In practice, in a preview, and while verdicts are withheld, there are none.
func (s *Service) List(ctx context.Context, user store.UserID, a *study.Attempt) (*List, error) {
	switch {
	case a.Assignment == store.Practice:
		return &List{barred: message.New("dispute.practice")}, nil
	case a.Assignment.IsPreview():
		return &List{barred: message.New("homework.preview-dispute")}, nil
	case a.Rules.Withhold:
		return &List{barred: message.New("dispute.exam")}, nil
	}
	var all []store.Case
	if !a.Untouched {
		var err error
		if all, err = s.db.StudentDisputes(ctx, a.Assignment, user); err != nil {
			return nil, err
		}
	}
	d := &List{}
	for place := range MaxOpen {
		if !slices.ContainsFunc(all, func(c store.Case) bool { return c.State == store.DisputeOpen && c.Place == place }) {
			d.free = append(d.free, place)
		}
	}
	d.cases = slices.DeleteFunc(all, func(c store.Case) bool { return c.Attempt != a.ID })
	if a.Rules.Frozen {
		d.barred = message.New("dispute.archived")
	}
	return d, nil
}

// Seen notes that the student has been shown the decisions in a list.
func (s *Service) Seen(ctx context.Context, d *List) error {
	for _, c := range d.cases {
		if c.State == store.DisputeOpen || c.Seen {
			continue
		}
		if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.SeeDispute(ctx, c.ID) }); err != nil {
			return err
		}
	}
	return nil
}

// Entries lists the disputes, oldest first.
func (d *List) Entries() []Entry {
	entries := make([]Entry, len(d.cases))
	for i, c := range d.cases {
		entries[i] = Entry{c.Step, c.Text, c.Stands, c.State, c.Note, c.Comment}
	}
	return entries
}

// At returns the dispute of a step as it is now written, if it has one.
func (d *List) At(step int) (Entry, bool) {
	for _, e := range d.Entries() {
		if e.Step == step && e.Stands {
			return e, true
		}
	}
	return Entry{}, false
}

// Offers reports whether a step is one that may be disputed, if a place is left.
func (d *List) Offers(step study.Step) bool {
	return d.barred == nil && step.Verdict != verdict.Correct.String() &&
		!slices.ContainsFunc(d.cases, func(c store.Case) bool { return c.State.Lost() && c.Text == step.Text })
}

// Left returns how many more disputes the student may open in the assignment.
func (d *List) Left() int { return len(d.free) }

// Pending returns what the teacher has yet to decide on.
func (d *List) Pending() (p store.Pending) {
	for _, c := range d.cases {
		if c.State == store.DisputeOpen {
			p.Waiting, p.Counted = true, p.Counted || c.Stands
		}
	}
	return p
}
