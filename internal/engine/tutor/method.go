package tutor

import (
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/baseline"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/message"
)

const defaultMethod = "trace"

// Methods returns the names of the ways to trace a true step, the default first.
func Methods() []string { return []string{defaultMethod, "paper", "andes", "naive"} }

// CheckMethod fails with a [message.Message] unless the name is one of [Methods].
func CheckMethod(name string) error {
	if slices.Contains(Methods(), name) {
		return nil
	}
	return message.New("method.unknown").With("name", name).With("methods", strings.Join(Methods(), ", "))
}

// StartBy begins an attempt whose true steps the named method traces. The error is a
// [message.Message]: the name is unknown, or the method refuses the problem.
func (e *Exercise) StartBy(name string) (*Attempt, error) {
	if err := CheckMethod(name); err != nil {
		return nil, err
	}
	w, err := e.kind.start(name)
	if err != nil {
		return nil, err
	}
	return &Attempt{exercise: e, work: w, tries: tryLog{}}, nil
}

// method returns the way of tracing that has a name.
func (k *formulaKind) method(name string) (judge.Method, error) {
	switch name {
	case "paper":
		return k.baselines.paper()
	case "andes":
		return k.baselines.andes(), nil
	case "naive":
		return k.baselines.naive(), nil
	}
	return k.tracer, nil
}

// baselines prepares each of the other methods when an attempt first asks for it.
type baselines struct {
	paper func() (*baseline.Paper, error)
	andes func() *baseline.Andes
	naive func() *baseline.Naive
}

func newBaselines(m *judge.Model) baselines {
	return baselines{
		paper: sync.OnceValues(func() (*baseline.Paper, error) { return baseline.NewPaper(m) }),
		andes: sync.OnceValue(func() *baseline.Andes { return baseline.NewAndes(m) }),
		naive: sync.OnceValue(func() *baseline.Naive { return baseline.NewNaive(m) }),
	}
}
