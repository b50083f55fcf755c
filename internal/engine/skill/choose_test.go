package skill

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/slowtest"
)

func TestChoose(t *testing.T) {
	// A skill is a letter. An option that starts with "~" is in a strange course, and what follows "/" is spent.
	for _, c := range []struct{ name, tries, options, want string }{
		{"a newcomer starts at the beginning", "", "ab c", "ab for a"},
		{"the weakest comes first", "+a -b", "a c b", "b for b"},
		{"a tried skill comes before a new one", "+a", "b a", "a for a"},
		{"by the problem that practises the most", "-a +b +c +c +c", "ac ab", "ab for a"},
		{"a skill beyond reach waits for its neighbours", "-a", "abc b", "b for b"},
		{"with nothing in reach, the nearest", "-a", "abcd abc", "abc for a"},
		{"no strange course for a new idea", "-a", "~ab c", "c for c"},
		{"but for the weak skill alone", "-a", "c ~a", "~a for a"},
		{"a problem that does not bring the skill out", "-a", "a/a b", "b for b"},
		{"all mastered", "+a +a +a", "a", ""},
	} {
		ids := func(letters string) (all []ID) {
			for _, letter := range letters {
				all = append(all, ID(letter))
			}
			return all
		}
		l, written := Learner{}, strings.Fields(c.options)
		for try := range strings.FieldsSeq(c.tries) {
			l.Note(Trial{Skill: ID(try[1:]), Right: try[0] == '+'})
		}
		var options []Option
		for _, text := range written {
			text, strange := strings.CutPrefix(text, "~")
			skills, spent, _ := strings.Cut(text, "/")
			options = append(options, Option{ids(skills), ids(spent), !strange})
		}
		got := ""
		if choice, ok := l.Choose(options); ok {
			got = written[choice.Option] + " for " + string(choice.Skill)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

type named string

func (n named) Filing() (name, topic string) { return string(n), "" }

// A policy picks the next problem of a course, given the last one or -1.
type policy func(l Learner, problems []Option, last int, random *rand.Rand) int

func practiseNext(l Learner, problems []Option, last int, random *rand.Rand) int {
	others := slices.Clone(problems)
	if last >= 0 {
		others[last] = Option{}
	}
	for _, options := range [][]Option{others, problems} {
		if choice, ok := l.Choose(options); ok {
			return choice.Option
		}
	}
	return random.IntN(len(problems)) // it believes the course to be mastered
}

// shuffled goes through the whole course in a random order, again and again.
func shuffled() policy {
	var left []int
	return func(_ Learner, problems []Option, _ int, random *rand.Rand) (next int) {
		if len(left) == 0 {
			left = random.Perm(len(problems))
		}
		next, left = left[0], left[1:]
		return next
	}
}

// unmastered draws among the problems that have a skill left to master, and so has the estimates but not the rule of choice.
func unmastered(l Learner, problems []Option, _ int, random *rand.Rand) int {
	order := random.Perm(len(problems))
	return order[max(0, slices.IndexFunc(order, func(i int) bool {
		return slices.ContainsFunc(problems[i].Skills, func(id ID) bool { return l.Of(id).Level() != Mastered })
	}))]
}

// study has a simulated student work until they truly know every skill of a course, and until the
// estimates say so. Their parameters are their own, and none is the model's; some skills are harder than others.
func study(seed uint64, problems []Option, next policy) (untilKnown, untilMastered int, trulyKnown float64) {
	random := rand.New(rand.NewPCG(seed, 1))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	start, pace, lucky, careless := between(0, 0.6), between(0.05, 0.4), between(0.05, 0.35), between(0.02, 0.2)
	var skills []ID
	knows, learns := map[ID]bool{}, map[ID]float64{}
	for _, p := range problems {
		for _, id := range p.Skills {
			if !slices.Contains(skills, id) {
				skills, knows[id], learns[id] = append(skills, id), random.Float64() < start, pace*between(0.5, 1.5)
			}
		}
	}
	lacks := func(id ID) bool { return !knows[id] }
	l, last := Learner{}, -1
	for done := 1; untilKnown == 0 || untilMastered == 0; done++ {
		last = next(l, problems, last, random)
		for _, id := range problems[last].Skills {
			l.Note(Trial{Skill: id, Right: knows[id] && random.Float64() > careless || !knows[id] && random.Float64() < lucky})
			knows[id] = knows[id] || random.Float64() < learns[id]
		}
		if untilKnown == 0 && !slices.ContainsFunc(skills, lacks) {
			untilKnown = done
		}
		if untilMastered == 0 && !slices.ContainsFunc(skills, func(id ID) bool { return l.Of(id).best < mastered }) {
			untilMastered, trulyKnown = done, float64(len(slices.DeleteFunc(slices.Clone(skills), lacks)))/float64(len(skills))
		}
	}
	return untilKnown, untilMastered, trulyKnown
}

// With -v this prints the figures of docs/developer/skills.md.
func TestPractiseNextBeatsARandomOrder(t *testing.T) {
	slowtest.Skip(t)
	const students = 40
	var bank []named
	for _, name := range load.Names() {
		bank = append(bank, named(name))
	}
	for _, c := range course.Arrange(bank) {
		var problems []Option
		for _, name := range c.Problems() {
			e := exerciseOf(t, string(name))
			if skills := must(ProfileOf(t.Context(), e)).Skills; len(skills) > 0 && e.Varies() {
				problems = append(problems, Option{Skills: skills, Familiar: true})
			}
		}
		var known, mastered, truly [3]float64
		for seed := range uint64(students) {
			for i, next := range []policy{practiseNext, shuffled(), unmastered} {
				k, m, share := study(seed, problems, next)
				known[i], mastered[i], truly[i] = known[i]+float64(k)/students, mastered[i]+float64(m)/students, truly[i]+share/students
			}
		}
		t.Logf("%-16s %2d problems; until mastered %.0f, then truly known %.2f; until all is truly known %.0f", c.ID, len(problems), mastered, truly, known)
		if mastered[0] >= mastered[1] || truly[0] < 0.9 {
			t.Errorf("%s: mastery takes %.0f problems against %.0f at random, and %.2f of it is true", c.ID, mastered[0], mastered[1], truly[0])
		}
	}
}
