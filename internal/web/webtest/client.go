package webtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/steptrace/steptrace/internal/web/kit"
)

// connections keeps one for each of many students at once, as their browsers would.
var connections = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1_000}}

// A Client calls the API of a server.
type Client struct {
	URL   string // of the server
	Token string // empty for a visitor
	Key   string // sent as Idempotency-Key, unless it is empty
}

// A StatusError is a response that is not a success.
type StatusError struct {
	Status int
	Body   string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %s", e.Status, e.Body) }

// Guest returns the client of a new guest.
func Guest(ctx context.Context, url string) (Client, error) {
	c := Client{URL: url}
	created, err := Call[struct{ Token string }](ctx, c, http.MethodPost, "/guests", nil)
	c.Token = created.Token
	return c, err
}

// Call sends a body, which may be nil, to a path under /api/v1, and decodes the answer.
func Call[Out any](ctx context.Context, c Client, method, path string, body map[string]any) (out Out, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*kit.DefaultTimeout)
	defer cancel()
	var sent []byte
	if body != nil {
		if sent, err = json.Marshal(body); err != nil {
			return out, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, c.URL+"/api/v1"+path, bytes.NewReader(sent))
	if err != nil {
		return out, err
	}
	if c.Token != "" {
		req.Header.Set("Authorization", "Bearer "+c.Token)
	}
	if c.Key != "" {
		req.Header.Set("Idempotency-Key", c.Key)
	}
	resp, err := connections.Do(req)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	switch got, err := io.ReadAll(resp.Body); {
	case err != nil || resp.StatusCode == http.StatusNoContent:
		return out, err
	case resp.StatusCode != http.StatusOK:
		return out, &StatusError{resp.StatusCode, string(got)}
	default:
		err = json.Unmarshal(got, &out)
		return out, err
	}
}
