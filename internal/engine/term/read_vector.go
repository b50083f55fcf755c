package term

import "github.com/steptrace/steptrace/internal/engine/notation"

// isSpatial reports whether t is made of vectors of three entries, so that × is their cross product.
func isSpatial(t *Term) bool {
	isArray := func(part *Term) bool { return part.Op == Tuple || part.Op == Matrix }
	return t.Contains(isArray) && !t.Contains(func(part *Term) bool {
		return isArray(part) && (len(part.Args) != 3 || part.Columns > 1) || part.Op == Abs || part.Op == Transpose || part.Calls(notation.Dot)
	})
}
