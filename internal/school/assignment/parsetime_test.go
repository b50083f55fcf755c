package assignment_test

import (
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
)

func TestParseTime(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ zone, text, want string }{
		{"Europe/Berlin", "2027-01-15T18:00", "2027-01-15 17:00"},
		{"Europe/Berlin", " 2027-07-15  18:00 ", "2027-07-15 16:00"},
		{"Europe/Moscow", "5.03.2027 9:30", "2027-03-05 06:30"},
		{"Asia/Kathmandu", "2027-01-01T00:00:00", "2026-12-31 18:15"},
		{"Europe/Berlin", "", "0001-01-01 00:00"},
		{"Europe/Berlin", "2027-03-28T01:59", "2027-03-28 00:59"},
		{"Europe/Berlin", "2027-03-28T02:00", "from 02:00 to 03:00"},
		{"Europe/Berlin", "2027-03-28T03:00", "2027-03-28 01:00"},
		{"America/New_York", "2027-03-14T02:30", "from 02:00 to 03:00"},
		{"America/Havana", "2027-03-14T00:00", "from 00:00 to 01:00"},
		{"Australia/Lord_Howe", "2027-10-03T02:15", "from 02:00 to 02:30"},
		{"Europe/Berlin", "2027-10-31T02:30", "2027-10-31 01:30"}, // the second of two
		{"America/New_York", "2027-11-07T01:30", "2027-11-07 06:30"},
		{"UTC", "2027-02-30T10:00", "Write a date"},
		{"UTC", "0027-02-03T10:00", "Write a date"},
		{"UTC", "tomorrow", "Write a date"},
	} {
		zone, err := time.LoadLocation(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		at, err := assignment.ParseTime(c.text, zone)
		got := at.Format("2006-01-02 15:04")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q in %s: got %q, want %q", c.text, c.zone, got, c.want)
		}
	}
}
