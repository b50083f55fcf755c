package class

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/roster"
	"github.com/steptrace/steptrace/internal/school/store"
)

// largestImport is how many students can be added at once. Each takes a hash.
const largestImport = 500

// A Candidate is a row of a roster, and what would become of it.
type Candidate struct {
	roster.Entry                // with a login, unless it has a Fault
	Fault        message.Phrase // why the row cannot be added; its Doubt is why it perhaps should not
	Note         message.Phrase // that it has an account, which it keeps; may be nil
}

// A Preview is what importing a file would do.
type Preview struct {
	Candidates []Candidate
	Note       message.Phrase // about the file as a whole; may be nil
	Encoding   string         // as in [roster.Roster]
}

func tooMany() error {
	return school.TooLarge.Because(message.New("class.large-import").With("most", strconv.Itoa(largestImport)))
}

// PreviewImport reads a roster and checks each row against the class. It changes nothing.
func (s *Service) PreviewImport(ctx context.Context, user account.User, id store.ClassID, file []byte, encoding string) (Preview, error) {
	students, err := s.Students(ctx, user, id)
	if err != nil {
		return Preview{}, err
	}
	groups, err := s.Elsewhere(ctx, user, id)
	if err != nil {
		return Preview{}, err
	}
	list, err := roster.Read(file, encoding)
	if err != nil {
		return Preview{}, err
	}
	if len(list.Entries) > largestImport {
		return Preview{}, tooMany()
	}
	known := register{names: map[string]message.Phrase{}, logins: map[string]message.Phrase{}, own: byLogin(groups)}
	for _, student := range students {
		known.note(student.Name, student.Login, message.New("class.row-in-class"))
	}
	for _, g := range groups {
		for _, student := range g.Students {
			known.noteName(student.Name, message.New("roster.own-namesake").With("class", g.Class.Name))
		}
	}
	preview := Preview{Note: list.Note, Encoding: list.Encoding}
	for _, entry := range list.Entries {
		c := Candidate{Entry: entry}
		err := s.vet(ctx, &c, known)
		if refusal, ok := errors.AsType[*school.Refusal](err); ok {
			c.Entry, c.Fault = entry, refusal.Why
		} else if err != nil {
			return Preview{}, err
		} else {
			known.note(c.Name, c.Login, message.New("class.row-repeats").With("row", strconv.Itoa(c.Row)))
		}
		preview.Candidates = append(preview.Candidates, c)
	}
	return preview, nil
}

// A register holds what to say of a name or a login that comes again.
type register struct {
	names, logins map[string]message.Phrase
	own           map[string]pupil // by login
}

func (r register) note(name, login string, again message.Phrase) {
	r.logins[login] = again
	r.noteName(name, again)
}

func (r register) noteName(name string, again message.Phrase) {
	if r.names[nameKey(name)] == nil {
		r.names[nameKey(name)] = again
	}
}

// nameKey is the same whether the surname comes first or last.
func nameKey(name string) string {
	words := strings.Fields(strings.NewReplacer(",", " ", "’", "'").Replace(account.Fold(name)))
	slices.Sort(words)
	return strings.Join(words, " ")
}

// vet completes a candidate, or refuses it.
func (s *Service) vet(ctx context.Context, c *Candidate, known register) (err error) {
	if c.Name, err = account.CheckName(c.Name); err != nil {
		return err
	}
	if again := known.names[nameKey(c.Name)]; again != nil {
		c.Doubt = message.Sentences{again, message.New("class.row-namesake")}
	}
	if c.Login == "" {
		for err == nil && (c.Login == "" || known.logins[c.Login] != nil) {
			c.Login, err = s.accounts.FreeLogin(ctx, c.Name)
		}
		return err
	}
	if c.Login, err = account.CheckLogin(c.Login); err != nil {
		return err
	}
	if again := known.logins[c.Login]; again != nil {
		return school.Conflict.Because(again)
	}
	if p, ok := known.own[c.Login]; ok {
		c.Doubt, c.Note = nil, message.New("roster.own-student").With("class", p.class)
		if nameKey(p.Name) != nameKey(c.Name) {
			c.Doubt, c.Note = message.New("roster.own-login").With("name", p.Name).With("class", p.class), nil
		}
		return nil
	}
	// No other account that exists is ever added: the teacher could then reset its password.
	if _, err := s.db.UserByLogin(ctx, c.Login); !errors.Is(err, store.ErrNotFound) {
		return cmp.Or(err, school.Conflict.Because(message.New("class.row-login-taken")))
	}
	return nil
}

// Import adds the students of a preview, all or none. Those who are in another of the user's
// classes keep their accounts; for the rest it makes new ones, and returns their first passwords.
// Their logins make sure that sending it twice adds nobody twice.
func (s *Service) Import(ctx context.Context, user account.User, id store.ClassID, entries []roster.Entry) ([]account.Slip, error) {
	groups, err := s.Elsewhere(ctx, user, id)
	switch {
	case err != nil:
		return nil, err
	case len(entries) == 0:
		return nil, school.Invalid.Because(message.New("class.empty-import"))
	case len(entries) > largestImport:
		return nil, tooMany()
	}
	var slips []account.Slip
	var known []store.UserID
	own := byLogin(groups)
	for _, entry := range entries {
		if p, ok := own[entry.Login]; ok {
			known = append(known, p.ID)
			continue
		}
		name, badName := account.CheckName(entry.Name)
		login, badLogin := account.CheckLogin(entry.Login)
		if err := cmp.Or(badName, badLogin); err != nil {
			return nil, err
		}
		slip, err := s.accounts.NewSlip(ctx, account.User{ID: store.NewID[store.UserID](), Role: store.Student, Name: name, Login: login, CreatedAt: time.Now()})
		if err != nil {
			return nil, err
		}
		slips = append(slips, slip)
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		for _, student := range known {
			if err := letIn(ctx, tx, id, student); err != nil {
				return err
			}
		}
		for _, slip := range slips {
			if err := cmp.Or(tx.AddUser(ctx, slip.User), tx.Enrol(ctx, id, slip.User.ID, store.Student)); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, store.ErrConflict) {
		return nil, school.Conflict.Because(message.New("class.imported-already"))
	}
	return slips, err
}
