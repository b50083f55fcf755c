package study

import (
	"maps"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// commonWords are those that were said lately, by their English. Most replies are the same for
// many students, and a copy of each in every language would be half of what a log takes.
var commonWords, _ = lru.New[string, store.Words](2_000) // fails only for a size below 1

// shared returns words that equal some others, and that must not be changed, since other attempts may hold them.
func shared(words store.Words) store.Words {
	const longest = 400
	english := words.In(message.English)
	if english == "" || len(english) > longest {
		return words
	}
	if held, ok := commonWords.Get(english); ok && maps.Equal(held, words) {
		return held
	}
	commonWords.Add(english, words)
	return words
}
