package platform_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func (w *world) publishedKeys() []map[string]string {
	var set struct{ Keys []map[string]string }
	w.ok(json.Unmarshal([]byte(must(ltitest.NewBrowser().Go(w.url+"/lti/jwks.json", nil)).Body), &set))
	return set.Keys
}

func TestKeysNeedNoSettingUpAndCanBeRotated(t *testing.T) {
	t.Parallel()
	w := unregistered(t, storetest.Open(t), ltitest.Canvas, true)
	keys := w.publishedKeys()
	if len(keys) != 1 || len(keys[0]) != 6 || keys[0]["alg"] != "RS256" || keys[0]["use"] != "sig" || keys[0]["kid"] != w.publishedKeys()[0]["kid"] {
		t.Fatalf("published %v", keys)
	}
	w.client = w.install()
	root := w.administrator()
	wantSaid(t, root.do(http.StatusOK, "/admin/platforms/keys", ""), "platform.key-next")
	if w.link("before"); len(w.publishedKeys()) != 2 {
		t.Errorf("after rotating, published %v", w.publishedKeys())
	}
	root.do(http.StatusOK, "/admin/platforms/keys", "at_once=on")
	if w.link("after"); len(w.publishedKeys()) != 1 || w.publishedKeys()[0]["kid"] == keys[0]["kid"] {
		t.Errorf("after replacing, published %v", w.publishedKeys())
	}
}

func (v visitor) invite() string {
	return regexp.MustCompile(`http://[^<]*/lti/register/\w+`).FindString(v.do(http.StatusOK, "/admin/platforms/invitations", "").Body)
}

func register(address string) *ltitest.Page {
	b := ltitest.NewBrowser()
	page := must(b.Go(address, nil))
	if page.Status != http.StatusOK {
		return page
	}
	return must(b.Submit(page, nil))
}

func TestDynamicRegistration(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := unregistered(t, storetest.Open(t), profile, true)
		invitation := w.administrator().invite()
		wantSaid(t, register(invitation), "platform.paste-link")
		stranger := url.Values{"openid_configuration": {w.platform.URL + "/lms/openid-configuration"}}
		wantSaid(t, must(ltitest.NewBrowser().Go(w.url+"/lti/register/GUESS", stranger)), "lti.invitation-gone")
		if w.platform.Requests("openid-configuration") > 0 {
			t.Error("a stranger made the tool fetch an address")
		}
		if profile == ltitest.OpenEdX {
			if page := register(w.platform.Invite(invitation)); !strings.Contains(page.Body, "404") {
				t.Errorf("it does not say what the platform answered: %s", page)
			}
			return
		}
		wantSaid(t, register(strings.Replace(w.platform.Invite(invitation), "localhost", "127.0.0.1", 1)), "lti.foreign-issuer")
		wantSaid(t, register(w.platform.Invite(invitation)), "platform.connected")
		wantSaid(t, register(w.platform.Invite(invitation)), "lti.invitation-gone")

		w.client = w.platform.Client(must(w.db.Platforms(t.Context()))[0].ClientID)
		link := w.link("physics")
		w.launch(link, ada).solve(solution...)
		w.wantGrade(link, ada, 1)
		elsewhere := must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada, Tamper: set(ltitest.LTI+"deployment_id", "new")}))
		if admitted := elsewhere.Session() != ""; admitted != (profile == ltitest.Canvas) {
			t.Errorf("a new deployment was admitted: %v", admitted)
		}
	})
}

func TestWithoutTheFlagALoopbackPlatformIsNeverCalled(t *testing.T) {
	t.Parallel()
	w := unregistered(t, storetest.Open(t), ltitest.Moodle, false)
	address := w.platform.Invite(w.administrator().invite())
	wantSaid(t, register(address), "lti.plain-http")
	wantSaid(t, register(strings.Replace(address, "http%3A", "https%3A", 1)), "lti.private-address")
	wantSaid(t, must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: w.install().NewLink("physics", "1"), User: ada})), "lti.plain-http")
	if n := w.platform.Requests("openid-configuration") + w.platform.Requests("keys"); n > 0 {
		t.Errorf("it was called %d times", n)
	}
}

func TestRegistrationByHand(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w := unregistered(t, db, ltitest.OpenEdX, true)
		root := w.administrator()
		w.client = w.platform.Install(w.url)
		page := root.do(http.StatusOK, "/admin/platforms")
		for _, want := range []string{w.client.LoginURL, w.client.LaunchURL, w.client.KeysURL, "BEGIN PUBLIC KEY", w.publishedKeys()[0]["n"]} {
			if !strings.Contains(page.Body, want) {
				t.Errorf("the page lacks %s", want)
			}
		}
		r := w.client.Registration()
		form := url.Values{
			"issuer": {" " + r.Issuer + "\n"}, "client_id": {r.ClientID + "\u00a0"}, "deployments": {"5,1 ,"},
			"authorization_endpoint": {r.AuthURL}, "token_endpoint": {r.TokenURL}, "jwks_uri": {"keys"},
		}
		page = root.do(http.StatusUnprocessableEntity, "/admin/platforms/new", form.Encode())
		if wantSaid(t, page, "lti.not-a-url"); !strings.Contains(page.Body, r.TokenURL) {
			t.Error("what was typed is lost")
		}
		form.Set("jwks_uri", r.KeysURL)
		root.do(http.StatusOK, "/admin/platforms/new", form.Encode())
		wantSaid(t, root.do(http.StatusUnprocessableEntity, "/admin/platforms/new", form.Encode()), "lti.registered-already")

		link := w.link("physics")
		pupil := w.launch(link, ada)
		pupil.solve(solution...)
		w.wantGrade(link, ada, 1)

		path := "/admin/platforms/" + string(must(db.Platforms(t.Context()))[0].ID)
		form.Set("deployments", "5")
		root.do(http.StatusOK, path, form.Encode())
		wantSaid(t, must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada})), "lti.bad-deployment")
		root.do(http.StatusOK, path+"/remove", "")
		wantSaid(t, must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada})), "lti.unknown-platform")
		pupil.do(http.StatusUnauthorized, pupil.path)
		root.do(http.StatusOK, pupil.path+"/report")
	})
}
