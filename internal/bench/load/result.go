//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/rig"
)

const (
	megabyte     = 1_000_000
	targetP99    = 100 * time.Millisecond
	targetMemory = 300 * megabyte
)

// A result is how one trial went.
type result struct {
	rate      float64
	latencies []time.Duration // of every step that was due, shortest first
	errors    []error
	usage     []rig.Usage // the servers come first; memory is the peak since they started
	servers   int
}

func (r result) percentile(p int) time.Duration {
	if len(r.latencies) == 0 {
		return 0
	}
	return r.latencies[(len(r.latencies)*p+99)/100-1]
}

func (r result) holds() bool {
	return len(r.latencies) > 0 && len(r.errors) == 0 && r.percentile(99) < targetP99
}

func (r result) fits() bool {
	return !slices.ContainsFunc(r.usage[:r.servers], func(u rig.Usage) bool { return u.PeakMemory >= targetMemory })
}

func printHeading(s *installation) {
	each := "server"
	if s.postgres != nil {
		each = "replica, replica, PostgreSQL"
	}
	fmt.Printf("| steps/s | steps | errors | p50 ms | p90 ms | p99 ms | CPU ms a step (%s, students) | peak MB (same) | holds |\n", each)
	fmt.Println("|--:|--:|--:|--:|--:|--:|--:|--:|---|")
}

// print writes a row of a Markdown table.
func (r result) print(verdict string) {
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	var cpu, memory []string
	for _, u := range r.usage {
		cpu = append(cpu, fmt.Sprintf("%.2f", ms(u.CPU)/float64(len(r.latencies))))
		memory = append(memory, fmt.Sprint(u.PeakMemory/megabyte))
	}
	fmt.Printf("| %.0f | %d | %d | %.1f | %.1f | %.1f | %s | %s | %s |\n",
		r.rate, len(r.latencies), len(r.errors), ms(r.percentile(50)), ms(r.percentile(90)), ms(r.percentile(99)),
		strings.Join(cpu, ", "), strings.Join(memory, ", "), verdict)
	if len(r.errors) > 0 {
		fmt.Fprintln(os.Stderr, "the first error:", r.errors[0])
	}
}
