package lti

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// sessionLife is a school day. The next launch opens another session.
const sessionLife = 12 * time.Hour

// An Arrival is where a launch leads: to a picker, or else with a session to an
// assignment, or for a visitor to practice.
type Arrival struct {
	Language message.Language // that the platform speaks to the user; empty if the catalogue lacks it
	Picker   string           // the token for [Service.Picker] and [Service.Pick]

	Session    account.Token
	Assignment store.AssignmentID
}

// Launch checks a platform's answer, and brings the user, the class and the assignment up to date with it.
func (s *Service) Launch(ctx context.Context, tool protocol.Tool, answer Answer) (a Arrival, err error) {
	platform, launch, err := s.verify(ctx, tool, answer)
	if err != nil {
		return a, err
	}
	picking := launch.Type == protocol.DeepLinkingRequest
	switch role := launch.Role(); {
	case picking && role != protocol.Instructor:
		err = school.Forbidden.Because(message.New("lti.teachers-pick"))
	case picking && !launch.DeepLinking.AcceptsLinks():
		err = school.Invalid.Because(message.New("lti.no-links-here"))
	case role == protocol.Visitor:
		a.Session, err = s.admitVisitor(ctx)
	default:
		a, err = s.admitMember(ctx, platform.ID, launch)
	}
	if lang, ok := message.ParseLanguage(launch.Display.Locale); ok {
		a.Language = lang
	}
	return a, err
}

func (s *Service) admitVisitor(ctx context.Context) (account.Token, error) {
	token := account.NewToken()
	_, err := s.accounts.Admit(ctx, token, store.BrowserSession)
	return token, err
}

func (s *Service) admitMember(ctx context.Context, platform store.PlatformID, launch *protocol.Launch) (Arrival, error) {
	var (
		member store.Member
		link   store.Link
	)
	err := s.writeRacing(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		if member, err = enrol(ctx, tx, platform, launch); err == nil && launch.Type == protocol.ResourceLinkRequest {
			link, err = linkOf(ctx, tx, platform, member, launch)
		}
		if err != nil || link.Assignment == "" || member.Role != store.Student {
			return err
		}
		return admitStudent(ctx, tx, member.User, link.Assignment)
	})
	switch {
	case err != nil:
		return Arrival{}, err
	case link.Assignment != "":
		return s.open(ctx, member, link.Assignment)
	case member.Role != store.Teacher:
		return Arrival{}, school.Conflict.Because(message.New("lti.not-ready"))
	}
	token, err := pickers.issue(ctx, s.db, newPicking(platform, member, launch))
	return Arrival{Picker: token}, err
}

// admitStudent opens an assignment to a student for as long as the session of their launch. Their
// grade goes again, since a platform does not say when a reset or a new enrolment has emptied its gradebook.
func admitStudent(ctx context.Context, tx *store.Tx, student store.UserID, id store.AssignmentID) error {
	now := time.Now()
	if err := tx.SetPass(ctx, store.Pass{Assignment: id, User: student, ExpiresAt: now.Add(sessionLife)}); err != nil {
		return err
	}
	return tx.RepeatDelivery(ctx, id, student, now)
}

func (s *Service) open(ctx context.Context, m store.Member, id store.AssignmentID) (Arrival, error) {
	token, err := s.accounts.Issue(ctx, account.Grant{User: m.User, Kind: store.PlatformSession, Label: string(m.Class), Lifetime: sessionLife})
	return Arrival{Session: token, Assignment: id}, err
}
