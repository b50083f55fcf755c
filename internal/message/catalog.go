package message

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed catalog/*.yaml
var catalog embed.FS

// An area is one file of the catalogue.
type area struct {
	name string
	lang Language
}

// areas finds the entries of each file when its first message is worded.
var areas = sync.OnceValue(func() map[area]func() map[string]func() string {
	all := map[area]func() map[string]func() string{}
	files, _ := catalog.ReadDir("catalog") // it is embedded
	for _, file := range files {
		name, lang, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".yaml"), ".")
		all[area{name, Language(lang)}] = sync.OnceValue(func() map[string]func() string {
			data, _ := catalog.ReadFile("catalog/" + file.Name())
			return entriesOf(name, string(data))
		})
	}
	return all
})

// entriesOf cuts a file before each line that starts with an ID. An entry is decoded when it is first worded:
// a run needs few of them, and to decode whole files would take longer than all the rest of it.
func entriesOf(prefix, file string) map[string]func() string {
	texts := map[string]func() string{}
	for _, rest := range strings.Split("\n"+file, "\n"+prefix+".")[1:] {
		name, _, _ := strings.Cut(rest, ":")
		id := prefix + "." + name
		texts[id] = sync.OnceValue(func() string {
			var entry map[string]string
			if err := yaml.Unmarshal([]byte(prefix+"."+rest+"\n"), &entry); err != nil {
				panic(fmt.Sprintf("message: embedded %s is broken: %v", id, err))
			}
			return entry[id]
		})
	}
	return texts
}

// lookup returns the catalogue's text for an ID, or "".
func lookup(id string, lang Language) string {
	name, _, _ := strings.Cut(id, ".")
	if texts := areas()[area{name, lang}]; texts != nil {
		if text := texts()[id]; text != nil {
			return text()
		}
	}
	return ""
}
