package store

import "context"

// Each query of this file reads for a whole class at once. Those that take a problem's
// name read every problem of the assignment if it is empty.

const (
	ofClass = `assignment_id IN (SELECT id FROM assignments WHERE class_id = $1) `
	ofTasks = `WHERE a.assignment_id = $1 AND ($2 = '' OR a.problem = $2) `
)

// Coursework is all that the marks of a class are made of, by assignment.
type Coursework struct {
	Tasks     map[AssignmentID][]Task // in order
	Work      map[AssignmentID][]Work
	Overrides map[AssignmentID][]Override
}

type assignedWork struct {
	Work
	Assignment AssignmentID `db:"assignment_id"`
}

var assignedWorks = tableOf[assignedWork](disputedAttempts)

// Coursework returns that of every assignment of a class, in three queries.
func (r Reader) Coursework(ctx context.Context, class ClassID) (Coursework, error) {
	c := Coursework{map[AssignmentID][]Task{}, map[AssignmentID][]Work{}, map[AssignmentID][]Override{}}
	set, err := tasks.all(ctx, r, `WHERE `+ofClass+`ORDER BY position`, class)
	if err != nil {
		return c, err
	}
	for _, t := range set {
		c.Tasks[t.Assignment] = append(c.Tasks[t.Assignment], t)
	}
	done, err := assignedWorks.all(ctx, r, `WHERE `+ofClass, class)
	if err != nil {
		return c, err
	}
	for _, w := range done {
		c.Work[w.Assignment] = append(c.Work[w.Assignment], w.Work)
	}
	marked, err := overrides.all(ctx, r, `WHERE `+ofClass, class)
	for _, o := range marked {
		c.Overrides[o.Assignment] = append(c.Overrides[o.Assignment], o)
	}
	return c, err
}

// A Position is how far an attempt has come through the formulas or the tasks of its version.
type Position struct {
	Attempt AttemptID `db:"id"`
	User    UserID    `db:"user_id"`
	Problem string    `db:"problem"`
	Version VersionID `db:"version_id"`
	Standing
	Summary struct {
		Shown []int `json:"shown"`
		Route Route `json:"route"`
	} `db:"summary,json"`
}

var positions = tableOf[Position]("attempts a")

// Positions returns that of each attempt in which something has been done.
func (r Reader) Positions(ctx context.Context, id AssignmentID, problem string) ([]Position, error) {
	return positions.all(ctx, r, ofTasks+`AND revision > 0`, id, problem)
}

// A HintTopic is a formula, by its ID, on which an attempt has had hints.
type HintTopic struct {
	Attempt AttemptID `db:"h.attempt_id"`
	Formula string    `db:"h.formula"`
}

var hintTopics = tableOf[HintTopic]("attempts a JOIN hints h ON h.attempt_id = a.id")

// HintTopics returns each once.
func (r Reader) HintTopics(ctx context.Context, id AssignmentID, problem string) ([]HintTopic, error) {
	return hintTopics.all(ctx, r, ofTasks+`AND h.formula <> '' GROUP BY h.attempt_id, h.formula`, id, problem)
}

// A Writing is an event that gave a step its text, withdrew it or put it back.
type Writing struct {
	Attempt  AttemptID `db:"e.attempt_id"`
	Revision int       `db:"e.revision"`
	Kind     EventKind `db:"e.kind"`
	Step     int       `db:"e.step"`
	Text     string    `db:"e.text"`
}

var writings = tableOf[Writing]("attempts a JOIN events e ON e.attempt_id = a.id")

// Writings returns them in no order.
func (r Reader) Writings(ctx context.Context, id AssignmentID, problem string) ([]Writing, error) {
	return writings.all(ctx, r, ofTasks+`AND e.kind IN ('submit', 'edit', 'withdraw', 'restore')`, id, problem)
}

// A Ruling is a [Verdict] in brief. A correct step has no message.
type Ruling struct {
	Attempt  AttemptID `db:"v.attempt_id"`
	Revision int       `db:"v.revision"`
	Step     int       `db:"v.step"`
	Verdict  string    `db:"v.verdict"`
	Code     string    `db:"v.code"`
	Message  Words     `db:"CASE WHEN v.verdict = 'correct' THEN 'null' ELSE v.message END,json"`
	LaTeX    string    `db:"v.latex"`
}

var rulings = tableOf[Ruling]("attempts a JOIN verdicts v ON v.attempt_id = a.id")

// Rulings returns them in no order.
func (r Reader) Rulings(ctx context.Context, id AssignmentID, problem string) ([]Ruling, error) {
	return rulings.all(ctx, r, ofTasks, id, problem)
}
