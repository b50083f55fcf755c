package course

import (
	"cmp"

	"github.com/steptrace/steptrace/internal/message"
)

// NoTopic is the topic of a problem whose file names none.
const NoTopic = "other"

// topics are those that have a translation.
var topics = map[string]string{
	"algebra":        "catalogue.algebra",
	"calculus":       "catalogue.calculus",
	"chemistry":      "catalogue.chemistry",
	"electricity":    "catalogue.electricity",
	"equations":      "catalogue.equations",
	"geometry":       "catalogue.geometry",
	"heat":           "catalogue.heat",
	"inequalities":   "catalogue.inequalities",
	"linear-algebra": "catalogue.linear-algebra",
	"mechanics":      "catalogue.mechanics",
	"numbers":        "catalogue.numbers",
	"optics":         "catalogue.optics",
	"powers":         "catalogue.powers",
	"statistics":     "catalogue.statistics",
	"trigonometry":   "catalogue.trigonometry",
	"waves":          "catalogue.waves",
	NoTopic:          "catalogue.other",
}

// TopicName returns what readers call a topic. One that has no translation is as its author wrote it.
func TopicName(topic string) message.Phrase {
	if id, ok := topics[cmp.Or(topic, NoTopic)]; ok {
		return message.New(id)
	}
	return message.Verbatim(topic)
}
