package rig

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

// A wire is an [http.RoundTripper] that leaves the processor to the servers. It works on its caller's
// goroutine, where [http.Transport] keeps two more, and two buffers, for each of thousands of connections.
type wire struct {
	mu   sync.Mutex
	idle []idleConn // the last used last
}

type idleConn struct {
	net.Conn
	host  string
	since time.Time
}

// longestIdle is well short of the time after which a server hangs up.
const longestIdle = time.Minute

var wireBuffers = sync.Pool{New: func() any { return bufio.NewReadWriter(bufio.NewReaderSize(nil, 8<<10), bufio.NewWriter(nil)) }}

// RoundTrip returns a response whose body has all come.
func (w *wire) RoundTrip(req *http.Request) (*http.Response, error) { return w.send(req.URL.Host, req) }

func (w *wire) send(host string, req *http.Request) (*http.Response, error) {
	conn, err := w.connect(req.Context(), host)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(req.Context(), func() { conn.Close() })
	resp, err := exchange(conn, req)
	if !stop() || err != nil || resp.Close {
		conn.Close()
		return resp, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.idle = append(w.idle, idleConn{conn, host, time.Now()})
	return resp, nil
}

func (w *wire) connect(ctx context.Context, host string) (net.Conn, error) {
	if conn, ok := w.reuse(host); ok {
		if time.Since(conn.since) < longestIdle {
			return conn.Conn, nil
		}
		conn.Close()
	}
	return (&net.Dialer{KeepAlive: -1}).DialContext(ctx, "tcp", host)
}

func (w *wire) reuse(host string) (idleConn, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, conn := range slices.Backward(w.idle) {
		if conn.host == host {
			w.idle = slices.Delete(w.idle, i, i+1)
			return conn, true
		}
	}
	return idleConn{}, false
}

func exchange(conn net.Conn, req *http.Request) (*http.Response, error) {
	buffers := wireBuffers.Get().(*bufio.ReadWriter)
	defer wireBuffers.Put(buffers)
	buffers.Reader.Reset(conn)
	buffers.Writer.Reset(conn)
	if err := req.Write(buffers); err != nil {
		return nil, err
	}
	if err := buffers.Flush(); err != nil {
		return nil, err
	}
	resp, err := http.ReadResponse(buffers.Reader, req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	}
	resp.Body = io.NopCloser(bytes.NewReader(body))
	return resp, nil
}

// hangUp closes the connections that are idle.
func (w *wire) hangUp() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.idle {
		conn.Close()
	}
	w.idle = nil
}
