package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/steptrace/steptrace/internal/message"
)

// The bounds of one request to a platform.
const (
	timeout      = 10 * time.Second
	longestReply = 1 << 20
)

// A Client makes this tool's requests to platforms, and remembers their keys and access
// tokens. It follows no redirection and uses no proxy. Goroutines may share it.
type Client struct {
	key          KeySource
	allowPrivate bool
	http         *http.Client
	keysets      *lru.Cache[string, *keyset]
	tokens       *lru.Cache[tokenKey, *accessToken]
}

// NewClient returns a client that speaks only HTTPS and only to public addresses,
// unless allowPrivate lifts both rules.
func NewClient(key KeySource, allowPrivate bool) *Client {
	dialer := &net.Dialer{Control: refusePrivate}
	if allowPrivate {
		dialer.Control = nil
	}
	const remembered = 4096
	keysets, _ := lru.New[string, *keyset](remembered) // fails only for a size below 1
	tokens, _ := lru.New[tokenKey, *accessToken](remembered)
	return &Client{key: key, allowPrivate: allowPrivate, keysets: keysets, tokens: tokens, http: &http.Client{
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext: dialer.DialContext, ForceAttemptHTTP2: true,
			MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10,
		},
	}}
}

// entry returns what a cache holds for a key, having added a zero value if need be.
func entry[K comparable, V any](cache *lru.Cache[K, *V], key K) *V {
	fresh := new(V)
	if held, ok, _ := cache.PeekOrAdd(key, fresh); ok {
		return held
	}
	return fresh
}

// A Prospect is what may come of trying a failed request again.
type Prospect int

// The prospects.
const (
	Unreachable Prospect = iota // the platform as a whole may be back later
	Passing                     // this request may succeed later
	Doubtful                    // as Passing, but if it lasts it is the platform's way of saying no
	Stale                       // the platform wants a later timestamp
	Final                       // nothing, until someone changes something
)

// A Failure is a request to a platform that did not succeed. It is an error and a phrase.
type Failure struct {
	message.Phrase
	Prospect Prospect
	Clock    time.Time // the platform's, to the second, if it answered and told the time

	status int
	said   string
}

func (f *Failure) Error() string { return f.In(message.English) }

// A request is one to a platform. The media type is that of the body, or with none, of the reply.
type request struct {
	url, mediaType, bearer string
	body                   []byte
}

// call posts a request that has a body and gets any other. It decodes the reply into a
// pointer, unless that is nil. The error is a [*Failure].
func (c *Client) call(ctx context.Context, r request, reply any) error {
	if why := c.CheckURL(r.url); why != nil {
		return &Failure{Phrase: why, Prospect: Final}
	}
	resp, body, err := c.exchange(ctx, r)
	switch {
	case err != nil:
		return unreachable(r.url, err)
	case resp.StatusCode/100 != 2:
		f := refused(r.url, resp.StatusCode, body)
		f.Clock, _ = http.ParseTime(resp.Header.Get("Date"))
		return f
	case reply != nil && json.Unmarshal(body, reply) != nil:
		return &Failure{Phrase: message.New("lti.bad-reply").With("host", Origin(r.url)), Prospect: Passing}
	}
	return nil
}

func (c *Client) exchange(ctx context.Context, r request) (_ *http.Response, body []byte, err error) {
	method, header := http.MethodGet, http.Header{"Accept": {r.mediaType}}
	if r.body != nil {
		method, header = http.MethodPost, http.Header{"Content-Type": {r.mediaType}}
	}
	header.Set("User-Agent", "steptrace") // hosted Canvas wants one
	if r.bearer != "" {
		header.Set("Authorization", "Bearer "+r.bearer)
	}
	req, err := http.NewRequestWithContext(ctx, method, r.url, bytes.NewReader(r.body))
	if err != nil {
		return nil, nil, err
	}
	req.Header = header
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, nil, err
	}
	defer resp.Body.Close()
	body, err = io.ReadAll(io.LimitReader(resp.Body, longestReply))
	return resp, body, err
}

func unreachable(address string, err error) *Failure {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // the address may hold a secret
	}
	var why message.Phrase = message.Verbatim(err.Error())
	if guard, ok := errors.AsType[message.Message](err); ok {
		why = guard
	}
	return &Failure{Phrase: message.New("lti.unreachable").With("host", Origin(address)).WithPhrase("why", why)}
}

func refused(address string, status int, body []byte) *Failure {
	f := &Failure{Prospect: Final, status: status, said: gist(body)}
	switch {
	case status == http.StatusBadGateway, status == http.StatusServiceUnavailable, status == http.StatusGatewayTimeout, status == http.StatusTooManyRequests:
		f.Prospect = Unreachable
	case status >= 500, status < 400, status == http.StatusRequestTimeout, status == http.StatusUnauthorized:
		f.Prospect = Passing // a site under maintenance may redirect
	}
	f.Phrase = message.New("lti.refused").With("host", Origin(address)).
		With("answer", strings.TrimSpace(strconv.Itoa(status)+" "+http.StatusText(status)+". "+f.said))
	return f
}

// gist returns the start of a platform's reason, or nothing of a web page.
func gist(body []byte) string {
	const longest = 300
	words := []rune(strings.Join(strings.Fields(string(body[:min(len(body), 4*longest)])), " "))
	if len(words) == 0 || words[0] == '<' {
		return ""
	}
	return string(words[:min(len(words), longest)])
}

// explained puts a sentence before that of a failure.
func explained(first message.Phrase, err error) error {
	if f, ok := errors.AsType[*Failure](err); ok {
		f.Phrase = message.Sentences{first, f.Phrase}
	}
	return err
}
