// Package charset turns the bytes of a user's file into text.
//
// The guessing is chardet's. This package only tells it which encodings are worth weighing.
// Code pages cannot always be told apart, so a page that shows the result should name the
// one that was used, and offer [CodePages].
package charset

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/steptrace/steptrace/internal/message"
)

// An Encoding is a way of writing text in bytes.
type Encoding struct {
	Name  string
	codec encoding.Encoding
	alias string // chardet's name for it, if that differs
}

var plain = Encoding{Name: "UTF-8", codec: encoding.Nop}

var all = []Encoding{
	plain,
	{Name: "UTF-16LE", codec: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{Name: "UTF-16BE", codec: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	{Name: "Windows-1250", codec: charmap.Windows1250},
	{Name: "Windows-1251", codec: charmap.Windows1251},
	{Name: "Windows-1252", codec: charmap.Windows1252, alias: consts.ISO88591},
	{Name: "Windows-1253", codec: charmap.Windows1253},
	{Name: "Windows-1254", codec: charmap.Windows1254},
	{Name: "Windows-1255", codec: charmap.Windows1255},
	{Name: "Windows-1256", codec: charmap.Windows1256},
	{Name: "Windows-1257", codec: charmap.Windows1257},
	{Name: "Windows-1258", codec: charmap.Windows1258},
	{Name: "DOS 437", codec: charmap.CodePage437},
	{Name: "DOS 850", codec: charmap.CodePage850},
	{Name: "DOS 852", codec: charmap.CodePage852},
	{Name: "DOS 866", codec: charmap.CodePage866, alias: consts.IBM866},
	{Name: "Mac Roman", codec: charmap.Macintosh, alias: consts.MacRoman},
	{Name: "Mac Cyrillic", codec: charmap.MacintoshCyrillic},
	{Name: "ISO-8859-2", codec: charmap.ISO8859_2},
	{Name: "KOI8-R", codec: charmap.KOI8R},
}

// CodePages returns those that a user may choose from.
func CodePages() []Encoding {
	return slices.DeleteFunc(slices.Clone(all), func(e Encoding) bool { return !e.IsCodePage() })
}

// Named returns the encoding with a name. It is UTF-8 for a name that none has.
func Named(name string) Encoding {
	return all[max(0, slices.IndexFunc(all, func(e Encoding) bool {
		return strings.EqualFold(e.Name, name) || e.alias != "" && e.alias == name
	}))]
}

// Detect returns the encoding that data is most likely in. Its language is empty if that is
// not known. Knowing it helps where there are too few letters to go by, as in "v = 2 м/с".
func Detect(data []byte, lang message.Language) Encoding {
	if text := plain.Decode(data); utf8.ValidString(text) && !strings.ContainsRune(text, 0) {
		return plain // it is text already, which chardet would take for Windows-1252 in "2×3"
	}
	detector := probe.NewCharSetGroupProbe(consts.UnknownLangFilter, candidates(lang))
	detector.Feed(data)
	return Named(detector.CharSetName())
}

// Unicode is [Detect] for data that is not to be read in a code page.
func Unicode(data []byte) Encoding {
	if e := Detect(data, ""); !e.IsCodePage() {
		return e
	}
	return plain
}

// candidates are fewer than chardet's own, among which a short list of Russian names is Mac Cyrillic or KOI8-R.
func candidates(lang message.Language) []probe.Probe {
	wide := probe.NewUTF1632Probe()
	wide.ExpectedRatio = 0.125 // the share of ASCII, which in Russian is only the spaces and line ends
	wide.MinCharsForDetection = 2
	probes := []probe.Probe{
		wide,
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251RussianModel(), false, nil),
		probe.NewSingleByteCharSetProbe(probe.NewIBM866RussianModel(), false, nil),
	}
	if lang != message.Russian {
		probes = append(probes, probe.NewLatin1Probe(), probe.NewMacRomanProbe())
	}
	return probes
}

// IsCodePage reports whether the encoding has one byte for each letter, and so is no form of Unicode.
func (e Encoding) IsCodePage() bool {
	_, is := e.codec.(*charmap.Charmap)
	return is
}

// Decode returns data as text. A byte-order mark overrules the encoding, and is dropped.
// UTF-8 is left as it is, valid or not.
func (e Encoding) Decode(data []byte) string {
	text, _, _ := transform.Bytes(e.decoder(), data) // no decoder fails
	return string(text)
}

// Reader is [Encoding.Decode] for a stream.
func (e Encoding) Reader(r io.Reader) io.Reader { return transform.NewReader(r, e.decoder()) }

func (e Encoding) decoder() transform.Transformer { return unicode.BOMOverride(e.codec.NewDecoder()) }
