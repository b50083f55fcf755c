package web

import (
	"context"
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/steptrace/steptrace/internal/school/store"
)

// metrics are what a process counts. Labels come from the table of routes and never from
// a request, so nobody can add to them or be named in them.
type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func newMetrics(h *health) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(backlog{
		db:      h.db,
		due:     prometheus.NewDesc("steptrace_grades_due", "Grades that should be sent to a platform now. The same on every replica.", nil, nil),
		failing: prometheus.NewDesc("steptrace_grades_failing", "Grades whose last try failed. The same on every replica.", nil, nil),
	})
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "steptrace_ready", Help: "1 if /readyz would succeed, and otherwise 0."}, func() float64 {
		if h.ping() != nil {
			return 0
		}
		return 1
	})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "steptrace_database_connections_in_use", Help: "Connections of the pool that are busy."},
		func() float64 { return float64(h.db.Stats().InUse) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "steptrace_database_wait_seconds_total", Help: "Time spent waiting for a free connection."},
		func() float64 { return h.db.Stats().WaitDuration.Seconds() })
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "steptrace_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "steptrace_request_duration_seconds", Help: "Time taken to answer a request.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5},
		}, []string{"route"}),
	}
}

func (m *metrics) observe(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(route).Observe(took.Seconds())
}

// handler serves the metrics and Go's profiles, but not the command line, which may hold a password.
func (m *metrics) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	for _, name := range []string{"allocs", "goroutine", "heap"} {
		mux.Handle("GET /debug/pprof/"+name, pprof.Handler(name))
	}
	return mux
}

// backlog reads the outbox of grades for each scrape. It says nothing while the database is away.
type backlog struct {
	db           *store.Store
	due, failing *prometheus.Desc
}

func (b backlog) Describe(out chan<- *prometheus.Desc) {
	out <- b.due
	out <- b.failing
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), probePatience)
	defer cancel()
	if grades, err := b.db.Backlog(ctx, time.Now()); err == nil {
		out <- prometheus.MustNewConstMetric(b.due, prometheus.GaugeValue, float64(grades.Due))
		out <- prometheus.MustNewConstMetric(b.failing, prometheus.GaugeValue, float64(grades.Failing))
	}
}
