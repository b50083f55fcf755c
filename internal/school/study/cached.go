package study

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// An attempt's state is cached between requests, with its engine, so that a step costs the same
// however many came before it. The cache is never trusted. Each request reads the attempt's row,
// and a state that is behind it reads what the log has gained, as when another replica took
// the last step. Only a state that holds just what is stored goes back.

// statesBytes returns the room for states in a process that may take so much memory, or an ordinary amount for zero.
// It is a small share. What a state keeps lies scattered among a step's garbage, and so holds twice its
// size of the heap. With half the memory in states the collector would cost more than they save.
func statesBytes(memory int64) int { return int(min(cmp.Or(memory, 240<<20)/6, math.MaxInt32)) }

// fetch returns the state of an attempt at the row's revision, for the caller's use alone. The caller gives it its rules.
func (s *Service) fetch(ctx context.Context, row store.Attempt) (*state, error) {
	st, ok := s.states.take(row.ID)
	if !ok || st.row.Version != row.Version || st.row.Revision > row.Revision {
		return s.load(ctx, row)
	}
	var log store.Log
	if st.row.Revision < row.Revision || !st.row.UpdatedAt.Equal(row.UpdatedAt) {
		var err error
		if log, err = s.db.LogFrom(ctx, row, st.row.Revision); err != nil {
			return nil, err
		}
		if n := len(st.events); n > 0 {
			// A database that was restored from a backup may have gone another way since.
			if len(log.Events) == 0 || log.Events[0] != st.events[n-1] {
				return s.load(ctx, row)
			}
			log = log.After(n)
		}
	}
	st.catchUp(row, log)
	return st, nil
}

// putBack caches a state for the next request. All that was added to it must have been stored.
func (s *Service) putBack(st *state) {
	if st.row.ID == "" {
		return
	}
	st.verdicts = append(st.verdicts, st.added.Verdicts...)
	st.change = change{}
	saves := st.replay.took + rereading
	if st.row.Solved { // few go on from there
		saves /= 16
	}
	s.states.offer(st.row.ID, st, st.size(), saves)
}

// size estimates the bytes that a state keeps alive. Most are the engine's, which remembers more the longer it has searched.
func (st *state) size() int {
	const bytesPerMicrosecond = 10
	written := exerciseSize(st.exercise) + len(st.events)*(2<<10) + 70*st.letters
	return written + min(int(st.replay.took.Microseconds())*bytesPerMicrosecond, 4*written)
}

// rereading is about what it takes to draw a variant and read a short log.
const rereading = 300 * time.Microsecond
