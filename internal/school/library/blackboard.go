package library

import (
	"context"
	"errors"
	"strings"

	"github.com/steptrace/steptrace/internal/author/blackboard"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// ReadBlackboard makes the form of a problem from its statement and solution, and stores nothing.
func (s *Service) ReadBlackboard(ctx context.Context, user store.User, text string, opts blackboard.Options) (result blackboard.Result, err error) {
	if err := mayAuthor(user); err != nil {
		return result, err
	}
	err = s.bounded(ctx, func(ctx context.Context) (err error) {
		result, err = blackboard.Read(ctx, strings.NewReader(text), opts)
		if why, ok := errors.AsType[message.Message](err); ok {
			return school.Invalid.Because(why)
		}
		return err
	})
	return result, err
}
