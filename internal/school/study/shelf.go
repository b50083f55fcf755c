package study

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// Between a student's requests their book lies on a shelf, with its engine, so that a step costs
// the same however many came before it. The shelf is never trusted. Each request reads the
// attempt's row, and a book that is behind it reads what the log has gained, as when another
// replica took the last step. Only a book that holds just what is stored goes back.

// shelfBytes returns the room for books in a process that may take so much memory, or an ordinary amount for zero.
// It is a small share. What a book keeps lies scattered among a step's garbage, and so holds twice its
// size of the heap. With half the memory in books the collector would cost more than they save.
func shelfBytes(memory int64) int { return int(min(cmp.Or(memory, 240<<20)/6, math.MaxInt32)) }

// fetch returns the book of an attempt at the row's revision, for the caller's use alone.
func (s *Service) fetch(ctx context.Context, row store.Attempt) (*book, error) {
	b, ok := s.books.take(row.ID)
	if !ok || b.row.Version != row.Version || b.row.Revision > row.Revision {
		return s.open(ctx, row)
	}
	var log store.Log
	if b.row.Revision < row.Revision || !b.row.UpdatedAt.Equal(row.UpdatedAt) {
		var err error
		if log, err = s.db.LogFrom(ctx, row, b.row.Revision); err != nil {
			return nil, err
		}
		if n := len(b.events); n > 0 {
			// A database that was restored from a backup may have gone another way since.
			if len(log.Events) == 0 || log.Events[0] != b.events[n-1] {
				return s.open(ctx, row)
			}
			log = log.After(n)
		}
	}
	b.catchUp(row, log)
	var err error
	b.rules, err = s.rulesOf(ctx, row)
	return b, err
}

// shelve hands a book on to the next request. All that was added to it must have been stored.
func (s *Service) shelve(b *book) {
	if b.row.ID == "" {
		return
	}
	b.verdicts = append(b.verdicts, b.added.Verdicts...)
	b.change = change{}
	saves := b.replay.took + rereading
	if b.row.Solved { // few go on from there
		saves /= 16
	}
	s.books.offer(b.row.ID, b, b.size(), saves)
}

// size estimates the bytes that a book keeps alive. Most are the engine's, which remembers more the longer it has searched.
func (b *book) size() int {
	const bytesPerMicrosecond = 10
	written := exerciseSize(b.exercise) + len(b.events)*(2<<10) + 70*b.letters
	return written + min(int(b.replay.took.Microseconds())*bytesPerMicrosecond, 4*written)
}

// rereading is about what it takes to draw a variant and read a short log.
const rereading = 300 * time.Microsecond
