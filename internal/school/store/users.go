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

// UserByLogin returns the user who signs in with a login.
func (r Reader) UserByLogin(ctx context.Context, login string) (User, error) {
	return users.one(ctx, r, `WHERE login = $1`, login)
}

// Users returns everyone in a role, in no order.
func (r Reader) Users(ctx context.Context, role Role) ([]User, error) {
	return users.all(ctx, r, `WHERE role = $1`, role)
}

// LockUser returns a user, whom no other transaction can lock or change until this one ends.
// Take this lock before touching their memberships and locking assignments, as erasing them does.
func (tx *Tx) LockUser(ctx context.Context, id UserID) (User, error) {
	if err := tx.exec(ctx, `UPDATE users SET name = name WHERE id = $1`, id); err != nil {
		return User{}, err
	}
	return tx.User(ctx, id)
}

// UpdateUser stores a user as they now are. A login that is taken gives [ErrConflict].
func (tx *Tx) UpdateUser(ctx context.Context, u User) error {
	return tx.change(ctx, ErrNotFound, `
		UPDATE users SET role = $2, name = $3, login = NULLIF($4, ''), password_hash = NULLIF($5, ''), suspended_at = $6
		WHERE id = $1`, u.ID, u.Role, u.Name, u.Login, u.PasswordHash, u.SuspendedAt)
}

// DeleteUser removes a user, and with them every row that is theirs.
func (tx *Tx) DeleteUser(ctx context.Context, id UserID) error {
	return tx.change(ctx, ErrNotFound, `DELETE FROM users WHERE id = $1`, id)
}

// MovePractice gives one user's practice to another, as the latest attempts at each problem.
func (tx *Tx) MovePractice(ctx context.Context, from, to UserID) error {
	moving, err := tx.Attempts(ctx, from, Practice)
	if err != nil {
		return err
	}
	for _, a := range moving {
		err := tx.exec(ctx, `
			UPDATE attempts SET user_id = $2, number = 1 + (
				SELECT COALESCE(MAX(had.number), 0) FROM attempts had
				WHERE had.user_id = $2 AND had.assignment_id = $3 AND had.problem = $4)
			WHERE id = $1`, a.ID, to, Practice, a.Problem)
		if err != nil {
			return err
		}
	}
	return nil
}
