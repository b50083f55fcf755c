package report

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Findings are lines of the class that were not credited, in groups.
type Findings struct {
	Scope
	Task   *Task   // nil if they are from every task
	Groups []Group // those with the most students first
}

// A Group is lines with one cause: a kind of slip, or one mistake that an author foresaw.
type Group struct {
	Code     verdict.Code
	Students int
	Lines    []Line // one of each student, by name, and then the rest
}

// Errors returns the wrong and the unreadable lines of a task, or of all if the name is empty.
// They count even if they were edited or withdrawn. Right work on from an error is no new one.
func (s *Service) Errors(ctx context.Context, user store.User, id store.AssignmentID, name string) (*Findings, error) {
	return s.find(ctx, user, id, name, func(l *Line) bool {
		if l.is(verdict.Invalid) {
			l.Code = verdict.Unreadable // whatever stopped the reading
			return true
		}
		return l.is(verdict.Incorrect) && l.Code != verdict.FollowThrough
	})
}

// Doubts returns the suspicious and the unsupported lines that still stand, as [Service.Errors] does.
func (s *Service) Doubts(ctx context.Context, user store.User, id store.AssignmentID, name string) (*Findings, error) {
	return s.find(ctx, user, id, name, func(l *Line) bool {
		return l.Fate == "" && (l.is(verdict.Suspicious) || l.is(verdict.Unsupported))
	})
}

// A cause is what the lines of a group share.
type cause struct {
	code             verdict.Code
	problem, mistake string
}

func (s *Service) find(ctx context.Context, user store.User, id store.AssignmentID, name string, admit func(*Line) bool) (*Findings, error) {
	scope, err := s.scope(ctx, user, id)
	if err != nil {
		return nil, err
	}
	f := &Findings{Scope: scope}
	if name != "" {
		if f.Task, err = scope.task(name); err != nil {
			return nil, err
		}
		if err := s.narrow(ctx, &f.Scope, f.Task); err != nil {
			return nil, err
		}
	}
	lines, err := s.uncredited(ctx, f.Scope, name)
	if err != nil {
		return nil, err
	}
	places, known := map[cause]int{}, map[store.VersionID]mistakes{}
	for _, l := range lines {
		if !admit(&l) {
			continue
		}
		c := cause{code: l.Code}
		if l.Code == diagnose.Mistake {
			if known[l.version] == nil {
				p, err := s.study.Version(ctx, l.Task.Problem, l.version)
				if err != nil {
					return nil, err
				}
				known[l.version] = mistakesOf(p.File)
			}
			c.problem, c.mistake = l.Task.Problem, known[l.version].behind(l.Message)
		}
		if _, ok := places[c]; !ok {
			places[c], f.Groups = len(f.Groups), append(f.Groups, Group{Code: c.code})
		}
		g := &f.Groups[places[c]]
		g.Lines = append(g.Lines, l)
	}
	for i := range f.Groups {
		f.Groups[i].spread()
	}
	slices.SortStableFunc(f.Groups, func(a, b Group) int { return cmp.Or(b.Students-a.Students, len(b.Lines)-len(a.Lines)) })
	return f, nil
}

// spread counts the students of lines that are by student, and brings the first of each
// to the front, so that a few examples are not all of one.
func (g *Group) spread() {
	var firsts, rest []Line
	for i, l := range g.Lines {
		if i == 0 || l.ID != g.Lines[i-1].ID {
			firsts = append(firsts, l)
		} else {
			rest = append(rest, l)
		}
	}
	g.Students, g.Lines = len(firsts), slices.Concat(firsts, rest)
}

// mistakes recognises an author's messages in what students were told, which may have a
// variant's numbers in it, and remarks of the engine's around it. The longest come first.
type mistakes []*regexp.Regexp

func mistakesOf(file *spec.File) mistakes {
	var texts []string
	for _, said := range file.Feedback() {
		texts = append(texts, said.In(message.English))
	}
	slices.SortStableFunc(texts, func(a, b string) int { return len(b) - len(a) })
	known := make(mistakes, len(texts))
	for i, text := range texts {
		pieces := placeholder.Split(strings.ToValidUTF8(text, ""), -1)
		for j := range pieces {
			pieces[j] = regexp.QuoteMeta(pieces[j])
		}
		known[i] = regexp.MustCompile(`(?s)` + strings.Join(pieces, `.+`))
	}
	return known
}

var placeholder = regexp.MustCompile(`\{\{.+?\}\}+`)

// behind returns a key that is the same for every telling of one mistake.
func (known mistakes) behind(told store.Words) string {
	text := told.In(message.English)
	for _, m := range known {
		if m.MatchString(text) {
			return m.String()
		}
	}
	return text
}
