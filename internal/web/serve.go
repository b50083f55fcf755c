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

	server := &http.Server{
		Handler:           onOwnStack(handler),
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

// onOwnStack gives each request a goroutine of its own. A connection's goroutine would keep
// the stack that a request grew, and most of thousands of connections are idle.
func onOwnStack(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ended := make(chan any)
		go func() {
			defer func() { ended <- recover() }()
			handler.ServeHTTP(w, r)
		}()
		if cause := <-ended; cause != nil {
			panic(cause) // for the server to deal with, as it would have
		}
	})
}
