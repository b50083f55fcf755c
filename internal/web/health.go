package web

import (
	"context"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// probePatience is how long a probe or a scrape waits for the database.
const probePatience = 3 * time.Second

// A health answers the probes of supervisors and load balancers.
type health struct {
	db    *store.Store
	pings singleflight.Group
}

func (h *health) routes() []kit.Route {
	return []kit.Route{
		{Pattern: "GET /healthz", Access: kit.Anyone, Asset: true, Handle: h.alive},
		{Pattern: "GET /readyz", Access: kit.Anyone, Asset: true, Handle: h.ready},
	}
}

// alive leaves the database out, which a restart would not mend.
func (*health) alive(w http.ResponseWriter, _ *http.Request) error {
	return answerProbe(w, http.StatusOK, "ok\n")
}

// ready tells anyone whether to send students here, and only the log why not.
func (h *health) ready(w http.ResponseWriter, r *http.Request) error {
	if err := h.ping(); err != nil {
		kit.Report(r.Context(), err)
		return answerProbe(w, http.StatusServiceUnavailable, "not ready\n")
	}
	return answerProbe(w, http.StatusOK, "ok\n")
}

// ping takes one connection, however many ask at once.
func (h *health) ping() error {
	_, err, _ := h.pings.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.Background(), probePatience)
		defer cancel()
		return nil, h.db.Ping(ctx)
	})
	return err
}

func answerProbe(w http.ResponseWriter, status int, text string) error {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text) // it fails only if the client has left
	return nil
}
