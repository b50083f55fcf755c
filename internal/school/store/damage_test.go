package store_test

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

func TestADamagedFileIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		damage func([]byte) []byte
		want   string
	}{
		"its middle zeroed": {func(b []byte) []byte { clear(b[len(b)/3 : len(b)/2]); return b }, "damaged"},
		"all zeroed":        {func(b []byte) []byte { clear(b); return b }, "damaged"},
		"cut short":         {func(b []byte) []byte { return b[:len(b)/2] }, "damaged"},
		"emptied":           {func([]byte) []byte { return nil }, "empty"},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			closed := storetest.OpenAt(t, path).Close()
			whole, err := os.ReadFile(path)
			broken := c.damage(whole)
			if err := errors.Join(closed, err, os.WriteFile(path, broken, 0o600)); err != nil {
				t.Fatal(err)
			}
			_, err = store.Open(t.Context(), path)
			wantRefusal(t, err, c.want)
			if after, _ := os.ReadFile(path); !bytes.Equal(after, broken) {
				t.Error("the file has changed")
			}
		})
	}
}
