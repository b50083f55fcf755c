package rig

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync"
)

// A Balancer gives each request to the next of its replicas, alive or not, and never retries.
type Balancer struct {
	*httptest.Server

	upstream wire
	mu       sync.Mutex
	replicas []string
	turn     int
}

// StartBalancer starts one with no replicas yet.
func StartBalancer() *Balancer {
	b := &Balancer{}
	b.Server = httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme = "http"
			r.SetXForwarded()
		},
		Transport: b,
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, err.Error(), http.StatusBadGateway)
		},
	})
	return b
}

// RoundTrip passes a request on, over one of the few connections that the balancer keeps to its replicas.
func (b *Balancer) RoundTrip(req *http.Request) (*http.Response, error) {
	return b.upstream.send(b.next(), req)
}

// Route replaces the replicas, of which there must be some, by their URLs.
func (b *Balancer) Route(urls ...string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.replicas = urls
}

func (b *Balancer) next() (host string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.turn++
	return strings.TrimPrefix(b.replicas[b.turn%len(b.replicas)], "http://")
}
