package dispute_test

import (
	"testing"

	"github.com/steptrace/steptrace/internal/school"
)

func TestATeacherSaysWhatAnUnreadableAnswerEarns(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		ctx, d := t.Context(), r.newcomer("Ada")
		d.submit("h = b/2")
		alone := d.mark().Share
		d.dispute("the area = = what the drawing shows")
		ids := idsOf(r.queue()[0])
		r.refused(r.Award(ctx, r.teacher, ids, 1.5, false, ""), school.Invalid)
		for _, c := range []struct {
			decide func() error
			want   float64
		}{
			{func() error { return r.Award(ctx, r.teacher, ids, 1, false, "") }, 1},
			{func() error { return r.Overturn(ctx, r.teacher, ids, false, "No.") }, alone},
			{func() error { return r.Award(ctx, r.teacher, ids, 0.9, true, "") }, 0.9},
		} {
			hooked := r.hooked.Load()
			r.check(c.decide())
			if m := d.mark(); m.Share != c.want || m.Provisional || r.hooked.Load() != hooked+1 {
				t.Errorf("got %+v after %d calls of the hook, want %v", m, r.hooked.Load()-hooked, c.want)
			}
		}
	})
}
