package lti

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A picking is what a picker's token stands for: a Deep Linking request, or a
// teacher's launch of a link for which nothing has been picked.
type picking struct {
	Platform    store.PlatformID
	Member      store.Member
	Deployment  string
	DeepLinking *protocol.DeepLinking
	Link        protocol.Named
	Grades      protocol.Endpoint
}

var pickers = ticketKind[picking]{name: "picker", life: 2 * time.Hour, gone: "lti.picker-gone"}

func newPicking(platform store.PlatformID, m store.Member, launch *protocol.Launch) picking {
	p := picking{Platform: platform, Member: m, Deployment: launch.Deployment, Link: launch.Link, Grades: launch.Grades}
	if launch.Type == protocol.DeepLinkingRequest {
		p.DeepLinking = &launch.DeepLinking
	}
	return p
}

// A Picker is what a teacher may choose from.
type Picker struct {
	Title     string // of the link, if it has one yet
	Library   []library.Problem
	Bank      []*study.Problem // by topic
	CanCancel bool
}

// Picker returns the picker that a token stands for.
func (s *Service) Picker(ctx context.Context, token string) (Picker, error) {
	p, teacher, err := s.picking(ctx, token)
	if err != nil {
		return Picker{}, err
	}
	own, err := s.library.List(ctx, teacher)
	own = slices.DeleteFunc(own, func(p library.Problem) bool { return p.Version == "" })
	return Picker{Title: nameFrom(p.Link.Title), Library: own, Bank: s.library.Bank(), CanCancel: p.DeepLinking != nil}, err
}

func (s *Service) picking(ctx context.Context, token string) (picking, store.User, error) {
	p, err := pickers.read(ctx, s.db.Reader, token)
	if err != nil {
		return p, store.User{}, err
	}
	teacher, err := s.db.User(ctx, p.Member.User)
	if err == nil {
		_, err = s.classes.Teaching(ctx, teacher, p.Member.Class)
	}
	return p, teacher, err
}

// A Choice is what a teacher has picked.
type Choice struct {
	Title    string // if empty, the first problem's
	Language message.Language
	Library  []library.ID
	Bank     []string
	Hints    bool
	TimeZone string // the teacher's, which a class takes if it has none yet
}

// Picked is the way on from a picker: back to the platform, or with no ReturnURL, to the assignment.
type Picked struct {
	ReturnURL, JWT string
	Arrival
}

// Pick makes a link of a choice. A choice that is refused may be made again.
func (s *Service) Pick(ctx context.Context, tool protocol.Tool, token string, c Choice) (Picked, error) {
	p, teacher, err := s.picking(ctx, token)
	if err != nil {
		return Picked{}, err
	}
	var (
		selection store.Selection
		link      store.Link
	)
	err = s.writeRacing(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		if err := errors.Join(pickers.spend(ctx, tx, token), adoptZone(ctx, tx, p.Member.Class, c.TimeZone)); err != nil {
			return err
		}
		if selection, err = s.selectionOf(ctx, tx, p.Platform, teacher, c); err != nil {
			return err
		}
		if p.DeepLinking != nil {
			return tx.AddSelection(ctx, selection)
		}
		if _, err := tx.Link(ctx, p.Member.Class, p.Link.ID); !errors.Is(err, store.ErrNotFound) {
			return cmp.Or(err, school.Conflict.Because(message.New("lti.already-picked")))
		}
		link, err = addLink(ctx, tx, newLink(p.Member.Class, p.Link.ID, p.Grades), selection)
		return err
	})
	switch {
	case err != nil:
		return Picked{}, err
	case p.DeepLinking == nil:
		arrival, err := s.open(ctx, p.Member, link.Assignment)
		return Picked{Arrival: arrival}, err
	}
	const points = 100 // platforms rescale every score to their column's
	return s.respond(ctx, tool, p, &protocol.Item{
		Title: selection.Title, Points: points, Name: selectionParameter, Value: selection.ID, Variables: protocol.Custom{ancestryParameter: ancestryVariable},
	})
}

// Cancel returns to the platform with nothing picked.
func (s *Service) Cancel(ctx context.Context, tool protocol.Tool, token string) (Picked, error) {
	p, _, err := s.picking(ctx, token)
	if err != nil {
		return Picked{}, err
	}
	if p.DeepLinking == nil {
		return Picked{}, school.Invalid.Because(message.New("lti.pick-some"))
	}
	if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return pickers.spend(ctx, tx, token) }); err != nil {
		return Picked{}, err
	}
	return s.respond(ctx, tool, p, nil)
}

func (s *Service) respond(ctx context.Context, tool protocol.Tool, p picking, item *protocol.Item) (Picked, error) {
	platform, err := s.db.Platform(ctx, p.Platform)
	if err != nil {
		return Picked{}, err
	}
	token, err := s.client.DeepLinkResponse(ctx, protocol.Registration(platform.Registration), tool, p.Deployment, *p.DeepLinking, item)
	return Picked{ReturnURL: p.DeepLinking.ReturnURL, JWT: token}, err
}

// selectionOf copies the bank's problems into the teacher's library, where disputes can amend them.
func (s *Service) selectionOf(ctx context.Context, tx *store.Tx, platform store.PlatformID, teacher store.User, c Choice) (store.Selection, error) {
	selection := store.Selection{ID: store.NewID[string](), Platform: platform, Teacher: teacher.ID, Title: nameFrom(c.Title), Hints: c.Hints}
	switch count := len(c.Library) + len(c.Bank); {
	case count == 0:
		return selection, school.Invalid.Because(message.New("lti.pick-some"))
	case count > assignment.MaxTasks:
		return selection, school.Invalid.Because(message.New("lti.pick-fewer").With("most", strconv.Itoa(assignment.MaxTasks)))
	}
	add := func(p library.Problem) {
		if !slices.Contains(selection.Problems, p.ID) {
			selection.Problems = append(selection.Problems, p.ID)
			selection.Title = cmp.Or(selection.Title, nameFrom(p.Title.In(c.Language)))
		}
	}
	for _, id := range c.Library {
		p, err := tx.LibraryProblem(ctx, id)
		if errors.Is(err, store.ErrNotFound) || err == nil && (p.Owner != teacher.ID || p.Version == "") {
			err = school.Invalid.Because(message.New("library.no-problem"))
		}
		if err != nil {
			return selection, err
		}
		add(p)
	}
	for _, name := range c.Bank {
		p, err := s.library.CopyFromBankIn(ctx, tx, teacher, name)
		if err != nil {
			return selection, err
		}
		add(p)
	}
	return selection, nil
}

// adoptZone gives a new class a time zone, which launches do not tell.
func adoptZone(ctx context.Context, tx *store.Tx, id store.ClassID, zone string) error {
	class, err := tx.LockClass(ctx, id)
	if err != nil || class.Location() != time.UTC {
		return err
	}
	if class.TimeZone = zone; class.Location() == time.UTC || class.Location() == time.Local {
		return nil
	}
	return tx.UpdateClass(ctx, class)
}
