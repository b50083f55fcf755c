package platform_test

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

type tamper = func(*ltitest.Token)

func set[T any](claim string, value T) tamper {
	return func(t *ltitest.Token) { t.Claims[claim] = value }
}

func drop(claims ...string) tamper {
	return func(t *ltitest.Token) {
		for _, claim := range claims {
			delete(t.Claims, claim)
		}
	}
}

func dated(claim string, d time.Duration) tamper {
	return func(t *ltitest.Token) { t.Claims[claim] = time.Now().Add(d).Unix() }
}

func TestFaultyLaunchesAreRefused(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		link, other := w.link("physics"), w.install()
		var spent ltitest.Token
		w.arrived(must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: teacher, Tamper: func(t *ltitest.Token) { spent = *t }})))
		for name, c := range map[string]struct {
			tamper tamper
			want   string
		}{
			"a stranger's signature": {func(t *ltitest.Token) { t.Key.Key = ltitest.StrangersKey() }, "lti.bad-signature"},
			"an unknown key":         {func(t *ltitest.Token) { t.Key = jose.JSONWebKey{Key: ltitest.StrangersKey(), KeyID: "?"} }, "lti.bad-signature"},
			"alg none":               {func(t *ltitest.Token) { t.Algorithm = "none" }, "lti.bad-token"},
			"alg HS256":              {func(t *ltitest.Token) { t.Algorithm, t.Key.Key = jose.HS256, must(t.Key.Public().MarshalJSON()) }, "lti.bad-token"},
			"another iss":            {set("iss", w.platform.Issuer+"/"), "lti.bad-issuer"},
			"no iss":                 {drop("iss"), "lti.bad-issuer"},
			"another client's aud":   {set("aud", other.ID), "lti.bad-audience"},
			"a second aud":           {set("aud", []string{w.client.ID, other.ID}), "lti.bad-audience"},
			"no aud":                 {drop("aud"), "lti.bad-audience"},
			"another azp":            {set("azp", other.ID), "lti.bad-party"},
			"no exp":                 {drop("exp"), "lti.expired"},
			"a past exp":             {dated("exp", -2*time.Minute), "lti.expired"},
			"no iat":                 {drop("iat"), "lti.early"},
			"a future iat":           {dated("iat", 5*time.Minute), "lti.early"},
			"a future nbf":           {dated("nbf", 5*time.Minute), "lti.early"},
			"a wrong nonce":          {set("nonce", "wrong"), "lti.bad-nonce"},
			"no nonce":               {drop("nonce"), "lti.bad-nonce"},
			"a replayed nonce":       {set("nonce", spent.Claims["nonce"]), "lti.bad-nonce"},
			"a wrong state":          {func(t *ltitest.Token) { t.State = "wrong" }, "lti.bad-state"},
			"no state":               {func(t *ltitest.Token) { t.State = "" }, "lti.bad-state"},
			"a replayed state":       {func(t *ltitest.Token) { t.State = spent.State }, "lti.bad-state"},
			"another deployment":     {set(ltitest.LTI+"deployment_id", "99"), "lti.bad-deployment"},
			"no deployment":          {drop(ltitest.LTI + "deployment_id"), "lti.bad-deployment"},
			"another version":        {set(ltitest.LTI+"version", "1.1"), "lti.bad-version"},
			"another message type":   {set(ltitest.LTI+"message_type", "LtiSubmissionReviewRequest"), "lti.bad-message"},
			"no link":                {drop(ltitest.LTI + "resource_link"), "lti.bad-message"},
			"a foreign target":       {set(ltitest.LTI+"target_link_uri", "https://example.org/lti/launch"), "lti.foreign-target"},
			"a lookalike target":     {set(ltitest.LTI+"target_link_uri", w.url+"@example.org/"), "lti.foreign-target"},
			"no target":              {drop(ltitest.LTI + "target_link_uri"), "lti.foreign-target"},
		} {
			t.Run(name, func(t *testing.T) {
				page := must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada, Tamper: c.tamper}))
				if wantSaid(t, page, c.want); page.Status != http.StatusForbidden || page.Session() != "" {
					t.Errorf("status %d, session %q", page.Status, page.Session())
				}
			})
		}
		if _, err := w.db.UserBySubject(t.Context(), store.PlatformID(w.client.ID), ada.ID); err == nil {
			t.Error("a faulty launch made an account")
		}
	})
}

func TestOddLaunchesAreAccepted(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		link := w.link("physics")
		w.platform.RotateKey()
		for name, change := range map[string]tamper{
			"a rotated key":       nil,
			"aud as an array":     set("aud", []string{w.client.ID}),
			"no name":             drop("name"),
			"no custom":           drop(ltitest.LTI + "custom"),
			"custom as PHP's []":  set(ltitest.LTI+"custom", []string{}),
			"no context":          drop(ltitest.LTI + "context"),
			"no grade services":   drop(ltitest.AGS + "claim/endpoint"),
			"a bare role":         set(ltitest.LTI+"roles", []string{"Learner"}),
			"a clock a bit ahead": dated("iat", 30*time.Second),
			"a name like no name": set("name", "<b>\x00\n"+strings.Repeat("я", 500)),
		} {
			t.Run(name, func(t *testing.T) {
				page := must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ltitest.Learner(name), Tamper: change}))
				if page.Session() == "" || !strings.HasPrefix(page.Path(), "/assignments/") || w.arrived(page).user.Name == "" {
					t.Errorf("got %s", page)
				}
			})
		}
	})
}

func TestUnknownKeysAreNotFetchedOverAndOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.client.NewLink("physics", "1")
	const launches = 20
	for range launches {
		must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ada, Tamper: func(t *ltitest.Token) { t.Key.KeyID = "?" }}))
	}
	if n := w.platform.Requests("keys"); n > launches/2 {
		t.Errorf("%d fetches", n)
	}
}

// halfway goes through a login as far as the platform's answer, which it does not deliver.
func (w *world) halfway(b *ltitest.Browser, l ltitest.Launch) url.Values {
	page := must(b.Fetch(strings.Replace(l.URL(), "/course/", "/start/", 1), nil))
	for {
		action, fields := page.Form()
		switch next := page.Header.Get("Location"); {
		case fields.Has("id_token"):
			return fields
		case next != "":
			action, fields = must(page.URL.Parse(next)).String(), nil
		case page.Attribute("data-proof") != "":
			fields = w.authorise(b, page)
			fields.Set("proof", page.Attribute("data-proof"))
			return fields
		}
		page = must(b.Fetch(action, fields))
	}
}

func (*world) authorise(b *ltitest.Browser, page *ltitest.Page) url.Values {
	_, page.Body, _ = strings.Cut(page.Body, `id="onward"`)
	_, fields := must(b.Fetch(page.Attribute("href"), nil)).Form()
	return fields
}

func TestALaunchWorksOnlyInTheBrowserThatBeganIt(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		launch := ltitest.Launch{Link: w.link("physics"), User: ada}
		own, other := ltitest.NewBrowser(), ltitest.NewBrowser()
		first, second := w.halfway(own, launch), w.halfway(own, launch) // two tabs
		w.halfway(other, launch)
		for _, path := range []string{"/lti/launch", "/lti/proof"} {
			if page := must(other.Go(w.url+path, first)); page.Session() != "" {
				t.Errorf("%s let another browser in", path)
			}
		}
		w.arrived(must(own.Go(w.url+"/lti/launch", second)))
		w.arrived(must(own.Go(w.url+"/lti/launch", first)))
		wantSaid(t, must(own.Go(w.url+"/lti/launch", first)), "lti.bad-state")
	})
}

func TestAStoredProofCountsOnlyFromOurOwnPageAndOnlyOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w, b := worldOn(t, db, ltitest.Canvas), ltitest.NewBrowser()
		b.NoCookies = true
		answer := w.halfway(b, ltitest.Launch{Link: w.link("physics"), User: ada})
		b.Header.Set("Sec-Fetch-Site", "cross-site")
		for _, path := range []string{"/lti/launch", "/lti/proof"} {
			if page := must(b.Go(w.url+path, answer)); page.Session() != "" {
				t.Errorf("%s took a proof from another site", path)
			}
		}
		sessions := make(chan string, 6)
		for range cap(sessions) {
			go func() { sessions <- must(ltitest.NewBrowser().Go(w.url+"/lti/proof", answer)).Session() }()
		}
		opened := 0
		for range cap(sessions) {
			if <-sessions != "" {
				opened++
			}
		}
		if opened != 1 {
			t.Errorf("%d sessions were opened", opened)
		}
	})
}

func TestLoginsThatGoNowhereSayWhy(t *testing.T) {
	t.Parallel()
	w, b := newWorld(t, ltitest.Moodle), ltitest.NewBrowser()
	login := w.url + "/lti/login?login_hint=1&iss=" + url.QueryEscape(w.platform.Issuer)
	if page := must(b.Go(login, nil)); !strings.HasPrefix(page.URL.String(), w.platform.URL+"/auth") {
		t.Errorf("an issuer's only client was not found: %s", page)
	}
	w.install()
	wantSaid(t, must(b.Go(login, nil)), "lti.unknown-platform")
	wantSaid(t, must(b.Go(login+"&client_id=nobody", nil)), "lti.unknown-platform")
	wantSaid(t, must(b.Go(w.url+"/lti/login", nil)), "lti.bad-login")
	link := w.client.NewLink("physics", "1")
	wantSaid(t, must(b.Launch(ltitest.Launch{Link: link, User: ada, Error: "login_required"})), "lti.platform-error")
	wantSaid(t, must(b.Launch(ltitest.Launch{Link: link, User: ada})), "lti.not-ready")
	wantSaid(t, must(b.Launch(ltitest.Launch{Link: link, User: ada, Pick: true})), "lti.teachers-pick")
	script := set(ltitest.DL+"deep_linking_settings", map[string]string{"deep_link_return_url": "javascript:alert(1)"})
	wantSaid(t, must(b.Launch(ltitest.Launch{Link: link, User: teacher, Pick: true, Tamper: script})), "lti.bad-message")
}

func TestAWholeClassArrivesAtOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		w := worldOn(t, db, ltitest.Moodle)
		link := w.link("last year").Copy("this year", "2")
		var (
			class sync.WaitGroup
			pages [12]*ltitest.Page
		)
		for i := range pages { // each of them twice
			class.Go(func() {
				pages[i] = must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: link, User: ltitest.Learner(fmt.Sprint("s", i/2))}))
			})
		}
		class.Wait()
		id := w.arrived(pages[0]).assignment().Class
		for _, page := range pages {
			if w.arrived(page).path != pages[0].Path() {
				t.Error("they were sent to different assignments")
			}
		}
		if students, set := must(db.Members(t.Context(), id, store.Student)), must(db.Assignments(t.Context(), id)); len(students) != len(pages)/2 || len(set) != 1 {
			t.Errorf("%d students and %d assignments", len(students), len(set))
		}
	})
}

func TestNamesHoldWithinOneRegistration(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.OpenEdX)
	link := w.link("physics")
	first := w.launch(link, ada)
	if again := w.launch(link, ltitest.User{ID: ada.ID, Name: "Ada King", Roles: ada.Roles}); again.user.ID != first.user.ID || again.user.Name != "Ada King" {
		t.Errorf("she came back as %+v", again.user)
	}
	selection := must(w.db.LinkOf(t.Context(), first.assignment().ID)).Selection

	w.client = w.install() // the same issuer, course, link and users
	borrowed := ltitest.Launch{Link: w.client.NewLink("physics", "1"), User: ada, Tamper: set(ltitest.LTI+"custom", map[string]string{"selection": selection})}
	wantSaid(t, must(ltitest.NewBrowser().Launch(borrowed)), "lti.not-ready")
	twin := w.link("physics")
	if second := w.launch(twin, ada); second.user.ID == first.user.ID || second.classPath() == first.classPath() {
		t.Error("two registrations share a user or a class")
	}
	w.launch(twin, teacher).do(http.StatusNotFound, first.path)
}

func TestAnInstructorHasNoPowerOutsideTheCourse(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Canvas)
	physics, chemistry := w.link("physics"), w.link("chemistry")
	pupil := w.launch(chemistry, ada)
	attempt := pupil.solve("d = 1 m")
	pupil.do(http.StatusOK, attempt, "dispute=1")
	dispute := must(w.db.StudentDisputes(t.Context(), pupil.assignment().ID, pupil.user.ID))[0]
	inPhysics, inChemistry := w.launch(physics, teacher), w.launch(chemistry, teacher)
	for _, path := range []string{
		pupil.classPath(), pupil.classPath() + "/grades.csv", pupil.classPath() + "/platform",
		pupil.path, pupil.path + "/edit", pupil.path + "/report", attempt + "/replay", "/disputes/" + string(dispute.ID),
	} {
		inChemistry.do(http.StatusOK, path)
		inPhysics.do(http.StatusNotFound, path)
	}
	physicist := w.launch(physics, ada)
	physicist.do(http.StatusOK, physicist.solve("d = 1 m"), "dispute=1")
	near := string(must(w.db.StudentDisputes(t.Context(), physicist.assignment().ID, physicist.user.ID))[0].ID)
	acceptFar := "decision=accepted&dispute=" + string(dispute.ID)
	inPhysics.do(http.StatusUnprocessableEntity, "/disputes/"+near, acceptFar)
	inPhysics.do(http.StatusOK, "/disputes/"+near, "decision=accepted&dispute="+near)
	inPhysics.do(http.StatusNotFound, "/disputes/"+near, acceptFar+"&dispute="+near)

	own := inChemistry.classPath()
	for _, path := range []string{"/admin/platforms", "/admin/users", "/account", own + "/settings", own + "/students/" + string(pupil.user.ID) + "/export"} {
		inChemistry.do(http.StatusForbidden, path)
	}
	for _, path := range []string{"/classes", "/account/tokens", own + "/code", own + "/teachers", own + "/import", own + "/students/" + string(pupil.user.ID) + "/erase"} {
		inChemistry.do(http.StatusForbidden, path, "name=Mine&time_zone=UTC")
	}

	w.launch(chemistry, ltitest.Learner(teacher.ID)).do(http.StatusForbidden, pupil.path+"/report")
	promoted := w.launch(chemistry, ltitest.Instructor(ada.ID))
	promoted.do(http.StatusOK, pupil.path+"/report")
	w.launch(chemistry, ada) // she has work here, so she is a student again
	promoted.do(http.StatusForbidden, pupil.path+"/report")
	w.write(func(ctx context.Context, tx *store.Tx) error {
		pupil.user.SuspendedAt = time.Now()
		return tx.UpdateUser(ctx, pupil.user)
	})
	wantSaid(t, must(ltitest.NewBrowser().Launch(ltitest.Launch{Link: chemistry, User: ada})), "lti.suspended")
}

func TestAVisitorOnlyPractises(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Canvas)
	link := w.link("physics")
	assignment := w.launch(link, ada).path
	for _, user := range []ltitest.User{{Roles: teacher.Roles}, {ID: "9"}, {ID: "9", Roles: []string{ltitest.Vocabulary + "membership#Mentor"}}} {
		v := w.launch(link, user)
		if v.do(http.StatusOK, "/problems/factor", "seed=0&text=x"); v.path != "/" || v.user.Role != store.Guest {
			t.Errorf("%+v came to %s as %s", user, v.path, v.user.Role)
		}
		v.do(http.StatusUnauthorized, assignment)
		w.wantGrade(link, user, noGrade)
	}
}
