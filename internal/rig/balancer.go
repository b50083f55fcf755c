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

	mu       sync.Mutex
	replicas []string
	turn     int
}

// StartBalancer starts one with no replicas yet.
func StartBalancer() *Balancer {
	b := &Balancer{}
	b.Server = httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", b.next()
			r.SetXForwarded()
		},
		Transport:  &wire{},
		BufferPool: &buffers{},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, err.Error(), http.StatusBadGateway)
		},
	})
	return b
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

// buffers keep the balancer from taking processor time that the servers could use.
type buffers struct{ pool sync.Pool }

const bufferSize = 8 << 10

func (b *buffers) Put(buffer []byte) { b.pool.Put((*[bufferSize]byte)(buffer)) }

func (b *buffers) Get() []byte {
	if buffer, ok := b.pool.Get().(*[bufferSize]byte); ok {
		return buffer[:]
	}
	return make([]byte, bufferSize)
}
