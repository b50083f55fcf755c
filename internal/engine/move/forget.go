package move

import "github.com/steptrace/steptrace/internal/engine/term"

// Forget frees what the recogniser and its probe remember of terms.
func (r *Recogniser) Forget() {
	r.tidied, r.probe.known = map[term.Key]term.Key{}, map[term.Key]values{}
}
