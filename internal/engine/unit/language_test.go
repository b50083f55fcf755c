package unit

import (
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

func TestInRussian(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"km/h": "км/ч", "m/s^2": "м/с^2", "kJ/(kg K)": "кДж/(кг·К)", "µF": "мкФ", "kΩ": "кОм", "mL": "мл", "Pa": "Па", "min": "мин",
		"J/(kg °C)": "Дж/(кг·°C)", "°C": "°C", "deg": "deg", "rpm": "об/мин", "mmHg": "мм рт. ст.", "psi": "psi", "1": "1",
	} {
		u, _ := Lookup(text)
		got := u.In(message.Russian)
		if got.Text != want || got.Scale != u.Scale || hasCyrillic(got.LaTeX) != hasCyrillic(want) || *u.In(message.English) != u {
			t.Errorf("%s: got %+v, want %s", text, got, want)
		}
	}
}
