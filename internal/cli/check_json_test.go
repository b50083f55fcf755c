package cli

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestLinesThatComeTogetherGetTheSameReplies(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	const size = maxWaiting/2 + 10
	p, err := tutor.Compile("chain.yaml", synthetic.Chain(size), nil)
	if err != nil {
		t.Fatal(err)
	}
	exercise, err := tutor.NewExercise(t.Context(), p, 0)
	if err != nil {
		t.Fatal(err)
	}
	var lines strings.Builder
	for i := range size {
		lines.WriteString(synthetic.ChainStep(i+1) + "\n" + synthetic.ChainSlip(i+1) + "\n")
	}
	for _, each := range []bool{true, false} {
		replies := func(in io.Reader) string {
			var out bytes.Buffer
			c := &checker{checkFlags{each: each, method: tutor.Methods()[0]}, message.English, exercise, exercise.Start()}
			if err := new(app).converseInJSON(&exchange{ctx: t.Context(), checker: c, in: in, out: &out}, standardInput); err != nil {
				t.Fatal(err)
			}
			return out.String()
		}
		together, apart := replies(strings.NewReader(lines.String())), replies(iotest.OneByteReader(strings.NewReader(lines.String())))
		if count := strings.Count(together, "\n"); together != apart || count != 2*size {
			t.Errorf("with each=%v, the %d replies to %d lines that came together are not those to single lines", each, count, 2*size)
		}
	}
}
