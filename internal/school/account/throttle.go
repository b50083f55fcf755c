package account

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Limit is how many guesses at something may fail in a quarter of an hour, over all replicas.
type Limit struct {
	Of       string
	Failures int
}

const throttleWindow = 15 * time.Minute

// subject is a hash, since people type passwords where the login should go.
func (l Limit) subject() string {
	sum := sha256.Sum256([]byte(l.Of))
	return hex.EncodeToString(sum[:])
}

const (
	passwordFailures = 10
	// knownDevices bounds the tries that an account's browsers have between them.
	knownDevices = 10
)

// passwordLimit is by login, whether or not that exists, and not by address: a class shares one.
func passwordLimit(login string) Limit {
	return Limit{Of: "password " + login, Failures: passwordFailures}
}

// ownLimit is for tries from a place where the user has proved who they are, so that nobody
// elsewhere can use them up. A new password starts it afresh.
func ownLimit(user User, place string) Limit {
	return Limit{Of: "own " + user.PasswordHash + " " + place, Failures: passwordFailures}
}

// signInLimit returns the limit on a browser's tries at a login, whose user is zero if it has none.
func (s *Service) signInLimit(ctx context.Context, b Browser, login string, user User) (Limit, error) {
	_, err := s.db.Device(ctx, user.ID, b.Device.hash())
	if errors.Is(err, store.ErrNotFound) {
		return passwordLimit(login), nil
	}
	return ownLimit(user, string(b.Device)), err
}

// Guess makes a guess unless a limit is reached, and reports whether it was right. The guess
// is counted first and forgiven afterwards, so that many at once gain nothing.
func (s *Service) Guess(ctx context.Context, guess func() (bool, error), limits ...Limit) (bool, error) {
	if len(limits) == 0 {
		return guess()
	}
	if err := s.db.Write(ctx, count(limits)); err != nil {
		return false, err
	}
	right, err := guess()
	if !right && err == nil {
		return false, nil
	}
	return right, cmp.Or(err, s.db.Write(context.WithoutCancel(ctx), func(ctx context.Context, tx *store.Tx) (err error) {
		for _, limit := range limits {
			err = cmp.Or(err, tx.UncountTry(ctx, limit.subject()))
		}
		return err
	}))
}

// count adds a try to every limit, or to none if one is reached.
func count(limits []Limit) store.Change {
	return func(ctx context.Context, tx *store.Tx) error {
		now := time.Now()
		for _, limit := range limits {
			throttle, err := tx.CountTry(ctx, limit.subject(), now, throttleWindow)
			if err != nil {
				return err
			}
			if throttle.Tries > limit.Failures {
				minutes := int(math.Ceil(throttle.EndsAt.Sub(now).Minutes()))
				return school.TooFrequent.Because(message.New("account.too-many-tries").With("minutes", strconv.Itoa(minutes)))
			}
		}
		return nil
	}
}

func (s *Service) tryPassword(ctx context.Context, limit Limit, password, hash string) (bool, error) {
	return s.Guess(ctx, func() (bool, error) { return s.hasher.matches(ctx, password, hash) }, limit)
}
