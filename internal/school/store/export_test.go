package store

import (
	"context"
	"errors"
)

// CommitTogether puts changes that only post statements into one group on PostgreSQL.
// It reports whether they were stored so, or else sent to go alone.
func (s *Store) CommitTogether(ctx context.Context, changes ...Change) (shared bool, err error) {
	var group []*job[[]statement]
	for _, change := range changes {
		var p pipeline
		if err := change(ctx, newTx(&p, "")); err != nil {
			return false, err
		}
		group = append(group, &job[[]statement]{ctx: ctx, work: p.posted})
	}
	if err := s.writer.(*postgresWriter).commit(group); !errors.Is(err, errAlone) {
		return true, err
	}
	return false, nil
}
