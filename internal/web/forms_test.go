package web_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// filledIn has what to send where the table of rules sends a form that is refused, or creates nothing.
var filledIn = map[string]struct {
	who  caller
	send string
}{
	"POST /setup/{token}":                   {visitor, "name=Ada&login=ada&password=long+enough"},
	"POST /classes/{class}/assignments/new": {teacher, "title=More&pick=bank:spare"},
	"POST /library/new":                     {teacher, "do=save"},
	"POST /admin/platforms/new":             {administrator, "issuer=https://lms.example&client_id=1&authorization_endpoint=https://lms.example/a&token_endpoint=https://lms.example/t&jwks_uri=https://lms.example/k"},
}

// Every form is sent twice at once, as by a double click, and then again, as by a reload.
func TestEveryFormIsCarriedOutOnce(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	w := newWorld(t)
	count := func(changed []string) map[string]int { // by table
		counts := map[string]int{}
		for _, row := range changed {
			counts[strings.Fields(row)[0]]++
		}
		return counts
	}
	for pattern, rule := range rules {
		who := rule.may & -rule.may // the first who may
		form, special := filledIn[pattern]
		if special {
			who, rule.send, rule.gets = form.who, form.send, 0
		}
		if !strings.HasPrefix(pattern, "POST ") || strings.HasPrefix(pattern, "POST /api/") || who == 0 || rule.gets != 0 {
			continue
		}
		send := rule.send + "&" + kit.FormKey + "=1"
		if who == visitor && !special && !strings.Contains(pattern, "/join/") {
			who = guest // a browser has the cookie that makes it one before it posts
		}
		alone := w.call(t, who, pattern, send, w.ids)
		if alone.status >= http.StatusBadRequest || special && len(alone.changed) < 2 {
			t.Errorf("%s: got %d and changed %q: %s", pattern, alone.status, alone.changed, alone.reason())
		}
		var (
			clicks  sync.WaitGroup
			answers [3]*httptest.ResponseRecorder
		)
		for i := range 2 {
			clicks.Go(func() { answers[i] = w.send(t, who, pattern, send, w.ids) })
		}
		clicks.Wait()
		answers[2] = w.send(t, who, pattern, send, w.ids)
		if got, want := count(w.tables.undo(t)), count(alone.changed); !maps.Equal(got, want) {
			t.Errorf("%s: sent thrice it changed %v, and once %v", pattern, got, want)
		}
		// A form that ends its sender's session leaves nobody to answer.
		served := slices.DeleteFunc(answers[:], func(a *httptest.ResponseRecorder) bool { return a.Code == http.StatusUnauthorized })
		for _, a := range served {
			if first := served[0]; a.Code != alone.status || a.Body.String() != first.Body.String() || !reflect.DeepEqual(a.Header(), first.Header()) {
				t.Errorf("%s: answered %d %v, and also %d %v", pattern, first.Code, first.Header(), a.Code, a.Header())
			}
		}
	}
}

func TestEveryFormHasAKey(t *testing.T) {
	t.Parallel()
	w, forms := newWorld(t), 0
	for pattern, rule := range rules {
		if strings.HasPrefix(pattern, "GET ") && rule.may != 0 {
			page := w.call(t, rule.may&-rule.may, pattern, rule.send, w.ids).body
			posts, keys := strings.Count(strings.ToLower(page), ` method="post"`), strings.Count(page, `name="`+kit.FormKey+`"`)
			if forms += posts; posts != keys {
				t.Errorf("%s has %d forms and %d keys", pattern, posts, keys)
			}
		}
	}
	if forms == 0 {
		t.Error("no form was found")
	}
}

func TestANewPasswordIsNotKeptInTheClear(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	got := w.call(t, teacher, "POST /classes/{class}/students/{user}/password", kit.FormKey+"=1", w.ids)
	i := slices.IndexFunc(got.changed, func(row string) bool { return strings.HasPrefix(row, "receipts ") })
	if i < 0 || strings.Contains(got.changed[i], "Status") || !strings.Contains(got.body, studentName) {
		t.Errorf("stored %q", got.changed)
	}
}
