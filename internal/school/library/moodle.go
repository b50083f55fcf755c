package library

import (
	"context"
	"errors"
	"path"

	"github.com/steptrace/steptrace/internal/author/moodle"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// importMoodle adds the questions of a Moodle export, and says what became of each.
func (s *Service) importMoodle(ctx context.Context, user store.User, own []Problem, export File) (results []Imported, err error) {
	questions, err := moodle.Parse(export.Data)
	if why, ok := errors.AsType[message.Message](err); ok {
		return []Imported{{File: export.Name, Refusal: why}}, nil
	}
	for _, q := range questions {
		result, err := orRefusal(s.importQuestion(ctx, user, own, q, path.Base(export.Name)))
		if err != nil {
			return results, err
		}
		result.File, result.Question = export.Name, q.Name(message.English)
		results = append(results, result)
	}
	return results, err
}

func (s *Service) importQuestion(ctx context.Context, user store.User, own []Problem, q *moodle.Question, origin string) (Imported, error) {
	var p moodle.Problem
	err := s.bounded(ctx, func(ctx context.Context) (err error) {
		p, err = q.Convert(ctx)
		if why, ok := errors.AsType[message.Message](err); ok {
			return school.Invalid.Because(why)
		}
		return err
	})
	if err != nil {
		return Imported{}, err
	}
	beside := &uploadFolder{files: []File{{p.Form.Picture.File, p.Picture}}, folder: "."}
	result, err := s.importFile(ctx, user, own, File{q.Stem() + ".yaml", p.Form.Source()}, beside, origin)
	result.Notes = p.Notes
	return result, err
}
