package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
}

// NewRouter returns the router of some routes. Each must declare its access.
func NewRouter(config Config, routes []Route) (*Router, error) {
	rt := &Router{
		config: config, routes: routes, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		byAddress: newLimiter(config.Limits.Address), bySession: newLimiter(config.Limits.Session),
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
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))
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

func (rt *Router) handle(w http.ResponseWriter, r *http.Request, route Route, own *limiter, v *visit) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if route.Asset {
		return route.Handle(w, r)
	}
	if err := rt.byAddress.admit(v.address); err != nil {
		return err
	}
	if !route.CrossSite && rt.origins.Check(r) != nil {
		return school.Forbidden.Because(message.New("server.cross-site"))
	}
	if err := own.admit(v.address); err != nil {
		return err
	}
	if v.identity, err = rt.identify(w, r, route); err != nil {
		return err
	}
	if err := rt.bySession.admit(string(v.identity.Session)); err != nil {
		return err
	}
	if err := route.Access.check(v.identity.User); err != nil {
		return err
	}
	if err := parseForm(r, cmp.Or(route.MaxBody, DefaultMaxBody)); err != nil {
		return err
	}
	return route.Handle(w, r)
}

// parseForm reads a page's form now, since [http.Request.PostFormValue] would take a
// form that is too large or cut short for an empty one.
func parseForm(r *http.Request, maxBody int64) (err error) {
	switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case isAPI(r):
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
