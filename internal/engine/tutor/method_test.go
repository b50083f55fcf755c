package tutor

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

func TestEachNameStartsItsOwnMethod(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "ladder.yaml", synthetic.Ladder(2))
	steps := []string{"x_2 = x_0 + 4d", "x_1 = 51/3", "x_1 = 2d + d^2 - 46"} // a combination, then two imitations
	accepted := map[string]string{"trace": "+--", "paper": "++-", "andes": "+++", "naive": "---"}
	for _, method := range Methods() {
		var got []byte
		for _, step := range steps {
			a, err := e.StartBy(method)
			if err != nil {
				t.Fatal(err)
			}
			if reply, _ := a.Step(t.Context(), step); reply.Verdict == verdict.Correct {
				got = append(got, '+')
			} else {
				got = append(got, '-')
			}
		}
		if string(got) != accepted[method] {
			t.Errorf("%s accepts %s, want %s", method, got, accepted[method])
		}
	}
}

func TestAMethodThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	e := exerciseOf(t, "ladder.yaml", synthetic.Ladder(20))
	for method, want := range map[string]string{"Andes": "trace, paper, andes, naive", "paper": "too many solutions"} {
		if _, err := e.StartBy(method); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", method, err, want)
		}
	}
}
