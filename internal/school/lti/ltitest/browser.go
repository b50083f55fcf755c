package ltitest

import (
	"fmt"
	"html"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// A Browser goes through launches without running scripts. It is one user's, and not for sharing.
type Browser struct {
	NoCookies bool
	Header    http.Header // sent with every request
	cookies   map[string]*http.Cookie
}

// NewBrowser returns one that has been nowhere.
func NewBrowser() *Browser {
	return &Browser{Header: http.Header{"User-Agent": {"ltitest"}}, cookies: map[string]*http.Cookie{}}
}

// A Page is where a browser has come to rest.
type Page struct {
	URL    *url.URL
	Status int
	Header http.Header
	Body   string
}

var (
	anyTag   = regexp.MustCompile(`<[^>]*>`)
	formTag  = regexp.MustCompile(`<form[^>]* action="([^"]*)"[^>]*>`)
	inputTag = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)"`)
)

// String returns the status and the words of the page.
func (p *Page) String() string {
	return fmt.Sprint(p.Status, " ", strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(p.Body, " "))), " "))
}

// Form returns the action of the page's first form, and the page's hidden fields.
func (p *Page) Form() (action string, fields url.Values) {
	fields = url.Values{}
	for _, input := range inputTag.FindAllStringSubmatch(p.Body, -1) {
		fields.Add(input[1], html.UnescapeString(input[2]))
	}
	if form := formTag.FindStringSubmatch(p.Body); form != nil {
		action = must(p.URL.Parse(html.UnescapeString(form[1]))).String()
	}
	return action, fields
}

// Attribute returns the first value of an attribute in the page, or "".
func (p *Page) Attribute(name string) string {
	_, rest, _ := strings.Cut(p.Body, " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

// Session returns the token that a launch gave the page, or "".
func (p *Page) Session() string { return p.Attribute("data-session") }

// Path returns that of the tool's page to which a launch leads.
func (p *Page) Path() string { return p.Attribute("data-path") }

// Launch clicks on a link.
func (b *Browser) Launch(l Launch) (*Page, error) { return b.Go(l.address("/start/"), nil) }

// Pick has a teacher choose some of the bank's problems for a link.
func (b *Browser) Pick(link *Link, teacher User, title string, problems ...string) error {
	page, err := b.Launch(Launch{Link: link, User: teacher, Pick: true})
	if err != nil {
		return err
	}
	if page, err = b.Submit(page, url.Values{"title": {title}, "hints": {"on"}, "bank": problems}); err == nil && !strings.Contains(page.Body, "1 picked") {
		err = fmt.Errorf("picking ended in %s", page)
	}
	return err
}

// Submit posts a page's first form with some more fields.
func (b *Browser) Submit(page *Page, more url.Values) (*Page, error) {
	action, fields := page.Form()
	if action == "" {
		return nil, fmt.Errorf("no form in %s", page)
	}
	maps.Copy(fields, more)
	return b.Go(action, fields)
}

// Go gets an address, or posts fields to it, and follows redirections and forms that submit themselves.
func (b *Browser) Go(address string, fields url.Values) (*Page, error) {
	for range 10 {
		page, err := b.Fetch(address, fields)
		switch {
		case err != nil:
			return nil, err
		case page.Header.Get("Location") != "":
			address, fields = must(page.URL.Parse(page.Header.Get("Location"))).String(), nil
		case strings.Contains(formTag.FindString(page.Body), "data-automatic"):
			address, fields = page.Form()
		default:
			return page, nil
		}
	}
	return nil, fmt.Errorf("going round in circles at %s", address)
}

// Fetch makes one request. Like a frame on another site, it keeps only partitioned cookies.
func (b *Browser) Fetch(address string, fields url.Values) (*Page, error) {
	method := http.MethodGet
	if fields != nil {
		method = http.MethodPost
	}
	req, err := http.NewRequest(method, address, strings.NewReader(fields.Encode()))
	if err != nil {
		return nil, err
	}
	if req.Header = b.Header.Clone(); fields != nil {
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for _, c := range b.cookies {
		req.AddCookie(c)
	}
	client := http.Client{Timeout: time.Minute, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	for _, c := range resp.Cookies() {
		if c.MaxAge < 0 {
			delete(b.cookies, c.Name)
		} else if !b.NoCookies && c.Secure && c.HttpOnly && c.Partitioned && c.SameSite == http.SameSiteNoneMode {
			b.cookies[c.Name] = c
		}
	}
	body, err := io.ReadAll(resp.Body)
	return &Page{URL: req.URL, Status: resp.StatusCode, Header: resp.Header, Body: string(body)}, err
}
