package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/steptrace/steptrace/internal/steps"
)

// checkAsJSON answers each line with one of JSON. A program that waits for each reply gets it at once,
// and lines that come together are answered together.
func (a *app) checkAsJSON(ctx context.Context, c *checker, path string) error {
	// To keep each read open to Ctrl-C would cost as much as the step, so the whole exchange is abandoned instead.
	done := make(chan error, 1)
	go func() {
		done <- a.converseInJSON(&exchange{ctx: ctx, checker: c, in: a.stdin.File, out: a.stdout}, path)
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *app) converseInJSON(x *exchange, path string) error {
	lines := steps.Lines(bufio.NewReaderSize(x, 64<<10), a.lang)
	if path != standardInput {
		lines = steps.File(path, a.lang)
	}
	for line, err := range lines {
		if err != nil {
			return cmp.Or(x.answer(), err)
		}
		if line.IsComment() {
			a.warnOfOtherSeed(x.checker, line.Seed())
			continue
		}
		// A path may be that of a pipe, and nothing tells when its reader would wait.
		if x.waiting = append(x.waiting, line.Text); len(x.waiting) == maxWaiting || path != standardInput {
			if err := x.answer(); err != nil {
				return err
			}
		}
	}
	return x.answer()
}

// maxWaiting is the most lines that are answered together.
const maxWaiting = 512

// An exchange is a reader that answers the lines so far before it reads on.
type exchange struct {
	ctx     context.Context
	checker *checker
	in      io.Reader
	out     io.Writer

	waiting []string
	replies []bytes.Buffer
	text    bytes.Buffer
}

func (x *exchange) Read(data []byte) (int, error) {
	if err := x.answer(); err != nil {
		return 0, err
	}
	return x.in.Read(data)
}

// answer sends the replies to the waiting lines in one write. Those of separate attempts are judged on all the cores.
func (x *exchange) answer() error {
	lines := x.waiting
	x.waiting, x.replies = lines[:0], slices.Grow(x.replies[:0], len(lines))[:len(lines)]
	var taken atomic.Int64
	work := func(c *checker) error {
		for i := taken.Add(1) - 1; i < int64(len(lines)); i = taken.Add(1) - 1 {
			r, err := c.respond(x.ctx, lines[i])
			if err != nil {
				return err
			}
			x.replies[i].Reset()
			if err := newEncoder(&x.replies[i]).Encode(r); err != nil {
				return err
			}
		}
		return nil
	}
	var others errgroup.Group
	for i := 1; x.checker.each && i < len(lines) && i < runtime.GOMAXPROCS(0); i++ {
		own := *x.checker
		others.Go(func() error { return work(&own) })
	}
	if err := cmp.Or(work(x.checker), others.Wait()); err != nil {
		return err
	}
	for i := range x.replies {
		x.text.Write(x.replies[i].Bytes())
	}
	_, err := x.text.WriteTo(x.out)
	return err
}
