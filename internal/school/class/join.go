package class

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// codeLength gives a code 39 bits.
const codeLength = 8

func newCode() string { return strings.ToUpper(account.Random(account.Legible, codeLength)) }

// SpellCode writes a code as it is put on a board: ABCD-2345.
func SpellCode(code string) string {
	if len(code) != codeLength {
		return code
	}
	return code[:codeLength/2] + "-" + code[codeLength/2:]
}

// lookalikes are the Russian letters that a student may type for the Latin ones on the board.
var lookalikes = strings.NewReplacer(strings.Split("АAВBСCЕEНHКKМMРPТTХXУYЗ3", "")...)

// readCode finds a code in what was typed or pasted, which may be the whole link.
func readCode(text string) string {
	text, _, _ = strings.Cut(text, "?")
	text = strings.TrimRight(text, "/ ")
	text = lookalikes.Replace(strings.ToUpper(text[strings.LastIndex(text, "/")+1:]))
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

// A Knock is a code, and the browser in which it was typed.
type Knock struct {
	Code    string
	Browser string // anything that tells it from the others; may be empty
}

// An Admission is the proof that a class's code was known.
type Admission struct{ class Class }

// Class returns the class that may be joined.
func (a Admission) Class() Class { return a.class }

// Admit checks a code. Wrong ones count against their browser and not against their address,
// which a school shares: one pupil could then keep all the others out.
func (s *Service) Admit(ctx context.Context, k Knock) (a Admission, err error) {
	var limits []account.Limit
	if k.Browser != "" {
		limits = append(limits, account.Limit{Of: "code in " + k.Browser, Failures: 20})
	}
	right, err := s.accounts.Guess(ctx, func() (bool, error) {
		if a.class, err = s.db.ClassByCode(ctx, readCode(k.Code)); errors.Is(err, store.ErrNotFound) {
			return false, nil
		}
		return err == nil, err
	}, limits...)
	if err == nil && !right {
		err = wrongCode()
	}
	return a, err
}

func wrongCode() error { return CodeField.Refuse(message.New("class.wrong-code")) }

// Join adds a student who has an account to a class, or to its applicants. One who is in it stays as they are.
func (s *Service) Join(ctx context.Context, a Admission, user account.User) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return a.enrol(ctx, tx, user) })
}

// JoinAsNew creates a student's account in a class, and signs them in.
func (s *Service) JoinAsNew(ctx context.Context, a Admission, b account.Browser, name, password string) (account.Token, error) {
	return s.accounts.Register(ctx, b, name, password, a.enrol)
}

func (a Admission) enrol(ctx context.Context, tx *store.Tx, user account.User) error {
	if _, err := tx.Member(ctx, a.class.ID, user.ID); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	switch c, err := tx.ClassByCode(ctx, a.class.JoinCode); {
	case errors.Is(err, store.ErrNotFound), err == nil && c.ID != a.class.ID:
		return wrongCode() // it was ended a moment ago
	case err != nil:
		return err
	case user.Role != store.Student:
		return school.Forbidden.Because(message.New("class.staff-cannot-join"))
	case c.Approves:
		return tx.AddApplication(ctx, store.Application{Class: c.ID, User: user.ID, CreatedAt: time.Now()})
	}
	return letIn(ctx, tx, a.class.ID, user.ID)
}
