package store

import (
	"context"
	"time"
)

// A PlatformUser ties a user to the name that one platform knows them by.
type PlatformUser struct {
	User      UserID     `db:"user_id"`
	Platform  PlatformID `db:"platform_id"`
	Subject   string     `db:"subject"`
	StandsFor string     `db:"stands_for"` // the subject of the teacher whose student view this is, if it is one
}

// A Course ties a class to its course in a platform.
type Course struct {
	Class      ClassID    `db:"class_id"`
	Platform   PlatformID `db:"platform_id"`
	Context    string     `db:"context_id"`
	Deployment string     `db:"deployment"` // that it first came by
}

// A Selection is the problems that a teacher picked for a link. It outlasts the copying of a course.
type Selection struct {
	ID       string      `db:"id"`
	Platform PlatformID  `db:"platform_id"`
	Teacher  UserID      `db:"user_id"`
	Title    string      `db:"title"`
	Hints    bool        `db:"hints"`
	Problems []LibraryID `db:"problems,json"`
}

// A Link ties an assignment to its place in a course.
type Link struct {
	Assignment AssignmentID `db:"assignment_id"`
	Class      ClassID      `db:"class_id"`
	ID         string       `db:"link_id"` // the platform's
	Selection  string       `db:"selection"`
	Graded     bool         `db:"graded"`
	PassMark   float64      `db:"pass_mark"` // the share that is sent as full marks, and below which none are; zero to send the mark
	GradeEndpoint
	FoundItem string `db:"found_item"` // the line item that was looked up, if launches name none
}

// A GradeEndpoint is where a launch said that its link's grades may go.
type GradeEndpoint struct {
	Scopes    []string `db:"scopes,json"`
	LineItems string   `db:"line_items"`
	LineItem  string   `db:"line_item"`
}

var (
	platformUsers = tableOf[PlatformUser]("lti_users")
	courses       = tableOf[Course]("lti_courses")
	selections    = tableOf[Selection]("lti_selections")
	links         = tableOf[Link]("lti_links")
)

// PlatformSession is the kind that a launch opens. Its label is the class that it was opened for.
const PlatformSession SessionKind = "platform"

// LaunchedClass returns the class of a session, or [ErrNotFound] if no launch opened it.
func (r Reader) LaunchedClass(ctx context.Context, id SessionID) (ClassID, error) {
	session, err := sessions.one(ctx, r, `WHERE id = $1 AND kind = $2`, id, PlatformSession)
	return ClassID(session.Label), err
}

// UserBySubject returns the user whom a platform knows by a name.
func (r Reader) UserBySubject(ctx context.Context, platform PlatformID, subject string) (User, error) {
	return users.one(ctx, r, `WHERE id = (SELECT u.user_id FROM lti_users u WHERE u.platform_id = $1 AND u.subject = $2)`, platform, subject)
}

// AddPlatformUser stores a tie. A subject that is taken gives [ErrConflict].
func (tx *Tx) AddPlatformUser(ctx context.Context, u PlatformUser) error {
	return platformUsers.insert(ctx, tx, u)
}

// RefreshPlatformUser stores what a platform now says of a user.
func (tx *Tx) RefreshPlatformUser(ctx context.Context, u User) error {
	return tx.exec(ctx, `UPDATE users SET name = $2, role = $3 WHERE id = $1`, u.ID, u.Name, u.Role)
}

// Course returns a platform's course.
func (r Reader) Course(ctx context.Context, platform PlatformID, contextID string) (Course, error) {
	return courses.one(ctx, r, `WHERE platform_id = $1 AND context_id = $2`, platform, contextID)
}

// CourseOf returns a class's course, or [ErrNotFound] for a class that no platform made.
func (r Reader) CourseOf(ctx context.Context, class ClassID) (Course, error) {
	return courses.one(ctx, r, `WHERE class_id = $1`, class)
}

// Courses returns those of a platform.
func (r Reader) Courses(ctx context.Context, platform PlatformID) ([]Course, error) {
	return courses.all(ctx, r, `WHERE platform_id = $1 ORDER BY context_id`, platform)
}

// AddCourse stores a course. One that is known gives [ErrConflict].
func (tx *Tx) AddCourse(ctx context.Context, c Course) error { return courses.insert(ctx, tx, c) }

// Selection returns one that was made through a platform.
func (r Reader) Selection(ctx context.Context, platform PlatformID, id string) (Selection, error) {
	return selections.one(ctx, r, `WHERE platform_id = $1 AND id = $2`, platform, id)
}

// AddSelection stores a selection.
func (tx *Tx) AddSelection(ctx context.Context, s Selection) error {
	return selections.insert(ctx, tx, s)
}

// Link returns one of a class's links by the platform's name for it.
func (r Reader) Link(ctx context.Context, class ClassID, id string) (Link, error) {
	return links.one(ctx, r, `WHERE class_id = $1 AND link_id = $2`, class, id)
}

// LinkOf returns an assignment's link.
func (r Reader) LinkOf(ctx context.Context, id AssignmentID) (Link, error) {
	return links.one(ctx, r, `WHERE assignment_id = $1`, id)
}

// Links returns those of a class.
func (r Reader) Links(ctx context.Context, class ClassID) ([]Link, error) {
	return links.all(ctx, r, `WHERE class_id = $1`, class)
}

// SetPassMark stores that of one of a class's links.
func (tx *Tx) SetPassMark(ctx context.Context, class ClassID, id AssignmentID, share float64) error {
	return tx.change(ctx, ErrNotFound, `UPDATE lti_links SET pass_mark = $3 WHERE class_id = $1 AND assignment_id = $2`, class, id, share)
}

// AddLink stores a link. One that is known gives [ErrConflict].
func (tx *Tx) AddLink(ctx context.Context, l Link) error { return links.insert(ctx, tx, l) }

// ReplaceLink stores a link in place of that of an old assignment, which stays. The grades that were
// sent for that are in the new link's column, so their deliveries become its own, and are due.
func (tx *Tx) ReplaceLink(ctx context.Context, old AssignmentID, l Link, now time.Time) error {
	// The link's name is unique, and the deliveries need both links at once.
	if err := tx.change(ctx, ErrConflict, `UPDATE lti_links SET link_id = assignment_id WHERE assignment_id = $1`, old); err != nil {
		return err
	}
	if err := tx.AddLink(ctx, l); err != nil {
		return err
	}
	err := tx.exec(ctx, `
		UPDATE lti_grades SET assignment_id = $2, due_at = $3, revision = revision + 1, repeated = FALSE, failures = 0, fault = 'null'
		WHERE assignment_id = $1`, old, l.Assignment, now)
	if err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM lti_links WHERE assignment_id = $1`, old)
}

// SetGradeEndpoint stores where a link's grades go now, and forgets what was found at the old place.
func (tx *Tx) SetGradeEndpoint(ctx context.Context, id AssignmentID, e GradeEndpoint, graded bool) error {
	return tx.exec(ctx, `UPDATE lti_links SET graded = $2, scopes = $3, line_items = $4, line_item = $5, found_item = '' WHERE assignment_id = $1`,
		id, graded, asJSON{e.Scopes}, e.LineItems, e.LineItem)
}

// SetFoundItem stores the line item that was looked up for a link, unless one has been already.
func (tx *Tx) SetFoundItem(ctx context.Context, id AssignmentID, item string) error {
	return tx.exec(ctx, `UPDATE lti_links SET found_item = $2 WHERE assignment_id = $1 AND found_item = ''`, id, item)
}
