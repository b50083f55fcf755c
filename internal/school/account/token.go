package account

import (
	"crypto/rand"
	"crypto/sha256"
	"log/slog"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A Token is the secret of a session, or of a device.
type Token string

// The prefix lets people and scanners recognise a token that has leaked.
const tokenPrefix = "st_"

var tokenShape = lazyregexp.New(`^` + tokenPrefix + `[A-Z2-7]{26,64}$`)

// NewToken returns a token with at least 128 random bits, which belongs to nobody yet.
func NewToken() Token { return Token(tokenPrefix + rand.Text()) }

// ParseToken reports whether text could have come from [NewToken].
func ParseToken(text string) (Token, bool) { return Token(text), tokenShape.MatchString(text) }

// LogValue keeps the token out of logs.
func (Token) LogValue() slog.Value { return slog.StringValue(tokenPrefix + "…") }

// hash needs neither salt nor stretching, since the token is random.
func (t Token) hash() []byte {
	sum := sha256.Sum256([]byte(t))
	return sum[:]
}
