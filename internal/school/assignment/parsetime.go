package assignment

import (
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

// TimeLayout is how a browser's datetime-local field writes a time.
const TimeLayout = "2006-01-02T15:04"

// ParseTime reads what the clocks of a zone show, and returns the zero time for empty text.
// A time that the clocks skip is refused. Of one that they show twice it takes the later.
func ParseTime(text string, zone *time.Location) (time.Time, error) {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{TimeLayout, "2006-01-02T15:04:05", "2006-01-02 15:04", "2.1.2006 15:04"} {
		if wall, err := time.Parse(layout, text); err == nil && wall.Year() >= 2000 && wall.Year() < 2200 {
			return instant(wall, zone)
		}
	}
	return time.Time{}, school.Invalid.Because(message.New("assignment.bad-time"))
}

// instant returns the last moment at which a zone's clocks show what wall does in UTC.
func instant(wall time.Time, zone *time.Location) (time.Time, error) {
	const day = 24 * time.Hour
	var at time.Time
	for _, near := range []time.Time{wall.Add(day), wall.Add(-day)} {
		_, offset := near.In(zone).Zone()
		at = wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := at.Zone(); actual == offset {
			return at.UTC(), nil
		}
	}
	jump, _ := at.ZoneBounds()
	_, before := jump.Add(-time.Second).Zone()
	return time.Time{}, school.Invalid.Because(message.New("assignment.skipped-time").With("zone", zone.String()).
		With("from", jump.In(time.FixedZone("", before)).Format("15:04")).With("to", jump.Format("15:04")))
}
