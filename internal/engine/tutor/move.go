package tutor

import "context"

// A Move is one of the tutor's rules, in one part of an exercise.
type Move struct {
	Part string // its label, where parts are worked apart
	Rule string // its ID; empty if none is known
}

// Next returns the part at hand and the move that hints would lead to. It counts as no hint.
func (a *Attempt) Next() Move {
	return a.work.next(context.Background()) // the work on it is bounded
}

func (w *working) next(context.Context) Move { return Move{} }

func (w *answering) next(context.Context) Move { return Move{} }

func (w *deriving) next(ctx context.Context) Move {
	if moves := w.derivation.Remaining(ctx); len(moves) > 0 {
		return Move{Rule: moves[0].ID}
	}
	return Move{}
}

func (w *partsWork) next(ctx context.Context) Move {
	section := w.atHand()
	return Move{w.kind.sections[section].label, w.works[section].next(ctx).Rule}
}
