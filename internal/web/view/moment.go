package view

import (
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
)

// A Moment is a phrase: a time to the minute, in its own zone, which it names.
type Moment time.Time

// In writes the time as the reader's calendars do.
func (m Moment) In(lang message.Language) string {
	t, layout := time.Time(m), "2\u00a0Jan\u00a02006, 15:04"
	if lang == message.Russian {
		layout = "02.01.2006, 15:04"
	}
	zone, _ := t.Zone()
	if strings.ContainsAny(zone, "+-") { // it has no abbreviation
		zone = "UTC" + strings.TrimSuffix(t.Format("-07:00"), ":00")
	}
	return t.Format(layout) + "\u00a0" + zone
}
