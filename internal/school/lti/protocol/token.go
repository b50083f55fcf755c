package protocol

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/steptrace/steptrace/internal/message"
)

type tokenKey struct{ tokenURL, clientID, scope string }

// An accessToken is locked while it is fetched. The platform then fetches our keys, which takes no lock.
type accessToken struct {
	mu    sync.Mutex
	text  string
	until time.Time
}

// callWith makes a request with an access token for a scope, and renews the token once if it is refused.
func (c *Client) callWith(ctx context.Context, r Registration, scope string, req request, reply any) (err error) {
	for range 2 {
		if req.bearer, err = c.accessToken(ctx, r, scope, req.bearer); err != nil {
			return err
		}
		err = c.call(ctx, req, reply)
		if f, ok := errors.AsType[*Failure](err); !ok || f.status != http.StatusUnauthorized {
			break
		}
	}
	return err
}

// accessToken returns a token other than the spent one.
func (c *Client) accessToken(ctx context.Context, r Registration, scope, spent string) (string, error) {
	token := entry(c.tokens, tokenKey{r.TokenURL, r.ClientID, scope})
	token.mu.Lock()
	defer token.mu.Unlock()
	if token.text != spent && time.Now().Before(token.until) {
		return token.text, nil
	}
	assertion, err := c.sign(ctx, r, cmp.Or(r.Audience, r.TokenURL), map[string]any{"sub": r.ClientID})
	if err != nil {
		return "", err
	}
	form := url.Values{
		"grant_type": {"client_credentials"}, "scope": {scope}, "client_assertion": {assertion},
		"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
	}
	var reply struct {
		Token   string      `json:"access_token"`
		Seconds json.Number `json:"expires_in"`
		Scope   *string     `json:"scope"` // left out if it is as asked
	}
	err = c.call(ctx, request{url: r.TokenURL, mediaType: "application/x-www-form-urlencoded", body: []byte(form.Encode())}, &reply)
	if f, ok := errors.AsType[*Failure](err); ok {
		f.Prospect = Unreachable // as when the platform could not fetch our keys, which may pass
	}
	switch {
	case err != nil:
		return "", explained(message.New("lti.no-access"), err)
	case reply.Token == "":
		return "", &Failure{Phrase: message.New("lti.no-access")}
	case reply.Scope != nil && !slices.Contains(strings.Fields(*reply.Scope), scope):
		return "", &Failure{Phrase: message.New("lti.no-scope"), Prospect: Passing}
	}
	seconds, _ := reply.Seconds.Float64() // with none, the token is used once
	token.text, token.until = reply.Token, time.Now().Add(time.Duration(0.9*min(seconds, 3600)*float64(time.Second)))
	return token.text, nil
}
