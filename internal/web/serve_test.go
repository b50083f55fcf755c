package web_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

// A watchedListener tells when it has been closed.
type watchedListener struct {
	net.Listener
	closed context.CancelFunc
}

func (l watchedListener) Close() error {
	defer l.closed()
	return l.Listener.Close()
}

func TestStopFinishesRequestsUnderWay(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	running, stop := context.WithCancel(t.Context())
	listening, closed := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() {
		stopped <- web.Serve(running, watchedListener{listener, closed}, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			stop()
			if <-listening.Done(); r.Context().Err() == nil {
				_, _ = io.WriteString(w, "finished")
			}
		}), slog.New(slog.DiscardHandler))
	}()
	resp, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	if err := <-stopped; err != nil || string(body) != "finished" {
		t.Errorf("answered %q, and stopped with %v", body, err)
	}
}

// BenchmarkSubmit has students solve a problem through the API at once, each step on disk before its answer.
func BenchmarkSubmit(b *testing.B) {
	server := webtest.Serve(b, webtest.Site(b, storetest.Open(b), problems.FS))
	steps := []string{"c = a + b", "c = a - b", "c_1 = -2", "c_2 = -2", "(c,c) = c_1^2 + c_2^2", "(c,c) = 8", "|c| = sqrt(8)", "p(a,b) = |c| = 2.83"}
	b.SetParallelism(16)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		var student webtest.Client
		var attempt struct{ ID string }
		var err error
		for i := 0; err == nil && pb.Next(); i = (i + 1) % len(steps) {
			if i == 0 {
				student, _ = webtest.Guest(b.Context(), server.URL) // without a token the next call fails
				attempt, err = webtest.Call[struct{ ID string }](b.Context(), student, "POST", "/attempts", map[string]any{"problem": "distance"})
			}
			if err == nil {
				_, err = webtest.Call[struct{}](b.Context(), student, "POST", "/attempts/"+attempt.ID+"/steps", map[string]any{"text": steps[i]})
			}
		}
		if err != nil {
			b.Error(err)
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
}
