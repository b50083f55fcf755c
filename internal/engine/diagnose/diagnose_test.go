package diagnose_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
)

const (
	slope     = "diagnosis/slope"
	vectors   = "diagnosis/vectors"
	distance  = "cases/maths/distance"
	quadratic = "cases/maths/quadratic"
	system    = "cases/maths/linear-system"
	gas       = "cases/physics/gas"
	incline   = "cases/physics/incline"
)

func load(t *testing.T, name string) *tutor.Exercise {
	t.Helper()
	data, err := os.ReadFile(root + "testdata/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return exerciseOf(t, name, data, nil, 0)
}

// diagnoseLast plays some lines, and returns the diagnosis of the last.
func diagnoseLast(t *testing.T, e *tutor.Exercise, lines []string) diagnose.Diagnosis {
	t.Helper()
	tracer := trace.New(e.Model)
	notes, diagnoser := judge.NewNotebook(e.Model, tracer), diagnose.New(tracer)
	var d diagnose.Diagnosis
	for _, line := range lines {
		budget := budget.New(t.Context(), judge.Operations)
		out := notes.Judge(line, budget)
		if d = (diagnose.Diagnosis{Code: out.Code, Message: message.Verbatim(out.Verdict.String())}); out.Verdict == verdict.Incorrect || out.Verdict == verdict.Suspicious {
			d = diagnoser.Diagnose(out, notes, budget)
			notes.Remember(out)
		}
	}
	return d
}

var unmarked = strings.NewReplacer("«", "", "»", "")

// In a case, " | " parts the lines and «» is round the span at fault.
func TestMessagesAndSpans(t *testing.T) {
	for _, c := range []struct{ problem, lines, code, says string }{
		{slope, "m a = F_x + «F_f»", "sign", "Check the signs"},
		{slope, "v^2 = v_0^2 + «a s»", "factor", "numerical factors"},
		{slope, "F_x = «m g»", "factor", "missing or extra"},
		{slope, "v = «2 a s»", "power", "powers and roots"},
		{slope, "F_x = m «g^2» sin(alpha)", "power", "powers and roots. The dimensions disagree"},
		{slope, "F_x = 7*«8.9»*sin(35°)", "arithmetic", "miscopied"},
		{slope, "F_f = mu «m»", "swapped-name", "one part is in N, and another in kg"},
		{slope, "F_x = m g «cos(alpha)»", "swapped-function", "right function"},
		{slope, "m a = «F_x»", "missing-term", "A term seems to be missing"},
		{slope, "F_x = 7*9.8*sin«(35 rad)»", "degrees", "unit of the angle"},
		{slope, "v = «630 m/s»", "unit", "conversion of units"},
		{slope, "F_f = 0.15*56.2 | = «9.71 N»", "arithmetic", "Work it out once more"},
		{slope, "v = «-6.3 m/s»", "rejected-root", "v > 0"},
		{slope, "v = «6.3 kg»", "dimensions", "one part is in m/s, and another in kg"},
		{slope, "s = v^3/«(v_0 g)»", "undefined", "divides by something that is zero"},
		{slope, "«F_f > F_x»", "inequality", "does not hold"},
		{slope, "N = «m g»", "mistake", "only a part of the weight"},
		{slope, "v^2 = 3 «v_0»^2 + 2 a s", "accident", "v_0 happens to be zero"},
		{slope, "N = 61 N | F_f = 0.15*61 = «12.7 N»", "follow-through", "check the arithmetic"},
		{incline, "F_x = m g cos(2«alpha»)", "accident", "the value that alpha happens to have"},
		{gas, "n = «260»*0.018/(8.31*290)", "unit", "Convert it first"},
		{gas, "p_1 V = n R «T_2»", "swapped-name", "in place of another"},
		{vectors, "w = A «p»", "swapped-name", "in place of another"},
		{vectors, "d = p + «q»", "sign", "Check the signs"},
		{vectors, "L = «sqrt(w_1 - 3 w_2 + 7)»", "undefined", "square root of a negative"},
		{distance, "(c,c) = c_1^2 + «c_1»^2", "accident", "the value that c_1 happens to have"},
		{distance, "c = a - b = (-2, -2) | (c,c) = c_1^2 + «c_1»^2", "accident", "c_1 and c_2 happen to be the same size"},
		{distance, "(c,c) = c_1 + c_2 + 12", "accident", "does not seem to follow"},
		{distance, "(c,c) = c_1^3 + 5 c_2", "false", "no single slip"},
		{quadratic, "x_1 = «(-b - sqrt(D))/a»", "factor", "numerical factors"},
		{quadratic, "x^2 + «5x» - 14 = 0", "mistake", "opposite sign"},
		{quadratic, "x_1 = («-15» + 27)/6", "sign", "Check the signs"},
		{slope, "F_x = «39.3 kg»", "dimensions", "one part is in N"},
		{slope, "v^2 = 39.8 | v = «-6.31 m/s»", "rejected-root", "v > 0"},
		{slope, "m = «9 kg»", "false", "another value for m"},
		{"cases/physics/in-letters", "v = «4.43»", "false", "in letters"},
		{quadratic, "D = b^2 - «3ac»", "factor", "numerical factors"},
		{quadratic, "x^2 - 5x + «14» = 0", "sign", "Check the signs"},
	} {
		t.Run(c.lines, func(t *testing.T) {
			t.Parallel()
			lines := strings.Split(c.lines, " | ")
			d := diagnoseLast(t, load(t, c.problem), strings.Split(unmarked.Replace(c.lines), " | "))
			marked := []rune(unmarked.Replace(lines[len(lines)-1]))
			if d.Span.End > 0 {
				marked = slices.Insert(slices.Insert(marked, d.Span.End, '»'), d.Span.Start, '«')
			}
			if said := d.Message.In(message.English); string(d.Code) != c.code || string(marked) != lines[len(lines)-1] || !strings.Contains(said, c.says) {
				t.Errorf("got %s in %s: %s", d.Code, string(marked), said)
			}
		})
	}
}

// The score pays for the formulas that a follow-through applies, so it must apply them in earnest.
func TestWhatAFollowThroughApplies(t *testing.T) {
	const none = "no follow-through"
	for _, c := range []struct{ problem, lines, applied string }{
		{slope, "N = 61 N | F_f = 0.15*61", "friction"},
		{slope, "N = 61.37 N | F_f = mu*61.4", "friction"},
		{slope, "N = m g | F_f = mu m g", "friction"},
		{slope, "N = m g | m a = F_x - mu m g", "friction newton"},
		{slope, "N = 61 N | F_f = 5 N | F_f = 0.15*61", "friction"},
		{slope, "F_f = 12 N | F_x = 45 N | a = (45 - 12)/7", "newton"},
		{slope, "a = 3.7 m/s^2 | v^2 = 2*3.7*4.5", "speed"},
		{gas, "n = 1942 mol | N = 1942*6.02*10^23", "count"},
		{gas, "N = 3.1*10^24 | n = 3.1*10^24/6.02e23", "count"},
		{distance, "c = (4, 6) | (c,c) = 4^2 + 6^2", "square"},
		{distance, "c = (4, 6) | (c,c) = 16 + 36", "square"},
		{distance, "c = (-3, 2) | (c,c) = (-3)^2 + 2^2", "square"},
		{distance, "(c,c) = 52 | |c| = sqrt(52)", "length"},
		{quadratic, "D = 625 | x_1 = (15 + sqrt(625))/6", "root_plus"},
		{quadratic, "D = 625 | x_{1,2} = (15 ± 25)/6", "root_plus root_minus"},

		// Own work applies nothing.
		{slope, "N = m g | N = 68.6 N", ""},
		{slope, "F_f = mu N | N = 61 N | F_f = 9.15 N", ""},
		{system, "x + y = 34 | x = 34 - y", ""},
		{system, "12x + 7y = 431 | y = 34 - x | 12x + 7(34 - x) = 431", ""},
		{distance, "|c| = 5 | p(a,b) = 5", ""},

		// A bare value, an imitation and a repetition are no follow-through at all.
		{slope, "N = 61 N | F_f = 9.15 N", none},
		{slope, "N = 61 N | F_f = 9.15 + 0", none},
		{slope, "N = 61 N | F_f = 61 - 51.85", none},
		{slope, "N = 61 N | F_f = N - 51.85", none},
		{slope, "N = 61 N | N = 61 N", none},
		{slope, "N = 0 | F_f = 0", none},
		{slope, "N = 0 | F_f = 0*0", none},
		{slope, "N = 1 N | a = 0.0786*1", none},
		{slope, "N = 1 N | F_f = 0.15", none},
		{slope, "F_x = 9 N | F_f = 9 N | a = (9 - 9)/7", none},
		{distance, "(c,c) = 1 | |c| = 1", none},
		{distance, "(c,c) = 1 | p(a,b) = (c,c)", none},
		{distance, "c = (4, 6) | (c,c) = c_1 + c_2 + 42", none},
		{distance, "c = (4, 6) | (c,c) = 52 + 0", none},
		{distance, "c = (1, 1) | (c,c) = 1 + 1", none},
	} {
		t.Run(c.lines, func(t *testing.T) {
			t.Parallel()
			e := load(t, c.problem)
			d := diagnoseLast(t, e, strings.Split(c.lines, " | "))
			applied := strings.Join(e.IDs(d.Applied), " ")
			if d.Code != verdict.FollowThrough && d.Applied == nil {
				applied = none
			}
			if applied != c.applied {
				t.Errorf("got %q (%s), want %q", applied, d.Code, c.applied)
			}
		})
	}
}

// Our own words have no number in them, but for those in a name, a unit or an author's condition.
func TestEveryFaultIsExplainedWithoutAValue(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	number := regexp.MustCompile(`(^|\s)-?\d+([.,]\d+)?[.,]?(\s|$)`)
	steps, _ := samples(t)
	for s, reply := range replies(t, steps) {
		if reply.Verdict != verdict.Incorrect && reply.Verdict != verdict.Suspicious || reply.Code == diagnose.Mistake || reply.Code == judge.RejectedRoot {
			continue
		}
		for _, lang := range message.Languages() {
			if said := reply.Message.In(lang); said == "" || strings.Contains(said, "<no value>") || number.MatchString(said) {
				t.Errorf("%s: %s: %q", s.exercise.File.Path, s.step, said)
			}
		}
	}
}
