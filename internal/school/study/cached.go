package study

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// An attempt's state is cached between requests, with its engine if there is room, so that a step
// costs the same however many came before it. The cache is never trusted. Each request reads the
// attempt's row, and a state that is behind it reads what the log has gained, as when another
// replica took the last step. Only a state that holds just what is stored goes back.

// newStates returns the cache of a process that may take so much memory, or an ordinary amount for zero. It gets
// only a small share: the collector walks all that is kept, and runs the more often the less room is left for garbage.
func newStates(memory int64) *cache[AttemptID, *state] {
	states := newCache[AttemptID, *state](int(min(cmp.Or(memory/5, 32<<20), math.MaxInt32)))
	states.shed = func(st *state) { st.replay = replay{} }
	return states
}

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
	core, engine := st.weights()
	if st.row.Solved { // few go on from there
		core.saves, engine.saves = core.saves/16, engine.saves/16
	}
	// The next request brings the row again, and needs only to tell how far that has moved on.
	st.row = store.Attempt{ID: st.row.ID, Version: st.row.Version, Revision: st.row.Revision, UpdatedAt: st.row.UpdatedAt}
	s.states.offer(st.row.ID, st, core, engine)
}

// weights estimates what it takes and saves to keep a state without its engine, and to keep the engine too.
// Lines that are traced to formulas are quick to replay for their size, so in a crowd their engines go first.
// BenchmarkWeights compares the sizes with those on the heap.
func (st *state) weights() (core, engine weight) {
	const rereading = 500 * time.Microsecond      // a short log, and making a variant with its plans and tables
	exercise := exerciseSize(st.exercise) * 2 / 3 // its twins bear the rest
	core = weight{exercise + 1_000 + 600*len(st.events) + 4*st.letters, rereading}
	if st.replay.engine == nil {
		return core, weight{}
	}
	written := 1_500 + 1_800*len(st.steps) + 80*st.letters
	// A long search is remembered. The bar is high, or an overloaded server would take every line for one, and keep fewer still.
	const longSearch = 50 * time.Millisecond
	if st.replay.took > longSearch*time.Duration(max(len(st.steps), 1)) {
		written *= 4
	}
	return core, weight{written, st.replay.took}
}
