package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A share counts how often something happened, out of the times that it could have.
type share struct{ hits, of int }

func (s *share) count(could, did bool) {
	if could {
		s.of++
	}
	if could && did {
		s.hits++
	}
}

func (s share) String() string {
	if s.of == 0 {
		return "–"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(s.hits)/float64(s.of))
}

func (s share) inFull() string { return fmt.Sprintf("%d of %d", s.hits, s.of) }

type score struct{ verdicts, labels, calledWrong, doubted, paid, undecided share }

func (t trial) score(labels []spec.Expectation) score {
	var s score
	for i, a := range t.answers {
		allows := func(v verdict.Verdict) bool {
			return len(labels[i].Verdicts) == 0 || slices.Contains(labels[i].Verdicts, v.String())
		}
		isTrue := !allows(verdict.Incorrect) && !allows(verdict.Invalid)
		s.verdicts.count(true, allows(a.verdict) && !a.undecided)
		s.labels.count(!t.isSymPy(), a.asLabelled)
		s.calledWrong.count(isTrue, a.verdict <= verdict.Incorrect)
		s.doubted.count(allows(verdict.Correct) && !allows(verdict.Suspicious), a.verdict == verdict.Suspicious)
		s.paid.count(!allows(verdict.Correct) && (allows(verdict.Suspicious) || allows(verdict.Unsupported)), a.verdict == verdict.Correct)
		s.undecided.count(true, a.undecided)
	}
	return s
}

func accuracyTable(labels []spec.Expectation, trials []trial) table {
	rows := table{{"method", "verdict right", "whole label right", "true steps called wrong", "honest steps doubted", "imitations paid", "undecided"}}
	for _, t := range trials {
		s := t.score(labels)
		rows = append(rows, []string{t.method, s.verdicts.String(), s.labels.String(), s.calledWrong.inFull(), s.doubted.inFull(), s.paid.inFull(), s.undecided.String()})
	}
	return rows
}

// times returns the trial's times on the steps that another trial timed.
func (t trial) times(within trial) []time.Duration {
	var times []time.Duration
	for i, a := range t.answers {
		if within.answers[i].took > 0 {
			times = append(times, a.took)
		}
	}
	return times
}

func speedTable(trials []trial) table {
	rows := table{{"method", "steps timed", "mean", "median", "p99"}}
	for _, t := range trials {
		times := t.times(t)
		rows = append(rows, []string{t.method, strconv.Itoa(len(times)), brief(mean(times)), brief(median(times)), brief(p99(times))})
	}
	return rows
}

func targetTable(trials []trial) table {
	trace := trials[0]
	all := trace.times(trace)
	rows := table{{"ratio", "measured", "target"}}
	for _, t := range trials {
		switch {
		case t.method == "andes":
			rows = append(rows, []string{"mean of trace to mean of andes", ratio(mean(all), mean(t.times(t))), "at most 3"})
		case t.isSymPy():
			rows = append(rows, []string{"median of SymPy to median of trace, on the same steps", ratio(median(t.times(t)), median(trace.times(t))), "at least 200"})
		}
	}
	return append(rows, []string{"p99 of trace to its median", ratio(p99(all), median(all)), "at most 30"})
}

// slowestTable shows where tuning would pay.
func slowestTable(labels []spec.Expectation, t trial, n int) table {
	steps := make([]int, len(labels))
	for i := range steps {
		steps[i] = i
	}
	slices.SortFunc(steps, func(a, b int) int { return cmp.Compare(t.answers[b].took, t.answers[a].took) })
	rows := table{{"step", "verdict", "time"}}
	for _, i := range steps[:min(n, len(steps))] {
		text := "`" + strings.ReplaceAll(labels[i].Step.Text, "|", `\|`) + "`"
		rows = append(rows, []string{text, t.answers[i].verdict.String(), brief(t.answers[i].took)})
	}
	return rows
}

func mean(times []time.Duration) time.Duration {
	var sum time.Duration
	for _, t := range times {
		sum += t
	}
	return sum / time.Duration(max(len(times), 1))
}

func median(times []time.Duration) time.Duration { return percentile(times, 50) }
func p99(times []time.Duration) time.Duration    { return percentile(times, 99) }

// percentile returns the least time that so many in a hundred do not exceed.
func percentile(times []time.Duration, p int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[(len(times)*p+99)/100-1]
}

func ratio[T time.Duration | uint64](a, b T) string { return figure(float64(a) / float64(b)) }

func brief(d time.Duration) string {
	if d >= time.Millisecond {
		return figure(d.Seconds()*1e3) + " ms"
	}
	return figure(d.Seconds()*1e6) + " µs"
}

func megabytes(bytes uint64) string { return figure(float64(bytes)/1e6) + " MB" }

// figure writes a number with a decimal only where it tells something.
func figure(x float64) string {
	switch {
	case x == 0 || math.IsNaN(x) || math.IsInf(x, 0):
		return "–"
	case x < 100:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}
