package disputes

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// Count returns routes by which every page of a class tells its teacher how many disputes are waiting.
func Count(s *dispute.Service, routes []kit.Route) []kit.Route {
	counting := slices.Clone(routes)
	for i, route := range routes {
		if !strings.HasPrefix(route.Pattern, "GET /classes/{class}") {
			continue
		}
		counting[i].Handle = func(w http.ResponseWriter, r *http.Request) error {
			ctx := r.Context()
			waiting, err := s.Waiting(ctx, kit.User(ctx), store.ClassID(r.PathValue("class")))
			if err != nil && !errors.Is(err, school.NotFound) { // who else may see the page is for the route to say
				return err
			}
			frame := view.FrameOf(ctx)
			frame.Disputes = waiting
			return route.Handle(w, r.WithContext(view.WithFrame(ctx, frame)))
		}
	}
	return counting
}
