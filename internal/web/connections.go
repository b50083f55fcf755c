package web

import (
	"net"
	"net/http"
	"sync/atomic"
)

// maxKeptAlive bounds the connections that stay open between requests. Each takes up to 50 KB,
// which does more good holding an attempt. A reverse proxy needs far fewer.
const maxKeptAlive = 500

// connections counts those that a server has open.
type connections struct{ open atomic.Int64 }

func (c *connections) count(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		c.open.Add(1)
	case http.StateClosed, http.StateHijacked:
		c.open.Add(-1)
	default:
	}
}

// bound ends a connection with its answer while too many are open. To close an idle one
// instead could lose a request that was just then on its way.
func (c *connections) bound(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if c.open.Load() > maxKeptAlive {
			w.Header().Set("Connection", "close")
		}
		handler.ServeHTTP(w, r)
	})
}
