package prose

import "testing"

func TestUnitsAt(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		" m in 2 s":               "m",
		" cm turns at":            "cm",
		" kg. A force":            "kg",
		" J/(kg K).":              "J/(kg·K)",
		" Ω m. Find":              "Ω·m",
		" metres per second, and": "m/s",
		"% per year":              "%",
		" м с высоты":             "м",
		" in a row":               "",
		" pens":                   "",
	} {
		got := ""
		if found := UnitsAt(text); len(found) > 0 {
			got = found[0].Unit.Text
		}
		if got != want {
			t.Errorf("%q starts with %q, want %q", text, got, want)
		}
	}
}
