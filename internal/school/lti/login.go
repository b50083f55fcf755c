package lti

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// LoginLife is how long a platform has to answer a login.
const LoginLife = 10 * time.Minute

// A pendingLogin is what a state stands for.
type pendingLogin struct {
	Platform  store.PlatformID
	Login     protocol.Login
	Nonce     string
	ProofHash []byte
}

var logins = ticketKind[pendingLogin]{name: "login", life: LoginLife, gone: "lti.bad-state"}

// A Handshake is a login under way. The browser must keep the proof, go to the platform, and
// show the proof with the platform's answer. That is how a launch is known to be this browser's own.
type Handshake struct {
	State, Proof string
	AuthURL      string
}

// Platform returns the registration that a login is for.
func (s *Service) Platform(ctx context.Context, login protocol.Login) (store.Platform, error) {
	if login.Issuer == "" || login.LoginHint == "" {
		return store.Platform{}, school.Invalid.Because(message.New("lti.bad-login"))
	}
	found, err := s.db.PlatformsByIssuer(ctx, login.Issuer, login.ClientID)
	if err != nil {
		return store.Platform{}, err
	}
	if len(found) != 1 {
		return store.Platform{}, school.Forbidden.Because(message.New("lti.unknown-platform").With("issuer", login.Issuer).With("client", login.ClientID))
	}
	return found[0], nil
}

// Begin starts a launch from a platform.
func (s *Service) Begin(ctx context.Context, tool protocol.Tool, platform store.Platform, login protocol.Login) (Handshake, error) {
	nonce, proof := rand.Text(), rand.Text()
	state, err := logins.issue(ctx, s.db, pendingLogin{Platform: platform.ID, Login: login, Nonce: nonce, ProofHash: hashOf(proof)})
	return Handshake{State: state, Proof: proof, AuthURL: login.AuthURL(protocol.Registration(platform.Registration), tool, state, nonce)}, err
}

func hashOf(proof string) []byte {
	sum := sha256.Sum256([]byte(proof))
	return sum[:]
}

// Pending returns the login that a state belongs to, and its platform.
func (s *Service) Pending(ctx context.Context, state string) (protocol.Login, store.Platform, error) {
	pending, err := logins.read(ctx, s.db.Reader, state)
	if err != nil {
		return protocol.Login{}, store.Platform{}, err
	}
	platform, err := s.db.Platform(ctx, pending.Platform)
	return pending.Login, platform, err
}

// An Answer is what a browser brings back from a platform, with the proof that it kept.
type Answer struct{ State, Proof, IDToken string }

// verify spends a login, with its nonce, and returns what the platform signed.
func (s *Service) verify(ctx context.Context, tool protocol.Tool, a Answer) (store.Platform, *protocol.Launch, error) {
	pending, err := logins.read(ctx, s.db.Reader, a.State)
	if err != nil {
		return store.Platform{}, nil, err
	}
	if subtle.ConstantTimeCompare(hashOf(a.Proof), pending.ProofHash) != 1 {
		return store.Platform{}, nil, school.Forbidden.Because(message.New("lti.no-proof"))
	}
	if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return logins.spend(ctx, tx, a.State) }); err != nil {
		return store.Platform{}, nil, err
	}
	platform, err := s.db.Platform(ctx, pending.Platform)
	if err != nil {
		return platform, nil, err
	}
	launch, err := s.client.Verify(ctx, protocol.Registration(platform.Registration), tool, pending.Nonce, a.IDToken)
	return platform, launch, refusal(school.Forbidden, err)
}
