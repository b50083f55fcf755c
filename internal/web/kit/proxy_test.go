package kit

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

func TestWhereARequestCameFromAndWentTo(t *testing.T) {
	t.Parallel()
	const base, proxy, stranger = "https://tutor.example.org", "10.0.0.1:1", "192.0.2.9:1"
	for _, c := range []struct{ base, peer, headers, want string }{
		{"", stranger, "", "http://example.com 192.0.2.9"},
		{"", stranger, "X-Forwarded-For: 192.0.2.1|X-Forwarded-Host: other.example", "http://example.com 192.0.2.9"},
		{"", "[2001:db8::5]:1", "X-Forwarded-Proto: HTTPS, http", "https://example.com 2001:db8::/64"},
		{"", proxy, "", "http://example.com 10.0.0.1"},
		{"", proxy, "X-Forwarded-For: 192.0.2.1|X-Forwarded-Host: other.example", "http://other.example 192.0.2.1"},
		{"", proxy, "X-Forwarded-For: 192.0.2.66, 192.0.2.1:443, 10.0.0.2", "http://example.com 192.0.2.1"},
		{"", proxy, "X-Forwarded-For: 192.0.2.66|X-Forwarded-For: 192.0.2.1", "http://example.com 192.0.2.1"},
		{"", proxy, "X-Forwarded-For: 192.0.2.66, unknown", "http://example.com 10.0.0.1"},
		{"", "[::ffff:10.0.0.1]:1", "X-Forwarded-For: [2001:db8::5]", "http://example.com 2001:db8::/64"},
		{base, proxy, "X-Forwarded-Proto: http|X-Forwarded-Host: other.example", base + " 10.0.0.1"},
		{base, proxy, "Origin: " + base, base + " 10.0.0.1"},
	} {
		config := Config{Log: slog.New(slog.DiscardHandler), BaseURL: c.base, Proxies: Proxies{netip.MustParsePrefix("10.0.0.0/8")}}
		router, err := NewRouter(config, []Route{{Pattern: "POST /here", Access: Anyone, Handle: func(w http.ResponseWriter, r *http.Request) error {
			_, err := fmt.Fprint(w, Origin(r.Context()), " ", Address(r.Context()))
			return err
		}}})
		if err != nil {
			t.Fatal(err)
		}
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/here?lang=en", nil)
		r.RemoteAddr = c.peer
		for header := range strings.SplitSeq(c.headers, "|") {
			name, value, _ := strings.Cut(header, ": ")
			r.Header.Add(name, value)
		}
		router.ServeHTTP(w, r)
		if secure := w.Result().Cookies()[0].Secure; w.Body.String() != c.want || secure != strings.HasPrefix(c.want, "https") {
			t.Errorf("%+v: got %q, and a cookie with Secure %v", c, w.Body, secure)
		}
	}
}
