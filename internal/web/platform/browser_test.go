package platform_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/school/lti/ltitest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// A course is a tab on the platform's site, whose methods reach into the frames that fill it.
type course struct {
	*browsertest.Tab
	t *testing.T
}

// open starts a browser that blocks third-party cookies, and fails the test if one gets through.
func (w *world) open(device browsertest.Device, partitioned bool) course {
	var framed atomic.Bool
	w.mu.Lock()
	w.watch = func(out http.ResponseWriter, r *http.Request) http.ResponseWriter {
		if r.Header.Get("Sec-Fetch-Dest") != "iframe" {
			return out
		}
		if framed.Store(true); len(r.CookiesNamed("third-party")) > 0 {
			w.t.Error("the browser lets third-party cookies through")
		}
		http.SetCookie(out, &http.Cookie{Name: "third-party", Value: "1", Path: "/", Secure: true, SameSite: http.SameSiteNoneMode})
		if partitioned {
			return out
		}
		return cookieless{out}
	}
	w.mu.Unlock()
	c := course{browser.Open(w.t, device), w.t}
	c.Allow(w.url)
	c.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		// Some versions of the browser demand the last two, which cdproto lacks.
		_, err := chromedp.Call(ctx, cdp.Command[map[string]bool, cdp.Empty]{Method: network.CommandSetCookieControls}, map[string]bool{
			"enableThirdPartyCookieRestriction": true, "disableThirdPartyCookieMetadata": true, "disableThirdPartyCookieHeuristics": true,
		})
		return err
	}))
	w.t.Cleanup(func() {
		if !framed.Load() {
			w.t.Error("the tool was never in a frame")
		}
	})
	return c
}

// cookieless stands for a browser, such as an older Safari, that drops even partitioned cookies in a frame.
type cookieless struct{ http.ResponseWriter }

func (c cookieless) WriteHeader(status int) {
	c.Header().Del("Set-Cookie")
	c.ResponseWriter.WriteHeader(status)
}

// inFrame returns the string that an expression gives in the innermost frame, once it is not empty.
func (c course) inFrame(expression string) (value string) {
	c.t.Helper()
	c.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for ctx.Err() == nil {
			if value = evaluateInFrame(ctx, `document.readyState === "complete" && !frameElement?.matches(".loading") && `+expression); value != "" {
				return nil
			}
			time.Sleep(50 * time.Millisecond)
		}
		return fmt.Errorf("waited in vain for %s in: %s", expression, evaluateInFrame(context.WithoutCancel(ctx), "document.body.innerText"))
	}))
	return value
}

// evaluateInFrame returns "" for any failure, since the frame may be between pages.
func evaluateInFrame(ctx context.Context, expression string) string {
	tree, err := chromedp.Call(ctx, page.GetFrameTree, cdp.Empty{})
	if err != nil {
		return ""
	}
	frame := tree.FrameTree
	for len(frame.ChildFrames) > 0 {
		frame = frame.ChildFrames[len(frame.ChildFrames)-1]
	}
	world, err := chromedp.Call(ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame.Frame.ID, WorldName: "test"})
	if err != nil {
		return ""
	}
	value, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("("+expression+`) || ""`, func(p *runtime.EvaluateParams) { p.ContextID = world.ExecutionContextID }))
	return value
}

func (c course) see(selector, text string) {
	c.t.Helper()
	c.inFrame(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q)) && "yes"`, selector, text))
}

// press clicks with the mouse. Each frame fills the one around it, so they share coordinates.
func (c course) press(selector string) {
	c.t.Helper()
	c.see(selector, "")
	var x, y float64
	must(fmt.Sscan(c.inFrame(fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "center"});
		const box = e.getClientRects()[0];
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
	})(document.querySelector(%q))`, selector)), &x, &y))
	c.Do(chromedp.MouseClickXY(x, y))
}

func (c course) solve() {
	c.t.Helper()
	c.press(`a[href$="/problems/trip"]`)
	c.press("#line")
	for _, line := range solution {
		c.Type(line + kb.Enter)
	}
	c.see("#result .score", "100%")
}

func TestFromDeepLinkToGradebookInAFrame(t *testing.T) {
	t.Parallel()
	ltitest.Each(t, func(t *testing.T, profile ltitest.Profile) {
		w := newWorld(t, profile)
		link, byStorage := w.client.NewLink("physics", "1"), profile == ltitest.Canvas
		c := w.open(browsertest.Desktop, !byStorage)
		c.Visit(ltitest.Launch{Link: link, User: teacher, Pick: true}.URL())
		c.press("#filter")
		c.Type("BRAK")
		c.press(".offer:not([hidden]) input")
		c.see("#count", "1")
		c.press("#add")
		c.see("#picked", "1 picked")

		c.Visit(ltitest.Launch{Link: link, User: ada}.URL())
		c.solve()
		c.Screenshot("solved")
		if stored := browsertest.Eval[int](c.Tab, "window.stored ?? 0"); (stored == 2) != byStorage {
			t.Errorf("the platform's storage was used %d times", stored)
		}
		w.wantGrade(link, ada, 1)
	})
}

func TestATeacherWorksInsideTheFrame(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.link("physics")
	attempt := w.launch(link, ada).solve(solution...)
	w.platform.Break(ltitest.Faults{ScoreStatus: http.StatusNotFound})
	w.wantGrade(link, ada, noGrade)
	w.platform.Break(ltitest.Faults{})

	c := w.open(browsertest.Desktop, true)
	c.Visit(ltitest.Launch{Link: link, User: teacher}.URL())
	c.press("#edit")
	c.press("#title")
	c.Type(kb.End + "b" + kb.Enter)
	c.see("h1", "Week 1b")
	c.Screenshot("assignment")
	c.press("#report")
	c.press(`a[href^="` + attempt + `/replay"]`)
	c.see("#timeline", "")
	c.inFrame(`(parent.history.back(), "done")`)
	c.see("#export-csv", "")
	c.press(`.masthead a[href$="/platform"]`)
	c.press("#retry")
	c.see("#failed", "0")
	w.wantGrade(link, ada, 1)
	c.press("#language-ru")
	c.see("h1", "Передача оценок")
}

func TestAFormOutlivesItsLaunch(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	link := w.link("physics")
	master, device := w.launch(link, teacher), browsertest.Phone
	device.Language = "ru"
	c := w.open(device, true)
	c.Expect("401")
	c.Visit(ltitest.Launch{Link: link, User: teacher}.URL())
	c.press("#edit")
	c.press("#title")
	w.write(func(ctx context.Context, tx *store.Tx) error {
		return tx.RevokeSessions(ctx, master.user.ID, time.Now())
	})
	c.Type(kb.End + "b" + kb.Enter)
	c.see("#ended", "")
	c.Visit(ltitest.Launch{Link: link, User: teacher}.URL())
	c.see("h1", "Week 1")
	c.Screenshot("held")
	c.inFrame(`parent.document.querySelector("#resume").checkVisibility() && (parent.document.querySelector("#resume").click(), "done")`)
	c.see("h1", "Week 1b")
}

func TestTheEditorShowsPicturesInsideTheFrame(t *testing.T) {
	t.Parallel()
	w := newWorld(t, ltitest.Moodle)
	c := w.open(browsertest.Desktop, true)
	c.Visit(ltitest.Launch{Link: w.link("physics"), User: teacher}.URL())
	c.press(`#problems a[href^="/library/"]`)
	c.see("#picture", "")
	c.inFrame(`(chosen => {
		chosen.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><circle cx="45" cy="20" r="18"/></svg>'], "wheel.svg"));
		const input = document.querySelector("#picture");
		input.files = chosen.files;
		input.dispatchEvent(new Event("change", {bubbles: true}));
		return "sent";
	})(new DataTransfer)`)
	wantWidths := func(want string) {
		t.Helper()
		got := c.inFrame(fmt.Sprintf(`(all => all.length === %d && all.every(e => e.complete) && all.map(e => e.naturalWidth).join(" "))
			([...document.querySelectorAll("main img")])`, len(strings.Fields(want))))
		if got != want {
			t.Fatalf("the pictures are %s wide, want %s", got, want)
		}
	}
	c.see("#picture-alt-en:focus", "")
	c.Type("A wheel")
	wantWidths("90 90")
	c.press("[value=save]")
	c.see("#news", "Saved")
	c.press(`.masthead a[href="/library"]`)
	c.press(`a[id^="problem-"]`)
	wantWidths("90 90")
	c.Screenshot("editor")
}

func TestWithNoProofInTheFrameANewWindowWorks(t *testing.T) {
	t.Parallel()
	for _, profile := range []ltitest.Profile{ltitest.Moodle, ltitest.Canvas} {
		t.Run(string(profile), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, profile)
			link := w.link("physics")
			c := w.open(browsertest.Phone, false)
			c.Visit(ltitest.Launch{Link: link, User: ada, SilentStorage: true}.URL())
			c.see("#relaunch", "new window")
			c.Screenshot("relaunch")
			c.Visit(c.inFrame(`document.querySelector("#relaunch a[target=_blank]").href`))
			c.solve()
			w.wantGrade(link, ada, 1)

			c.Reload()
			c.see("#result .score", "100%")
			c.Screenshot("reloaded")
			pupil := w.launch(link, ada).user
			w.write(func(ctx context.Context, tx *store.Tx) error { return tx.RevokeSessions(ctx, pupil.ID, time.Now()) })
			c.Expect("401")
			c.press(".back")
			c.Wait("#ended")
			c.Audit("ended")
		})
	}
}

func TestPagesAreAccessible(t *testing.T) {
	t.Parallel()
	russian := browsertest.Phone
	russian.Language = "ru"
	for name, device := range map[string]browsertest.Device{"desktop": browsertest.Desktop, "phone": russian} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, ltitest.Canvas)
			link, root := w.link("physics"), w.administrator()
			pupil := w.launch(link, ada)
			pupil.solve(solution...)
			w.platform.Break(ltitest.Faults{ScoreStatus: http.StatusUnprocessableEntity})
			w.wantGrade(link, ada, noGrade)

			tab := browser.Open(t, device)
			tab.Allow(w.url)
			tab.Visit(w.platform.URL + "/storage")
			browsertest.Eval[string](tab, fmt.Sprintf("location = %q", strings.Replace(ltitest.Launch{Link: link, User: teacher, Pick: true}.URL(), "/course/", "/start/", 1)))
			tab.Click("[value=factor]")
			tab.Audit("picker")
			tab.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
				_, err := chromedp.Call(ctx, network.SetCookie, network.SetCookieParams{Name: kit.SessionCookie, Value: string(root.token), URL: w.url})
				return err
			}))
			tab.Visit(w.url + pupil.classPath() + "/platform")
			tab.Click("#resend summary")
			tab.Click("#pass-marks summary")
			tab.Audit("grades")
			tab.Visit(w.url + "/admin/platforms/" + w.client.ID)
			tab.Audit("edit")
			tab.Visit(w.url + "/admin/platforms")
			tab.Click("#tool summary")
			tab.Click("#rotate summary")
			tab.Audit("platforms")
			tab.Click("#invite")
			invitation := tab.Text("#invitation")
			tab.Audit("invitation")
			tab.Visit(w.platform.Invite(invitation))
			tab.Audit("offer")
			tab.Click("#connect")
			tab.Wait("#registered")
		})
	}
}
