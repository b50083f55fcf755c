package kit

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An ErrorPage writes the whole response to a request for a page that failed.
type ErrorPage func(w http.ResponseWriter, r *http.Request, status int, why message.Phrase)

var errMethod = errors.New("method not allowed")

var statuses = map[school.Reason]int{
	school.Invalid:         http.StatusUnprocessableEntity,
	school.Unauthenticated: http.StatusUnauthorized,
	school.Forbidden:       http.StatusForbidden,
	school.NotFound:        http.StatusNotFound,
	school.Conflict:        http.StatusConflict,
	school.TooLarge:        http.StatusRequestEntityTooLarge,
	school.TooFrequent:     http.StatusTooManyRequests,
}

// Explain returns the status of an error and what to tell the user. Of a fault of the
// server, that is only that nothing was saved. A handler that shows an error in its own
// response should call [Report], so that the fault is logged too.
func Explain(err error) (status int, why message.Phrase) {
	if refusal, ok := errors.AsType[*school.Refusal](err); ok {
		return statuses[refusal.Reason], refusal.Why
	}
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		return http.StatusRequestEntityTooLarge, message.New("server.too-large")
	case errors.Is(err, errMethod):
		return http.StatusMethodNotAllowed, message.New("server.method")
	case errors.Is(err, store.ErrNotFound):
		return http.StatusNotFound, message.New("server.no-page")
	case errors.Is(err, store.ErrConflict):
		return http.StatusConflict, message.New("server.not-saved")
	case errors.Is(err, store.ErrUnavailable), errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, message.New("server.not-saved")
	}
	return http.StatusInternalServerError, message.New("server.fault")
}

// Report is [Explain] for the request at hand: it also puts the error into the request's log.
func Report(ctx context.Context, err error) (status int, why message.Phrase) {
	v := visitOf(ctx)
	v.explained = err
	if status, why = Explain(err); status == http.StatusServiceUnavailable && v.reading {
		why = message.New("server.unavailable")
	}
	return status, why
}

// ErrorHeaders returns the headers that go with an error's status.
func ErrorHeaders(status int) http.Header {
	switch status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

// fail answers with an error: as JSON (RFC 9457) for the API, and otherwise as a page.
func (rt *Router) fail(w http.ResponseWriter, r *http.Request, err error) {
	status, why := Report(r.Context(), err)
	maps.Copy(w.Header(), ErrorHeaders(status))
	switch detail := why.In(Language(r.Context())); {
	case isAPI(r):
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(struct { // it fails only if the client has left
			Title  string `json:"title"`
			Status int    `json:"status"`
			Detail string `json:"detail"`
		}{http.StatusText(status), status, detail})
	case rt.config.ErrorPage != nil:
		// A page must be drawn even for a request whose time has run out.
		rt.config.ErrorPage(w, r.WithContext(context.WithoutCancel(r.Context())), status, why)
	default:
		http.Error(w, detail, status)
	}
}
