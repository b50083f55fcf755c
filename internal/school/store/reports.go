package store

import "context"

// Each query of this file reads for a whole class at once. Those that take a problem's
// name read every problem of the assignment if it is empty.

const (
	ofClass = `assignment_id IN (SELECT id FROM assignments WHERE class_id = $1) `
	ofTasks = `WHERE a.assignment_id = $1 AND ($2 = '' OR a.problem = $2) `
)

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

// isLatest leaves, of the rounds of a drill, the last in which something has been done.
const isLatest = `AND NOT (a.drill AND EXISTS (SELECT 1 FROM attempts later
	WHERE later.user_id = a.user_id AND later.assignment_id = a.assignment_id AND later.problem = a.problem AND later.number > a.number AND later.revision > 0)) `

// Positions returns that of each student in each task in which they have done something.
func (r Reader) Positions(ctx context.Context, id AssignmentID, problem string) ([]Position, error) {
	return positions.all(ctx, r, ofTasks+isLatest+`AND revision > 0`, id, problem)
}

// A HintTopic is a formula, by its ID, on which an attempt has had hints.
type HintTopic struct {
	Attempt AttemptID `db:"h.attempt_id"`
	Formula string    `db:"h.formula"`
}

var hintTopics = tableOf[HintTopic]("attempts a JOIN hints h ON h.attempt_id = a.id")

// HintTopics returns each once.
func (r Reader) HintTopics(ctx context.Context, id AssignmentID, problem string) ([]HintTopic, error) {
	return hintTopics.all(ctx, r, ofTasks+isLatest+`AND h.formula <> '' GROUP BY h.attempt_id, h.formula`, id, problem)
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

// A VerdictBrief is a [Verdict] in brief. A correct step has no message.
type VerdictBrief struct {
	Attempt  AttemptID `db:"v.attempt_id"`
	Revision int       `db:"v.revision"`
	Step     int       `db:"v.step"`
	Verdict  string    `db:"v.verdict"`
	Code     string    `db:"v.code"`
	Message  Words     `db:"CASE WHEN v.verdict = 'correct' THEN 'null' ELSE v.message END,json"`
	LaTeX    string    `db:"v.latex"`
}

var verdictBriefs = tableOf[VerdictBrief]("attempts a JOIN verdicts v ON v.attempt_id = a.id")

// VerdictBriefs returns them in no order.
func (r Reader) VerdictBriefs(ctx context.Context, id AssignmentID, problem string) ([]VerdictBrief, error) {
	return verdictBriefs.all(ctx, r, ofTasks, id, problem)
}
