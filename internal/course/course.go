// Package course puts problems in teaching order.
//
// The bank's courses are in courses.yaml. Problems that it does not name, such as a
// school's own, make one more course, with a unit for each topic.
package course

import (
	"cmp"
	_ "embed" // for the courses
	"maps"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/steptrace/steptrace/internal/message"
)

// Other is the ID of the course of problems that are not the bank's.
const Other = "other"

// A Problem is anything that can stand in a course.
type Problem interface {
	// Filing returns the problem's name and its topic, which may be empty.
	Filing() (name, topic string)
}

// A Course is some units in the order in which they are taught. It is never empty.
type Course[P Problem] struct {
	ID           string
	Title, About message.Phrase
	Units        []Unit[P]
}

// A Unit is some problems on one subject, the easiest first. It is never empty.
type Unit[P Problem] struct {
	Title    message.Phrase
	Problems []P
}

// Problems returns those of all the units, in order.
func (c Course[P]) Problems() (all []P) {
	for _, u := range c.Units {
		all = append(all, u.Problems...)
	}
	return all
}

// Heading names a unit together with its course, for a list that mixes courses.
func (c Course[P]) Heading(u Unit[P]) message.Phrase {
	if c.ID == Other {
		return u.Title
	}
	return message.New("catalogue.course-unit").WithPhrase("course", c.Title).WithPhrase("unit", u.Title)
}

// Arrange sorts problems, whose names differ, into courses. A school's own come first.
func Arrange[P Problem](problems []P) (courses []Course[P]) {
	left := make(map[string]P, len(problems))
	for _, p := range problems {
		name, _ := p.Filing()
		left[name] = p
	}
	for _, planned := range syllabus() {
		c := Course[P]{ID: planned.ID, Title: planned.Title, About: planned.About}
		for _, unit := range planned.Units {
			u := Unit[P]{Title: unit.Title}
			for _, name := range unit.Problems {
				if p, ok := left[name]; ok {
					u.Problems = append(u.Problems, p)
					delete(left, name)
				}
			}
			if len(u.Problems) > 0 {
				c.Units = append(c.Units, u)
			}
		}
		if len(c.Units) > 0 {
			courses = append(courses, c)
		}
	}
	if len(left) > 0 {
		courses = slices.Insert(courses, 0, byTopic(left))
	}
	return courses
}

// InOrder returns the problems as [Arrange] would list them.
func InOrder[P Problem](problems []P) (ordered []P) {
	for _, c := range Arrange(problems) {
		ordered = append(ordered, c.Problems()...)
	}
	return ordered
}

// Of returns the ID and the title of the course in which a problem of that name stands.
func Of(name string) (id string, title message.Phrase) {
	for _, c := range syllabus() {
		for _, u := range c.Units {
			if slices.Contains(u.Problems, name) {
				return c.ID, c.Title
			}
		}
	}
	return Other, message.New("catalogue.local")
}

// byTopic makes the course of problems that have no place in the bank's, in the order of their names.
func byTopic[P Problem](byName map[string]P) Course[P] {
	topics := map[string][]P{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		_, topic := byName[name].Filing()
		topic = cmp.Or(topic, NoTopic)
		topics[topic] = append(topics[topic], byName[name])
	}
	c := Course[P]{ID: Other, Title: message.New("catalogue.local"), About: message.New("catalogue.local-about")}
	for _, topic := range slices.Sorted(maps.Keys(topics)) {
		c.Units = append(c.Units, Unit[P]{TopicName(topic), topics[topic]})
	}
	return c
}

//go:embed courses.yaml
var source []byte

// An outline is a course as the file has it.
type outline struct {
	ID           string
	Title, About words
	Units        []struct {
		Title    words
		Problems []string
	}
}

// words is a phrase given in each language.
type words map[message.Language]string

func (w words) In(lang message.Language) string { return w[lang] }

var syllabus = sync.OnceValue(func() (all []outline) {
	if err := yaml.UnmarshalWithOptions(source, &all, yaml.Strict()); err != nil {
		panic(err) // the file is built in, and tested
	}
	return all
})
