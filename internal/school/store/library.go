package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// A LibraryID names a problem in a teacher's library.
type LibraryID string

// A LibraryProblem is a problem that a teacher may change.
type LibraryProblem struct {
	ID     LibraryID `db:"id"`
	Owner  UserID    `db:"owner_id"`
	Name   string    `db:"name"` // of its file; it never changes, and the owner has no other like it
	Title  Words     `db:"title,json"`
	Origin string    `db:"origin"` // the problem of the bank that it began as, if any
	// Version is the newest that passed the checks. It is empty until one has.
	Version   VersionID `db:"version_id,null"`
	Number    int       `db:"number"`   // of that version's edition
	Draft     string    `db:"draft"`    // later work that has not passed, or empty
	Revision  int       `db:"revision"` // grows with every change of Version or Draft
	Archived  bool      `db:"archived"`
	CreatedAt time.Time `db:"created_at"`
	UpdatedAt time.Time `db:"updated_at"`
}

// An Edition is a version in the history of a library problem.
type Edition struct {
	Problem   LibraryID `db:"problem_id"`
	Number    int       `db:"number"` // from 1
	Version   VersionID `db:"version_id"`
	Note      Words     `db:"note,json"` // how it came about
	CreatedAt time.Time `db:"created_at"`
}

// A Picture is a diagram that a teacher's problems and drafts may show.
type Picture struct {
	Owner     UserID `db:"owner_id"`
	ID        string `db:"id"` // the hash of the data
	MediaType string `db:"media_type"`
	Data      []byte `db:"data"`
}

var (
	libraryProblems = tableOf[LibraryProblem]("library_problems")
	editions        = tableOf[Edition]("library_editions")
	pictures        = tableOf[Picture]("library_pictures")
)

// LibraryProblem returns a problem, whoever's it is.
func (r Reader) LibraryProblem(ctx context.Context, id LibraryID) (LibraryProblem, error) {
	return libraryProblems.one(ctx, r, `WHERE id = $1`, id)
}

// LibraryProblems returns a teacher's problems, the last changed first.
func (r Reader) LibraryProblems(ctx context.Context, owner UserID) ([]LibraryProblem, error) {
	return libraryProblems.all(ctx, r, `WHERE owner_id = $1 ORDER BY updated_at DESC, name`, owner)
}

// AddLibraryProblem stores a problem. An ID or a name that is taken gives [ErrConflict].
func (tx *Tx) AddLibraryProblem(ctx context.Context, p LibraryProblem) error {
	return libraryProblems.insert(ctx, tx, p)
}

// ReviseLibraryProblem stores a problem's next revision. If another came first, it gives [ErrConflict].
func (tx *Tx) ReviseLibraryProblem(ctx context.Context, p LibraryProblem) error {
	return tx.change(ctx, ErrConflict, `
		UPDATE library_problems SET title = $3, version_id = NULLIF($4, ''), number = $5, draft = $6, updated_at = $7, revision = revision + 1
		WHERE id = $1 AND revision = $2`,
		p.ID, p.Revision-1, asJSON{p.Title}, p.Version, p.Number, p.Draft, p.UpdatedAt)
}

// ArchiveLibraryProblem puts a problem away, or brings it back.
func (tx *Tx) ArchiveLibraryProblem(ctx context.Context, id LibraryID, archived bool) error {
	return tx.change(ctx, ErrNotFound, `UPDATE library_problems SET archived = $2 WHERE id = $1`, id, archived)
}

// Editions returns a problem's history, newest first.
func (r Reader) Editions(ctx context.Context, id LibraryID) ([]Edition, error) {
	return editions.all(ctx, r, `WHERE problem_id = $1 ORDER BY number DESC`, id)
}

// Edition returns one edition of a problem.
func (r Reader) Edition(ctx context.Context, id LibraryID, number int) (Edition, error) {
	return editions.one(ctx, r, `WHERE problem_id = $1 AND number = $2`, id, int64(number))
}

// AddEdition adds to a problem's history.
func (tx *Tx) AddEdition(ctx context.Context, e Edition) error { return editions.insert(ctx, tx, e) }

// NewPicture returns a teacher's picture with this content.
func NewPicture(owner UserID, mediaType string, data []byte) Picture {
	sum := sha256.Sum256(data)
	return Picture{Owner: owner, ID: hex.EncodeToString(sum[:16]), MediaType: mediaType, Data: data}
}

// Picture returns one of a teacher's pictures.
func (r Reader) Picture(ctx context.Context, owner UserID, id string) (Picture, error) {
	return pictures.one(ctx, r, `WHERE owner_id = $1 AND id = $2`, owner, id)
}

// AddPicture stores a picture, unless it is there already.
func (tx *Tx) AddPicture(ctx context.Context, p Picture) error {
	return pictures.upsert(ctx, tx, `ON CONFLICT DO NOTHING`, p)
}
