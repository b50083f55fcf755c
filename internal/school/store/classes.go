package store

import (
	"context"
	"sync"
	"time"
	_ "time/tzdata" // so that a class's zone is known on a machine that has no zones
)

// A ClassID names a class.
type ClassID string

// A Class is some students and their teachers.
type Class struct {
	ID         ClassID   `db:"id"`
	Name       string    `db:"name"`
	TimeZone   string    `db:"time_zone"`      // such as Europe/Moscow
	JoinCode   string    `db:"join_code,null"` // empty while joining is closed
	Approves   bool      `db:"approves"`       // the code makes only an [Application]
	CreatedAt  time.Time `db:"created_at"`
	ArchivedAt time.Time `db:"archived_at"`
}

// Archived reports whether the class is over.
func (c Class) Archived() bool { return !c.ArchivedAt.IsZero() }

// Location returns the zone in which the class's times are read and shown.
func (c Class) Location() *time.Location {
	if known, ok := zones.Load(c.TimeZone); ok {
		return known.(*time.Location)
	}
	zone, err := time.LoadLocation(c.TimeZone)
	if err != nil {
		return time.UTC
	}
	zones.Store(c.TimeZone, zone)
	return zone
}

// zones are those that have been read from their files, by name. Every step of a timed exam tells the time.
var zones sync.Map

// A Member is a user's place in a class.
type Member struct {
	Class    ClassID   `db:"class_id"`
	User     UserID    `db:"user_id"`
	Role     Role      `db:"role"` // Teacher or Student
	JoinedAt time.Time `db:"joined_at"`
}

// A Membership is a class as one of its members has it.
type Membership struct {
	Class
	Role       Role      `db:"role"`
	JoinedAt   time.Time `db:"joined_at"`
	Students   int       `db:"(SELECT COUNT(*) FROM members s WHERE s.class_id = classes.id AND s.role = 'student')"`
	Applicants int       `db:"(SELECT COUNT(*) FROM applications w WHERE w.class_id = classes.id)"`
	Disputes   int       `db:"(SELECT COUNT(*) FROM disputes d JOIN assignments a ON a.id = d.assignment_id WHERE a.class_id = classes.id AND d.state = 'open')"`
}

var (
	classes     = tableOf[Class]("classes")
	members     = tableOf[Member]("members")
	memberships = tableOf[Membership]("classes JOIN members ON class_id = id")
)

// Class returns a class, whoever's it is.
func (r Reader) Class(ctx context.Context, id ClassID) (Class, error) {
	return classes.one(ctx, r, `WHERE id = $1`, id)
}

// HasTaughtClasses reports whether any class that is not over has a teacher.
func (r Reader) HasTaughtClasses(ctx context.Context) (bool, error) {
	some, err := classes.all(ctx, r, `
		WHERE archived_at IS NULL AND EXISTS (SELECT 1 FROM members m WHERE m.class_id = classes.id AND m.role = 'teacher') LIMIT 1`)
	return len(some) > 0, err
}

// ClassByCode returns the class that a code lets students join.
func (r Reader) ClassByCode(ctx context.Context, code string) (Class, error) {
	return classes.one(ctx, r, `WHERE join_code = $1 AND archived_at IS NULL`, code)
}

// Member returns a user's place in a class.
func (r Reader) Member(ctx context.Context, class ClassID, user UserID) (Member, error) {
	return members.one(ctx, r, `WHERE class_id = $1 AND user_id = $2`, class, user)
}

// Members returns the teachers or the students of a class, in no order.
func (r Reader) Members(ctx context.Context, class ClassID, role Role) ([]User, error) {
	return users.all(ctx, r, `WHERE id IN (SELECT m.user_id FROM members m WHERE m.class_id = $1 AND m.role = $2)`, class, role)
}

// Memberships returns a user's classes, newest first.
func (r Reader) Memberships(ctx context.Context, user UserID) ([]Membership, error) {
	return memberships.all(ctx, r, `WHERE user_id = $1 ORDER BY created_at DESC, id`, user)
}

// AddClass stores a class.
func (tx *Tx) AddClass(ctx context.Context, c Class) error { return classes.insert(ctx, tx, c) }

// LockClass returns a class, which no other transaction can lock or change until this one ends.
func (tx *Tx) LockClass(ctx context.Context, id ClassID) (Class, error) {
	if err := tx.exec(ctx, `UPDATE classes SET name = name WHERE id = $1`, id); err != nil {
		return Class{}, err
	}
	return tx.Class(ctx, id)
}

// UpdateClass stores a class as it now is.
func (tx *Tx) UpdateClass(ctx context.Context, c Class) error {
	return tx.change(ctx, ErrNotFound, `UPDATE classes SET name = $2, time_zone = $3, join_code = NULLIF($4, ''), archived_at = $5, approves = $6 WHERE id = $1`,
		c.ID, c.Name, c.TimeZone, c.JoinCode, c.ArchivedAt, c.Approves)
}

// Enrol gives a user a place in a class. One who has a place keeps it, in the role now given.
func (tx *Tx) Enrol(ctx context.Context, class ClassID, user UserID, role Role) error {
	return members.upsert(ctx, tx, `ON CONFLICT (class_id, user_id) DO UPDATE SET role = excluded.role`,
		Member{Class: class, User: user, Role: role, JoinedAt: time.Now()})
}

// RemoveMember takes a user out of a class. Their work stays.
func (tx *Tx) RemoveMember(ctx context.Context, class ClassID, user UserID) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM members WHERE class_id = $1 AND user_id = $2`, class, user)
}
