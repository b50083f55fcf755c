package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/steptrace/steptrace/internal/web/kit"
)

// Serve answers on a listener, with workers running beside it, until the context ends.
// It then finishes the requests under way, stops the workers and waits for them.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger, workers ...Worker) error {
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer stopWork()
	for _, work := range workers {
		running.Go(func() { work(working) })
	}

	var open connections
	server := &http.Server{
		Handler:           open.bound(handler),
		ConnState:         open.count,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       kit.DefaultTimeout,
		WriteTimeout:      2 * kit.DefaultTimeout, // so that a request that has timed out can be told so
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	const grace = 20 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	log.Warn("stopping with requests unanswered")
	return server.Close()
}

// Beside returns a worker that answers on a second listener for as long as the site runs.
func Beside(listener net.Listener, handler http.Handler, log *slog.Logger) Worker {
	return func(ctx context.Context) {
		if err := Serve(ctx, listener, handler, log); err != nil {
			log.Error("no longer answering", "address", listener.Addr().String(), "error", err)
		}
	}
}
