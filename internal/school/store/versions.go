package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"
)

// A VersionID is the hash of a version's content.
type VersionID string

// A Version is a problem file with its picture, as they once were. It never changes.
type Version struct {
	ID          VersionID `db:"id"`
	Source      []byte    `db:"source"`
	PictureFile string    `db:"picture_file"` // as the source names it; empty if it names no file
	Picture     []byte    `db:"picture"`
	CreatedAt   time.Time `db:"created_at"`
}

var versions = tableOf[Version]("versions")

// NewVersion returns the version with this content.
func NewVersion(source []byte, pictureFile string, picture []byte) Version {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s%s", len(source), source, picture))
	id := VersionID(hex.EncodeToString(sum[:16]))
	return Version{ID: id, Source: source, PictureFile: pictureFile, Picture: picture, CreatedAt: time.Now()}
}

// Version returns a version.
func (r Reader) Version(ctx context.Context, id VersionID) (Version, error) {
	return versions.one(ctx, r, `WHERE id = $1`, id)
}

// AddVersion stores a version, unless it is there already.
func (tx *Tx) AddVersion(ctx context.Context, v Version) error {
	return versions.upsert(ctx, tx, `ON CONFLICT DO NOTHING`, v)
}
