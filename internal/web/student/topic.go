package student

import (
	"cmp"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/view"
)

// noTopic is the topic of a problem whose file names none.
const noTopic = "other"

// topics are those that have a translation and an icon. Any other is shown as its author wrote it.
var topics = map[string]struct {
	name string
	icon view.Glyph
}{
	"algebra":        {"catalogue.algebra", "M3 15h18M5 4c4 21 10 21 14 0"},
	"chemistry":      {"catalogue.chemistry", "M8.5 4h7M10 4v6l-5.5 10h15L14 10V4M7.5 15h9"},
	"electricity":    {"catalogue.electricity", "M13.5 3L5 13.5h6.5l-1 7.5L19 10.5h-6.5z"},
	"equations":      {"catalogue.equations", "M5 9h14M5 15h14"},
	"geometry":       {"catalogue.geometry", "M3 19L15 5l6 14zM15 5v14"},
	"heat":           {"catalogue.heat", "M10 13.5V5a2 2 0 0 1 4 0v8.5a4 4 0 1 1-4 0zM12 17v-6"},
	"inequalities":   {"catalogue.inequalities", "M18 4L6 10l12 6M6 20h12"},
	"calculus":       {"catalogue.calculus", "M16 5c-3-2-4 1-4 4v6c0 3-1 6-4 4"},
	"linear-algebra": {"catalogue.linear-algebra", "M7 4H4v16h3M17 4h3v16h-3M9.5 9v.3m5-.3v.3m-5 5.5v.3m5-.3v.3"},
	"mechanics":      {"catalogue.mechanics", "M3 9l18 11H3zM11 9.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"},
	"numbers":        {"catalogue.numbers", "M5 12h14M12 6v.3M12 17.7v.3"},
	"powers":         {"catalogue.powers", "M3 13l3-1.5L10 20l4-15h7"},
	"statistics":     {"catalogue.statistics", "M3 20h18M6.5 20v-7M12 20V5m5.5 15V10"},
	"trigonometry":   {"catalogue.trigonometry", "M3 12c3-10 6-10 9 0s6 10 9 0"},
	noTopic:          {"catalogue.other", view.IconRoute},
}

func topicOf(file *spec.File) string { return cmp.Or(file.Topic.Text, noTopic) }

// TopicOf returns what readers call the topic of a problem.
func TopicOf(file *spec.File) message.Phrase { return topicName(topicOf(file)) }

func topicName(topic string) message.Phrase {
	if known, ok := topics[topic]; ok {
		return message.New(known.name)
	}
	return message.Verbatim(topic)
}

func topicIcon(topic string) view.Glyph { return cmp.Or(topics[topic].icon, topics[noTopic].icon) }
