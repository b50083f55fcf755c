package store

import (
	"context"
	"time"
)

// A UserID names a user.
type UserID string

// A Role says what a user may do.
type Role string

// The roles.
const (
	Guest         Role = "guest"
	Student       Role = "student"
	Teacher       Role = "teacher"
	Administrator Role = "administrator"
)

// A User is anyone who has written anything. A guest has no name, login or password.
type User struct {
	ID           UserID    `db:"id"`
	Role         Role      `db:"role"`
	Name         string    `db:"name"`
	Login        string    `db:"login,null"`
	PasswordHash string    `db:"password_hash,null"`
	CreatedAt    time.Time `db:"created_at"`
	SuspendedAt  time.Time `db:"suspended_at"` // zero unless they are barred from signing in
}

var users = tableOf[User]("users")

// User returns a user.
func (r Reader) User(ctx context.Context, id UserID) (User, error) {
	return users.one(ctx, r, `WHERE id = $1`, id)
}

// AddUser stores a user. A login that is taken gives [ErrConflict].
func (tx *Tx) AddUser(ctx context.Context, u User) error { return users.insert(ctx, tx, u) }
