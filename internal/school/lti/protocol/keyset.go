package protocol

import (
	"context"
	"crypto/rsa"
	"encoding/json"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"golang.org/x/time/rate"

	"github.com/steptrace/steptrace/internal/message"
)

const (
	keysetLife    = time.Hour        // so long may a key that was withdrawn still be trusted
	refetchPause  = 10 * time.Second // since anyone can send a token with an unknown key
	refetchesFree = 2                // the first fetch, and one for a rotation soon after
)

// A keyset is what is known of a platform's public keys.
type keyset struct {
	mu      sync.Mutex
	keys    []jose.JSONWebKey
	fetched time.Time
	fetches *rate.Limiter
	failure error // of the last fetch
}

// platformKeys returns the keys that have an ID, or all if it is empty.
func (c *Client) platformKeys(ctx context.Context, address, id string) ([]*rsa.PublicKey, error) {
	set := entry(c.keysets, address)
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.fetches == nil {
		set.fetches = rate.NewLimiter(rate.Every(refetchPause), refetchesFree)
	}
	if set.find(id) == nil && set.fetches.Allow() {
		set.failure = c.fetchKeys(context.WithoutCancel(ctx), address, set) // others wait for it too
	}
	if keys := set.find(id); keys != nil {
		return keys, nil
	}
	return nil, set.failure
}

// find looks at neither alg nor use, which Open edX leaves out.
func (set *keyset) find(id string) (found []*rsa.PublicKey) {
	if time.Since(set.fetched) > keysetLife {
		return nil
	}
	for _, key := range set.keys {
		if public, ok := key.Key.(*rsa.PublicKey); ok && (id == "" || key.KeyID == id) {
			found = append(found, public)
		}
	}
	return found
}

func (c *Client) fetchKeys(ctx context.Context, address string, set *keyset) error {
	var reply struct{ Keys []json.RawMessage }
	if err := c.call(ctx, request{url: address, mediaType: "application/json"}, &reply); err != nil {
		return explained(message.New("lti.no-keys"), err)
	}
	set.keys, set.fetched = nil, time.Now()
	for _, text := range reply.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(text) == nil { // a key of some other kind does not spoil the rest
			set.keys = append(set.keys, key)
		}
	}
	return nil
}
