package kit

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// A rate bounds how many requests a source makes, but not what they cost. So requests also take
// turns: a user's run one at a time, and one that took long is followed by a rest about as long.
// Whatever they ask, they have half a core or so, and their classmates the rest. Visitors, who are
// known only by an address that a school may share, take turns at each route apart.
const (
	ordinary    = 50 * time.Millisecond // a request that is no longer earns no rest
	longestRest = 3 * time.Second
	longestLine = 512 // requests that may wait in one line
)

// turns are the lines that a router's requests wait in.
type turns struct{ users, visitors, addresses *lines }

func newTurns() *turns {
	cores := runtime.GOMAXPROCS(0)
	return &turns{users: newLines(1), visitors: newLines(max(cores/2, 1)), addresses: newLines(max(cores, 2))}
}

// take waits for a request's turn, and returns what ends it. That may be called more than once.
func (t *turns) take(ctx context.Context, route Route, v *visit) (end func(), err error) {
	var leaveOwn func()
	leaveShared := func() {}
	if user := v.identity.User.ID; user != "" {
		leaveOwn, err = t.users.enter(ctx, string(user))
	} else if leaveOwn, err = t.visitors.enter(ctx, v.address+" "+route.Pattern); err == nil {
		if leaveShared, err = t.addresses.enter(ctx, v.address); err != nil {
			leaveOwn()
		}
	}
	if err != nil {
		return nil, err
	}
	began := time.Now()
	return sync.OnceFunc(func() {
		leaveShared()
		if rest := time.Since(began) - ordinary; rest > 0 {
			time.AfterFunc(min(rest, longestRest), leaveOwn)
		} else {
			leaveOwn()
		}
	}), nil
}

// lines let so many from each source in at once, in the order in which they came.
type lines struct {
	width int

	mu       sync.Mutex
	bySource map[string]*line
}

type line struct {
	inside chan struct{}
	length int // with those inside
}

func newLines(width int) *lines { return &lines{width: width, bySource: map[string]*line{}} }

func (ls *lines) enter(ctx context.Context, source string) (leave func(), err error) {
	l, length := ls.count(source, +1)
	if length > longestLine {
		ls.count(source, -1)
		return nil, tooFrequent()
	}
	select {
	case l.inside <- struct{}{}:
		return func() {
			<-l.inside
			ls.count(source, -1)
		}, nil
	case <-ctx.Done():
		ls.count(source, -1)
		return nil, ctx.Err()
	}
}

// count changes the length of a source's line, which exists only while someone is in it.
func (ls *lines) count(source string, change int) (_ *line, length int) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l := ls.bySource[source]
	if l == nil {
		l = &line{inside: make(chan struct{}, ls.width)}
		ls.bySource[source] = l
	}
	if l.length += change; l.length == 0 {
		delete(ls.bySource, source)
	}
	return l, l.length
}
