package keyring

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// state returns the IDs of the signing key and of those published.
func state(t *testing.T, r *Ring) (signing string, published []string) {
	t.Helper()
	private, err := r.Signing(t.Context())
	if err != nil {
		t.Error(err)
	}
	keys, err := r.Published(t.Context())
	if err != nil {
		t.Error(err)
	}
	for _, key := range keys {
		if published = append(published, key.KeyID); !key.IsPublic() || key.Signs != (key.KeyID == private.KeyID) {
			t.Errorf("published %+v", key)
		}
	}
	return private.KeyID, published
}

func TestReplicasShareTheFirstKey(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		var (
			replicas sync.WaitGroup
			ids      [2]string
		)
		for i := range ids {
			replicas.Go(func() { ids[i], _ = state(t, New(db)) })
		}
		if replicas.Wait(); ids[0] == "" || ids[0] != ids[1] {
			t.Errorf("they sign with %q", ids)
		}
	})
}

func TestRotation(t *testing.T) {
	t.Parallel()
	r, now := New(storetest.Open(t)), time.Now()
	r.now = func() time.Time { return now }
	old, _ := state(t, r)
	for range 2 { // as by a double click
		if err := r.Rotate(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	_, both := state(t, r)
	fresh := both[0]
	for _, step := range []struct {
		wait      time.Duration
		signing   string
		published []string
	}{
		{Notice - time.Second, old, []string{fresh, old}},
		{time.Second, fresh, []string{fresh, old}},
		{grace, fresh, []string{fresh}},
	} {
		now = now.Add(step.wait)
		if signing, published := state(t, r); signing != step.signing || !slices.Equal(published, step.published) {
			t.Errorf("got %s of %s, want %+v", signing, published, step)
		}
	}
	if err := r.Replace(t.Context()); err != nil {
		t.Fatal(err)
	}
	if signing, published := state(t, r); slices.Contains(both, signing) || len(published) != 1 {
		t.Errorf("after replacing, %s of %s", signing, published)
	}
}
