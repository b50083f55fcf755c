package kit

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"
)

// A recorder notes the status of a response, which is 0 until one has begun.
type recorder struct {
	http.ResponseWriter
	status int
	begins func() // is called when it does, unless it is nil
}

func (w *recorder) begin(status int) {
	if w.status = status; w.begins != nil {
		w.begins()
	}
}

func (w *recorder) WriteHeader(status int) {
	w.begin(status)
	w.ResponseWriter.WriteHeader(status)
}

func (w *recorder) Write(p []byte) (int, error) {
	if w.status == 0 {
		w.begin(http.StatusOK)
	}
	return w.ResponseWriter.Write(p)
}

func (w *recorder) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// statusAbandoned is recorded, as nginx does, for a request that failed because its client left.
const statusAbandoned = 499

// record logs a request by its route and not by its URL, which may hold a secret.
// Only the server's own faults are louder than debugging.
func (rt *Router) record(r *http.Request, route Route, status int, took time.Duration, err error) {
	level := slog.LevelDebug
	abandoned := errors.Is(r.Context().Err(), context.Canceled)
	if abandoned && status >= 500 {
		status = statusAbandoned
	}
	if rt.config.Observe != nil {
		rt.config.Observe(route.Pattern, status, took)
	}
	if meant, _ := Explain(err); !abandoned && (status >= 500 || err != nil && meant >= 500) {
		level = slog.LevelError
	}
	if !rt.config.Log.Enabled(r.Context(), level) {
		return
	}
	attrs := []slog.Attr{slog.String("route", route.Pattern), slog.Int("status", status), slog.Duration("took", took)}
	if user := User(r.Context()); user.ID != "" {
		attrs = append(attrs, slog.String("user", string(user.ID)))
	}
	if err != nil {
		attrs = append(attrs, slog.String("error", err.Error()))
	}
	rt.config.Log.LogAttrs(r.Context(), level, "request", attrs...)
}
