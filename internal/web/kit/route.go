// Package kit is what every page and API of the server is built on.
//
// A package of pages returns its [Route] values, and a [Router] serves them. Before a
// handler runs, the router has set the security headers, refused cross-site writes,
// bounded the body, the time and the rate, found the [User] and the [Language], checked
// the route's [Access], and waited for the sender's turn. A form that is sent twice reaches
// its handler once; see [FormKey]. An error that the handler returns is worded by [Explain].
package kit

import (
	"net/http"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Route is one thing that the server answers.
type Route struct {
	Pattern string // of [http.ServeMux]: "POST /problems/{name}/steps"
	Access  Access
	Handle  func(http.ResponseWriter, *http.Request) error

	// Asset marks what is the same for everyone. It has no user and no limit on its
	// rate, and sets its own caching.
	Asset bool
	// CrossSite lets other sites post here. The handler must prove who sent the request.
	CrossSite bool
	// Frameable lets other sites show the page in a frame.
	Frameable bool
	// Pure marks a post that stores nothing, and so may as well be carried out twice.
	Pure bool

	Rate    Rate          // of requests to this route from one address, beside the [Limits]
	MaxBody int64         // in bytes; zero for [DefaultMaxBody]
	Timeout time.Duration // zero for [DefaultTimeout]
}

// takesTurns is false for a teacher's long job, which would hold up their other pages,
// and for the steps of a launch, which wait for a platform.
func (r Route) takesTurns() bool { return r.Timeout == 0 && !r.Frameable }

// The bounds of a request whose route sets none.
const (
	DefaultMaxBody = 256 << 10
	DefaultTimeout = 30 * time.Second
)

// Access says who may call a route. Whose data they may touch is for the use case to say.
type Access string

// The kinds of access, widest first.
const (
	Anyone        Access = "anyone"   // the user may be the zero User
	Guest         Access = "guest"    // anyone; a visitor is made a guest first
	AnyUser       Access = "any user" // whoever has a session, guests too
	Member        Access = "member"   // any user but a guest
	Teacher       Access = "teacher"  // administrators too
	Administrator Access = "administrator"
)

// Allows reports whether a user may call. For a visitor, the role is empty.
func (a Access) Allows(role store.Role) bool {
	switch a {
	case Anyone, Guest:
		return true
	case AnyUser:
		return role != ""
	case Member:
		return role != "" && role != store.Guest
	case Teacher:
		return role == store.Teacher || role == store.Administrator
	case Administrator:
		return role == store.Administrator
	}
	return false
}

func (a Access) check(user account.User) error {
	switch {
	case a.Allows(user.Role):
		return nil
	case !Member.Allows(user.Role):
		return school.Unauthenticated.Because(message.New("server.sign-in"))
	}
	return school.Forbidden.Because(message.New("server.forbidden"))
}

// Handler makes an ordinary handler fit a route.
func Handler(h http.Handler) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		h.ServeHTTP(w, r)
		return nil
	}
}
