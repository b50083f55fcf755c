package charset

import (
	"testing"

	"github.com/steptrace/steptrace/internal/message"
)

func TestTextComesBackAsItWasSaved(t *testing.T) {
	t.Parallel()
	const (
		russian = "Фамилия\tИмя\r\nЁлкина\tЯна\r\n"
		western = "Last name,First name\rØstergård,Åse\rNúñez,Iñigo\rBrontë,Zoë\r"
	)
	for _, c := range []struct {
		encoding, text string
		lang           message.Language
	}{
		{"UTF-8", "x = 2×3", ""},
		{"UTF-8", "𝑥 = 30° 😀", message.Russian},
		{"UTF-16LE", russian, ""},
		{"UTF-16BE", russian, ""},
		{"UTF-16BE", western, message.Russian},
		{"Windows-1251", russian, ""},
		{"Windows-1251", "v = 2 м/с", message.Russian},
		{"DOS 866", russian, ""},
		{"DOS 866", "задачи/чертёж.svg", message.Russian},
		{"Windows-1252", western, ""},
		{"Windows-1252", "Siobhán O’Neil", ""},
		{"Windows-1252", "v² = 2×a×s", message.English},
		{"Mac Roman", western, ""},
	} {
		saved, err := Named(c.encoding).codec.NewEncoder().Bytes([]byte(c.text))
		if e := Detect(saved, c.lang); err != nil || e.Name != c.encoding || e.Decode(saved) != c.text {
			t.Errorf("%q in %s was read in %s: %q, %v", c.text, c.encoding, e.Name, e.Decode(saved), err)
		}
	}
}

func TestAByteOrderMarkDecides(t *testing.T) {
	t.Parallel()
	for _, saved := range []string{"\ufeffЯ", "\xff\xfe\x2f\x04", "\xfe\xff\x04\x2f"} {
		if e := Detect([]byte(saved), ""); e.IsCodePage() || e.Decode([]byte(saved)) != "Я" {
			t.Errorf("%q was read in %s", saved, e.Name)
		}
	}
}
