package protocol

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

// These addresses are only classified; nothing dials them.
func TestIsPublic(t *testing.T) {
	t.Parallel()
	for want, addresses := range map[bool]string{
		true: `1.1.1.1 100.63.255.255 100.128.0.0 172.15.0.1 172.32.0.1 223.255.255.255 2606:4700::1 ::ffff:1.1.1.1 64:ff9b::101:101`,
		false: `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.8.8.8 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.1 192.0.2.1 192.168.1.1
			198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1
			64:ff9b::a00:1 64:ff9b:1::1 2001::1 2001:db8::1 2002:a00:1:: fc00::1 fd00::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if isPublic(netip.MustParseAddr(address)) != want {
				t.Errorf("isPublic(%s) is not %v", address, want)
			}
		}
	}
}

func TestCheckURL(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		"https://lms.example.org/a?b": "", "HTTPS://LMS.example.org": "", "http://lms.example.org": "lti.plain-http",
		"": "lti.not-a-url", "lms.example.org": "lti.not-a-url", "https://": "lti.not-a-url", "javascript:alert(1)": "lti.not-a-url",
		"ftp://lms.example.org": "lti.not-a-url", "https://user@lms.example.org": "lti.not-a-url",
	} {
		if got, _ := NewClient(nil, false).CheckURL(address).(message.Message); got.ID != want {
			t.Errorf("%q: got %q, want %q", address, got.ID, want)
		}
	}
}

func TestRequestsAreGuarded(t *testing.T) {
	t.Parallel()
	var reached atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch reached.Add(1); r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/", http.StatusFound)
		case "/endless":
			_ = json.NewEncoder(w).Encode(strings.Repeat("a", longestReply))
		}
	}))
	defer server.Close()
	secure := strings.Replace(server.URL, "http:", "https:", 1)
	for _, c := range []struct {
		url, want    string
		allowPrivate bool
		requests     int32
	}{
		{url: server.URL, want: "must begin with https"},
		{url: secure + "?secret", want: "address is private"},
		{url: strings.Replace(secure, "127.0.0.1", "localhost", 1), want: "address is private"},
		{url: server.URL + "/moved?secret", want: "302", allowPrivate: true, requests: 1},
		{url: server.URL + "/endless", want: "cannot read", allowPrivate: true, requests: 1},
	} {
		err := NewClient(nil, c.allowPrivate).call(t.Context(), request{url: c.url}, new(string))
		if n := reached.Swap(0); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "secret") || n != c.requests {
			t.Errorf("%s: got %v after %d requests", c.url, err, n)
		}
	}
}

func TestLiesUnder(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]bool{
		"https://example.org/lms/config?x": true, "https://EXAMPLE.org:443/lms/config": true,
		"https://example.org/lms2/config": false, "https://example.org/lms/../config": false,
		"http://example.org/lms/config": false, "https://example.org.example.com/lms/config": false,
	} {
		if liesUnder(address, "https://example.org/lms") != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}

func TestRole(t *testing.T) {
	t.Parallel()
	for roles, want := range map[string]Role{
		"":                             Visitor,
		"~membership#Mentor":           Visitor,
		"~membership#Learner":          Learner,
		"Learner":                      Learner,
		"Instructor":                   Instructor,
		"~membership#Administrator":    Instructor,
		"~membership#Instructor":       Instructor,
		"~membership#InstructorNot":    Visitor,
		"~system/person#Administrator": Visitor,
		"~membership#ContentDeveloper ~membership#Learner":             Instructor,
		"~institution/person#Instructor ~membership#Learner":           Learner,
		"~membership/Instructor#TeachingAssistant ~membership#Learner": Learner,
	} {
		l := Launch{Roles: strings.Fields(strings.ReplaceAll(roles, "~", "http://purl.imsglobal.org/vocab/lis/v2/"))}
		if l.Role() != Visitor {
			t.Errorf("%q: someone anonymous has a role", roles)
		}
		if l.Subject = "7"; l.Role() != want {
			t.Errorf("%q: got %v, want %v", roles, l.Role(), want)
		}
	}
}
