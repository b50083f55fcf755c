package people_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/internal/web/webtest"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

const password = "plum tree ladder"

// start serves an empty school, and returns its address and the link that sets it up.
func start(t *testing.T) (origin, setup string) {
	t.Helper()
	site := webtest.Site(t, storetest.Open(t), fstest.MapFS{})
	token, err := site.Accounts.Setup(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	origin = webtest.Serve(t, site).URL
	return origin, token.Link(origin)
}

// send fills in fields, given as selector and text by turns, presses a button and waits for what must follow.
func send(tab *browsertest.Tab, button, next string, fields ...string) {
	for field := range slices.Chunk(fields, 2) {
		tab.Fill(field[0], field[1])
	}
	tab.Click(button)
	tab.Wait(next)
}

// The administrator is at a desktop in English, and the student on a phone in Russian.
func TestFromAnEmptyServerToAClass(t *testing.T) {
	t.Parallel()
	origin, setup := start(t)
	tab := browser.Open(t, browsertest.Desktop)
	tab.Visit(setup)
	tab.Audit("setup")
	send(tab, "#set-up", "#new-class", "#name", "Ada King", "#login", "ada", "#password", password)
	tab.Audit("classes")
	send(tab, "#create", "#code", "#name", "9B <Physics>")
	link := tab.Text("#link")
	tab.WaitText("#local", "only on this computer")

	send(tab, "#import", "#list")
	send(tab, "#preview", "#tally", "#list", "Name;Login\nLi Wu;\nWu Li;\nMo Ali;ada\nZoë Ray;zoe")
	tab.Audit("preview")
	send(tab, "#add", ".slips")
	tab.Audit("slips")
	if n := tab.Count(".slips li"); n != 2 {
		t.Errorf("got %d slips", n)
	}

	device := browsertest.Phone
	device.Language = "ru"
	phone := browser.Open(t, device)
	phone.Expect("422")
	phone.Expect("401")
	phone.Visit(link)
	send(phone, "#join", ".field-error", "#name", "Яна Щукина", "#password", "12345678")
	phone.Audit("join")
	send(phone, "#join", "#welcome", "#password", password)
	phone.Audit("welcome")
	login := phone.Text("#login")

	send(tab, ".back", "#roster")
	tab.Audit("students")
	send(tab, "#roster tr:last-child a", "#reset")
	tab.Click("#reset summary")
	tab.Audit("student")
	send(tab, "#reset [data-confirm]", ".slips")

	phone.Visit(origin + "/account")
	send(phone, "#way-on", "#sign-in")
	phone.Audit("sign-in")
	send(phone, "#sign-in", "#browsers", "#login", login, "#password", tab.Text("[data-password]"))
	phone.Audit("account")
	send(phone, "#sign-out", "#done")

	send(tab, ".back", "#roster")
	send(tab, `a[href$="/settings"]`, "#teachers")
	tab.Audit("settings")
	tab.Visit(origin + "/admin/users")
	send(tab, "#invite", "#secret", "#name", "Mo Ali")
	send(tab, ".back", "#invitations li")
	tab.Audit("users")
	send(tab, "tbody a", "#profile")
	tab.Audit("user")
}

func TestACodePageIsPickedAndTheStudentsJoinASecondClass(t *testing.T) {
	t.Parallel()
	origin, setup := start(t)
	device := browsertest.Phone
	device.Language = "ru"
	tab := browser.Open(t, device)
	tab.Visit(setup)
	send(tab, "#set-up", "#new-class", "#name", "Ada King", "#login", "ada", "#password", password)
	send(tab, "#create", "#code", "#name", "9B")
	send(tab, "#import", "#list")
	browsertest.Eval[bool](tab, `{
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from("Name\r\n\xa3ukasz Wi\x9cniewski\r\nLi Wu\r\n", (c) => c.charCodeAt(0))], "9b.csv"));
		!!(file.files = chosen.files);
	}`)
	send(tab, "#preview", ".remark.warning")
	tab.Audit("code-page")
	browsertest.Eval[string](tab, `encoding.value = [...encoding.options].find((o) => o.text.includes("Łukasz Wiśniewski")).value`)
	tab.Click("#read-again")
	tab.WaitText(".candidate", "Łukasz Wiśniewski")
	send(tab, "#add", ".slips")

	tab.Visit(origin + "/classes")
	browsertest.Eval[bool](tab, `document.querySelector("#new-class").open = true`)
	send(tab, "#create", "#code", "#name", "Club")
	send(tab, "#import", "#other-classes")
	tab.Click(".other-class summary")
	tab.Audit("other-classes")
	send(tab, "[name=all]", "#roster")
	tab.WaitText("#roster", "Łukasz Wiśniewski")
}

func TestWrongPasswordsElsewhereDoNotLockOnesOwnBrowser(t *testing.T) {
	t.Parallel()
	origin, setup := start(t)
	newBrowser := func() *http.Client {
		jar, _ := cookiejar.New(nil) // it never fails
		return &http.Client{Jar: jar}
	}
	post := func(client *http.Client, address, password string, want int) {
		t.Helper()
		response, err := client.PostForm(address, url.Values{"name": {"Ada"}, "login": {"ada"}, "password": {password}})
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if response.StatusCode != want {
			t.Fatalf("%s: status %d, want %d", address, response.StatusCode, want)
		}
	}
	own, other := newBrowser(), newBrowser()
	post(own, setup, password, http.StatusOK)
	post(own, origin+"/sign-out", "", http.StatusOK)
	for range 10 {
		post(other, origin+"/sign-in", "wrong", http.StatusUnprocessableEntity)
	}
	post(other, origin+"/sign-in", password, http.StatusTooManyRequests)
	post(own, origin+"/sign-in", password, http.StatusOK)
}

func TestSigningInNeverLeavesTheSite(t *testing.T) {
	t.Parallel()
	origin, setup := start(t)
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	post := func(address string) string {
		response, err := client.PostForm(address, url.Values{"name": {"Ada"}, "login": {"ada"}, "password": {password}})
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.Header.Get("Location")
	}
	post(setup)
	for next, want := range map[string]string{
		"/account?a=b": "/account?a=b", "": "/classes", "https://example.org": "/classes",
		"//example.org": "/classes", `/\example.org`: "/classes", "/\t/example.org": "/classes",
	} {
		if got := post(origin + "/sign-in?next=" + url.QueryEscape(next)); got != want {
			t.Errorf("%q led to %q, want %q", next, got, want)
		}
	}
}
