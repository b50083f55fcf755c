package account

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// ShortestPassword is the fewest characters that a password may have.
const ShortestPassword = 8

// obvious is the runs of keys, and the words, that are tried first.
const obvious = "01234567890 9876543210 qwertyuiop asdfghjkl abcdefghijkl йцукенгшщзхъ 1q2w3e4r5t qwerty12345 password12345 пароль12345 steptrace"

// hashChosen hashes a password that a user chose, unless it is too easily guessed.
func (s *Service) hashChosen(ctx context.Context, user User, password string) (string, error) {
	folded := Fold(password)
	switch distinct := slices.Compact(slices.Sorted(slices.Values([]rune(folded)))); {
	case utf8.RuneCountInString(strings.TrimSpace(password)) < ShortestPassword:
		return "", PasswordField.Refuse(message.New("account.short-password").With("least", strconv.Itoa(ShortestPassword)))
	case len(distinct) < 3, strings.Contains(obvious, folded), folded == user.Login, folded == Fold(user.Name):
		return "", PasswordField.Refuse(message.New("account.obvious-password"))
	}
	return s.hasher.hash(ctx, password)
}

// A Slip is what a teacher hands to a student. Its password is known only now.
type Slip struct {
	User     User // with the password's hash, and not yet stored
	Password string
}

// NewSlip makes up a password for a user: 59 random bits that a child can copy.
func (s *Service) NewSlip(ctx context.Context, user User) (_ Slip, err error) {
	password := Random(Legible, 4) + "-" + Random(Legible, 4) + "-" + Random(Legible, 4)
	user.PasswordHash, err = s.hasher.hash(ctx, password)
	return Slip{user, password}, err
}

// ChangePassword sets the password of one who knows the present one, and ends their other
// sessions. Only the browser at hand stays known.
func (s *Service) ChangePassword(ctx context.Context, b Browser, current, chosen string) error {
	user := b.Identity.User
	if err := s.confirm(ctx, user, current); err != nil {
		return err
	}
	hash, err := s.hashChosen(ctx, user, chosen)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		if err := unchanged(ctx, tx, user); err != nil {
			return err
		}
		if err := SetPassword(ctx, tx, user.ID, hash, b.Identity.Session); err != nil {
			return err
		}
		return b.becomeKnown(ctx, tx, user.ID)
	})
}

// confirm checks that whoever holds a session also knows its user's password.
func (s *Service) confirm(ctx context.Context, user User, password string) error {
	ok, err := s.tryPassword(ctx, ownLimit(user, "signed in"), password, user.PasswordHash)
	if err == nil && !ok {
		return CurrentPasswordField.Refuse(message.New("account.wrong-password"))
	}
	return err
}

// unchanged locks a user, unless their password was reset while the old one was being checked.
func unchanged(ctx context.Context, tx *store.Tx, user User) error {
	now, err := tx.LockUser(ctx, user.ID)
	if err == nil && now.PasswordHash != user.PasswordHash {
		return wrongCredentials()
	}
	return err
}

// SetPassword stores a hash, with no question of who may. It ends every other way into the
// account but one session, which may be "", and lets its owner sign in at once. It forgets the
// known devices, each of which would give whoever knew the old password more tries at the new.
func SetPassword(ctx context.Context, tx *store.Tx, id store.UserID, hash string, keep store.SessionID) error {
	user, err := tx.LockUser(ctx, id)
	if err != nil {
		return err
	}
	user.PasswordHash = hash
	return cmp.Or(
		tx.UpdateUser(ctx, user),
		tx.RevokeOtherSessions(ctx, id, keep, time.Now()),
		tx.DeleteInvitationsOf(ctx, id),
		tx.ForgetDevices(ctx, id),
		tx.DeleteThrottle(ctx, passwordLimit(user.Login).subject()),
	)
}
