package gist_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/dispute/gist"
)

func TestPicksAreGroupedByTheirWordsAndNotTheirLetters(t *testing.T) {
	p, err := tutor.Compile("", []byte("choice: [{text: red, right: true}, green, blue]"), nil)
	if err != nil {
		t.Fatal(err)
	}
	first := map[string]gist.Gist{}
	for seed := range uint64(6) {
		e, err := tutor.NewExercise(t.Context(), p, seed)
		if err != nil {
			t.Fatal(err)
		}
		lens := gist.NewLens([]*tutor.Exercise{e})
		for _, o := range e.View().Choice.Options {
			reply, _ := e.Start().Step(t.Context(), o.Key)
			g, words := lens.Of(e, o.Key, reply), o.Text.In(message.English)
			if seed == 0 {
				first[words] = g
			}
			for others, other := range first {
				if lens.Same(g, other) != (words == others) {
					t.Errorf("seed %d: %s and %s: %+v, %+v", seed, words, others, g, other)
				}
			}
		}
	}
}
