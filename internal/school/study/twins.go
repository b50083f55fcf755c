package study

import (
	"context"
	"runtime"
	"sync"
	"weak"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// twins lets students who drew the same numbers share an exercise's plans and tables. Many problems
// have fewer variants than a class has students. It keeps nothing alive: it finds what someone else holds.
type twins struct {
	held sync.Map // of weak.Pointer[tutor.Exercise], by twinKey
}

type twinKey struct {
	version store.VersionID
	variant string
}

// exerciseOf returns the exercise of a variant of some version.
func (t *twins) exerciseOf(ctx context.Context, version store.VersionID, v *problem.Variant) (*tutor.Exercise, error) {
	key := twinKey{version, v.Key()}
	if held, ok := t.held.Load(key); ok {
		if e := held.(weak.Pointer[tutor.Exercise]).Value(); e != nil {
			return e.As(v), nil
		}
	}
	e, err := tutor.ExerciseOf(ctx, v)
	if err != nil {
		return nil, err
	}
	held := weak.Make(e)
	t.held.Store(key, held)
	runtime.AddCleanup(e, func(key twinKey) { t.held.CompareAndDelete(key, held) }, key)
	return e, nil
}
