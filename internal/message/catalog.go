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

// areas reads each file when its first message is worded, as most runs need few of them.
var areas = sync.OnceValue(func() map[area]func() map[string]string {
	all := map[area]func() map[string]string{}
	files, _ := catalog.ReadDir("catalog") // it is embedded
	for _, file := range files {
		name, lang, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".yaml"), ".")
		all[area{name, Language(lang)}] = sync.OnceValue(func() (texts map[string]string) {
			data, _ := catalog.ReadFile("catalog/" + file.Name())
			if err := yaml.Unmarshal(data, &texts); err != nil {
				panic(fmt.Sprintf("message: embedded %s is broken: %v", file.Name(), err))
			}
			return texts
		})
	}
	return all
})

// lookup returns the catalogue's text for an ID, or "".
func lookup(id string, lang Language) string {
	name, _, _ := strings.Cut(id, ".")
	if texts := areas()[area{name, lang}]; texts != nil {
		return texts()[id]
	}
	return ""
}
