package form

import (
	"context"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/author/lint"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// Incomplete is the check that finds a field which has yet to be filled in.
const Incomplete review.Check = "incomplete"

// A Finding is something that an author should look at.
type Finding struct {
	Field    Field // empty if it is about the whole problem
	Severity review.Severity
	Check    review.Check
	Message  message.Phrase
}

// CanBeAccepted reports whether [Form.Accept] would silence the finding. A question's hints are in no row that could say so.
func (f Finding) CanBeAccepted() bool {
	return f.Severity == review.Warning && f.Check != Incomplete && !strings.HasPrefix(string(f.Field), "hints")
}

// Blocks reports whether the editor holds a problem back for the finding. Units that agree only if
// a number hides one are most often wrong, and every right answer would then be refused.
func (f Finding) Blocks() bool { return f.Severity == review.Fault || f.Check == review.Dimensions }

// A Report is what came of checking a form.
type Report struct {
	Findings []Finding
	Problem  *problem.Problem // nil unless the form compiles
}

// Passes reports whether students could be given the problem: it has no fault, though perhaps warnings.
func (r Report) Passes() bool {
	return r.Problem != nil && !slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Severity == review.Fault })
}

// IsReady reports whether the problem passes, and leaves its author nothing to confirm.
func (r Report) IsReady() bool { return r.Passes() && !slices.ContainsFunc(r.Findings, Finding.Blocks) }

// Folder returns the folder in which the form's file finds its picture, which is nil if it is missing.
func (f *Form) Folder(picture []byte) fs.FS {
	if picture == nil {
		return fstest.MapFS{}
	}
	return fstest.MapFS{f.Picture.File: {Data: picture}}
}

// Check lints the form, with the data of its picture, in so many variants.
// It fails only if the context is cancelled.
func (f *Form) Check(ctx context.Context, picture []byte, seeds int) (Report, error) {
	p, missing := f.print()
	if len(missing) > 0 {
		return Report{Findings: slices.Concat(f.unwritten(), missing, f.misread(), f.misreadTasks())}, nil
	}
	source, folder := []byte(p.out.String()), f.Folder(picture)
	findings, err := lint.File(ctx, "", source, folder, seeds)
	if err != nil {
		return Report{}, err
	}
	r := Report{Findings: f.unwritten()}
	r.Problem, _ = tutor.Compile("", source, folder) // its faults are among the findings
	w := wording{f, r.Problem, map[uint64]message.Phrase{}}
	for _, found := range findings {
		r.Findings = append(r.Findings, Finding{p.fieldAt(found.Pos), found.Severity, found.Check, w.of(ctx, found.Check, found.Message)})
	}
	return r, ctx.Err()
}

// unwritten warns of the texts that a file can do without, and a student cannot.
func (f *Form) unwritten() (findings []Finding) {
	if findings = f.staleVariants(); f.Kind == Task && len(f.Parts) == 0 {
		return findings // a task is its own statement, and its kind is a title
	}
	if isBlank(f.Title.EN, f.Title.RU) {
		findings = append(findings, Finding{"title-en", review.Warning, Incomplete, message.New("form.need-title")})
	}
	if f.Kind != Task && isBlank(f.Statement.EN, f.Statement.RU) {
		findings = append(findings, Finding{"statement-en", review.Warning, Incomplete, message.New("form.need-statement")})
	}
	return findings
}
