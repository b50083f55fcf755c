package kit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"mime"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Config is what a router needs besides its routes.
type Config struct {
	Accounts  *account.Service
	Store     *store.Store // for the receipts of forms
	Log       *slog.Logger
	ErrorPage ErrorPage // nil for plain text
	Limits    Limits    // zero for no limits
	BaseURL   string    // see [Origin]; may be empty
	Proxies   Proxies

	// Observe, unless it is nil, is told of each request that has been answered.
	Observe func(pattern string, status int, took time.Duration)
}

// A Router serves a table of routes.
type Router struct {
	config  Config
	routes  []Route
	mux     *http.ServeMux
	handler http.Handler
	origins *http.CrossOriginProtection

	byAddress, bySession *limiter
	turns                *turns
}

// worthCompressing is the size of a body in bytes. A smaller one, as the answer to most steps is, arrives in one round trip either way.
const worthCompressing = 4 << 10

// NewRouter returns the router of some routes. Each must declare its access.
func NewRouter(config Config, routes []Route) (*Router, error) {
	rt := &Router{
		config: config, routes: routes, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		byAddress: newLimiter(config.Limits.Address), bySession: newLimiter(config.Limits.Session), turns: newTurns(),
	}
	if config.BaseURL != "" { // a proxy may have changed the Host
		if err := rt.origins.AddTrustedOrigin(config.BaseURL); err != nil {
			return nil, err
		}
	}
	for _, route := range routes {
		if !route.Access.Allows(store.Administrator) || route.Asset && route.Access != Anyone {
			return nil, fmt.Errorf("route %q cannot have the access %q", route.Pattern, route.Access)
		}
		rt.mux.Handle(route.Pattern, rt.serve(route))
	}
	rt.mux.Handle(unrouted, rt.serve(Route{Pattern: unrouted, Access: Anyone, Handle: rt.refuseUnrouted}))
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.MinSize(worthCompressing))
	if err != nil {
		return nil, err
	}
	rt.handler = compress(rt.mux)
	return rt, nil
}

// Routes returns the table.
func (rt *Router) Routes() []Route { return slices.Clone(rt.routes) }

func (rt *Router) ServeHTTP(w http.ResponseWriter, r *http.Request) { rt.handler.ServeHTTP(w, r) }

// unrouted is the pattern that takes what no route does.
const unrouted = "/"

func (rt *Router) refuseUnrouted(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := rt.mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != unrouted {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		return school.NotFound.Because(message.New("server.no-page"))
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return errMethod
}

func (rt *Router) serve(route Route) http.HandlerFunc {
	own := newLimiter(route.Rate)
	return func(out http.ResponseWriter, r *http.Request) {
		start, w := time.Now(), &recorder{ResponseWriter: out}
		setHeaders(w.Header(), route)
		ctx, cancel := withTimeout(r.Context(), out, route.Timeout)
		defer cancel()
		v := &visit{origin: rt.originOf(r), address: rt.config.Proxies.addressOf(r), reading: isRead(r)}
		r = r.WithContext(context.WithValue(ctx, visitKey{}, v))
		v.language = chooseLanguage(w, r, route)
		r.Body = http.MaxBytesReader(out, r.Body, cmp.Or(route.MaxBody, DefaultMaxBody))

		err := rt.handle(w, r, route, own, v)
		if err != nil && w.status == 0 {
			rt.fail(w, r, err)
		}
		rt.record(r, route, cmp.Or(w.status, http.StatusOK), time.Since(start), cmp.Or(err, v.explained))
	}
}

// withTimeout bounds a request. A route with its own timeout also outlasts those of the server.
func withTimeout(ctx context.Context, w http.ResponseWriter, own time.Duration) (context.Context, context.CancelFunc) {
	if own != 0 {
		conn, deadline := http.NewResponseController(w), time.Now().Add(own+DefaultTimeout)
		_, _ = conn.SetReadDeadline(deadline), conn.SetWriteDeadline(deadline) // or the server's stand
	}
	return context.WithTimeout(ctx, cmp.Or(own, DefaultTimeout))
}

func (rt *Router) handle(w *recorder, r *http.Request, route Route, own *limiter, v *visit) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if route.Asset {
		return route.Handle(w, r)
	}
	if !route.CrossSite && rt.origins.Check(r) != nil {
		return school.Forbidden.Because(message.New("server.cross-site"))
	}
	if err := own.admit(v.address); err != nil {
		return err
	}
	if v.identity, err = rt.admit(w, r, route, v.address); err != nil {
		return err
	}
	if err := route.Access.check(v.identity.User); err != nil {
		if errors.Is(err, school.Unauthenticated) && !isAPI(r) {
			_ = readBody(r, DefaultMaxBody) // for the error's page to keep, if it can
		}
		return err
	}
	if err := readBody(r, cmp.Or(route.MaxBody, DefaultMaxBody)); err != nil {
		return err
	}
	if rt.config.Limits.Turns && route.takesTurns() {
		// It ends when the response begins: a slow connection costs the server nothing.
		if w.begins, err = rt.turns.take(r.Context(), route, v); err != nil {
			return err
		}
		defer w.begins()
	}
	return rt.once(w, r, route)
}

// admit finds who has sent a request, and counts it against their rates. Members do not count
// against their address, nor does what their own rate refuses, so nobody at a school can use it up for a class.
func (rt *Router) admit(w http.ResponseWriter, r *http.Request, route Route, address string) (account.Identity, error) {
	who, token, unknown := rt.identify(w, r, route)
	if err := rt.bySession.admit(string(who.Session)); err != nil {
		return who, err
	}
	if !Member.Allows(who.User.Role) {
		if err := rt.byAddress.admit(address); err != nil {
			return who, err
		}
	}
	if unknown != nil || who.User.ID != "" || route.Access != Guest {
		return who, unknown
	}
	return rt.config.Accounts.Admit(r.Context(), token, store.BrowserSession)
}

// readBody reads it all now. [http.Request.PostFormValue] would take a form that is too large or
// cut short for an empty one, and a handler that waited for a slow sender would hold their turn.
func readBody(r *http.Request, maxBody int64) (err error) {
	switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case isAPI(r):
		var body []byte
		body, err = io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
	case kind == "application/x-www-form-urlencoded":
		err = r.ParseForm()
	case kind == "multipart/form-data":
		err = r.ParseMultipartForm(maxBody)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return school.Invalid.Because(message.New("server.bad-form"))
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func isRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }
