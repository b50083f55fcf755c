package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// A cost is the parameters of Argon2id. Each hash records its own, so they can be raised.
type cost struct {
	kibibytes, passes uint32
	lanes             uint8
}

// currentCost is the one that OWASP recommends.
func currentCost() cost { return cost{kibibytes: 19 << 10, passes: 2, lanes: 1} }

const (
	costFormat = "m=%d,t=%d,p=%d"
	hashPrefix = "$argon2id$v=19$"
	saltSize   = 16
	keySize    = 32
)

// A hasher works on only a few passwords at once, so that a whole class signing in
// takes no more memory than those few, and leaves processors for judging steps.
type hasher struct{ turns chan struct{} }

func newHasher() hasher { return hasher{make(chan struct{}, min(max(runtime.GOMAXPROCS(0)/2, 1), 4))} }

func (h hasher) key(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.turns <- struct{}{}:
		defer func() { <-h.turns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they compose a letter, and a phone adds a space after a word.
	password = norm.NFKC.String(strings.TrimSpace(password))
	return argon2.IDKey([]byte(password), salt, c.passes, c.kibibytes, c.lanes, keySize), nil
}

// hash returns a password's hash in the PHC string format.
func (h hasher) hash(ctx context.Context, password string) (string, error) {
	salt, c := make([]byte, saltSize), currentCost()
	rand.Read(salt)
	key, err := h.key(ctx, password, salt, c)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashPrefix+costFormat+"$%s$%s", c.kibibytes, c.passes, c.lanes, encode(salt), encode(key)), err
}

// matches reports whether a hash is that of a password. It takes as long when there is no hash.
func (h hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	c, salt, want, ok := parseHash(hash)
	if !ok {
		c, salt = currentCost(), make([]byte, saltSize)
	}
	got, err := h.key(ctx, password, salt, c)
	return ok && subtle.ConstantTimeCompare(got, want) == 1, err
}

func parseHash(hash string) (c cost, salt, key []byte, ok bool) {
	rest, ok := strings.CutPrefix(hash, hashPrefix)
	parts := strings.Split(rest, "$")
	if !ok || len(parts) != 3 {
		return c, nil, nil, false
	}
	_, badCost := fmt.Sscanf(parts[0], costFormat, &c.kibibytes, &c.passes, &c.lanes)
	salt, badSalt := base64.RawStdEncoding.DecodeString(parts[1])
	key, badKey := base64.RawStdEncoding.DecodeString(parts[2])
	return c, salt, key, cmp.Or(badCost, badSalt, badKey) == nil && c.passes > 0 && c.lanes > 0 && len(key) == keySize
}
