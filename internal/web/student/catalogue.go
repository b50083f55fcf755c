package student

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A catalogue is the problems that match a search, by topic.
type catalogue struct {
	search, topic string
	tabs          []view.Link
	shelves       []shelf
	found         int             // problems on the shelves
	solved, total int             // whatever the search
	closed        int             // for practice, and so left out
	closures      []study.Closure // why, for an administrator
	own           *ownForm        // nil under a topic, and if the server takes no own tasks
}

// A shelf is the problems of one topic.
type shelf struct {
	topic    string
	listings []study.Listing
}

func (p pages) catalogue(w http.ResponseWriter, r *http.Request) error {
	ctx, query := r.Context(), r.URL.Query()
	listings, err := p.study.Catalogue(ctx, kit.User(ctx).ID)
	if err != nil {
		return err
	}
	c := catalogue{search: query.Get("q"), topic: query.Get("topic"), closed: p.study.Offered() - len(listings)}
	c.fill(listings, kit.Language(ctx))
	if view.FromScript(r) {
		return view.Render(w, r, http.StatusOK, c.results())
	}
	if c.closures, err = p.study.Closures(ctx, kit.User(ctx)); err != nil {
		return err
	}
	if p.study.OffersOwn() && c.topic == "" {
		c.own = &ownForm{}
		if c.own.earlier, err = p.study.OwnAttempts(ctx, kit.User(ctx).ID); err != nil {
			c.own.explain(r, err)
		}
	}
	return view.Render(w, r, http.StatusOK, c.page())
}

func (c *catalogue) fill(listings []study.Listing, lang message.Language) {
	alphabet := collate.New(language.Make(string(lang)))
	listings = slices.SortedStableFunc(slices.Values(listings), func(a, b study.Listing) int {
		if s, t := topicOf(a.File), topicOf(b.File); s != t {
			return cmp.Or(alphabet.CompareString(topicName(s).In(lang), topicName(t).In(lang)), strings.Compare(s, t))
		}
		return alphabet.CompareString(a.Title().In(lang), b.Title().In(lang))
	})
	c.total = len(listings)
	c.addTab(message.New("catalogue.all"), "")
	words := strings.Fields(fold(c.search))
	for i, l := range listings {
		topic := topicOf(l.File)
		if l.Solved {
			c.solved++
		}
		if i == 0 || topic != topicOf(listings[i-1].File) {
			c.addTab(topicName(topic), topic)
		}
		if (c.topic == "" || c.topic == topic) && mentions(l.Problem, words) {
			c.shelve(topic, l)
		}
	}
}

func (c *catalogue) addTab(label message.Phrase, topic string) {
	c.tabs = append(c.tabs, view.Link{Label: label, URL: catalogueURL(c.search, topic), Current: topic == c.topic})
}

func (c *catalogue) shelve(topic string, l study.Listing) {
	if len(c.shelves) == 0 || c.shelves[len(c.shelves)-1].topic != topic {
		c.shelves = append(c.shelves, shelf{topic: topic})
	}
	last := &c.shelves[len(c.shelves)-1]
	last.listings = append(last.listings, l)
	c.found++
}

func catalogueURL(search, topic string) string {
	query := url.Values{}
	if search != "" {
		query.Set("q", search)
	}
	if topic != "" {
		query.Set("topic", topic)
	}
	return (&url.URL{Path: "/", RawQuery: query.Encode()}).String()
}

// mentions reports whether every word is in what a student can see of a problem, in any language.
func mentions(p *study.Problem, words []string) bool {
	if len(words) == 0 {
		return true
	}
	texts := []string{p.Name}
	for _, lang := range message.Languages() {
		texts = append(texts, p.Title().In(lang), p.File.Statement.In(lang), topicName(topicOf(p.File)).In(lang), p.Goal().In(lang))
	}
	text := fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// fold drops the differences that nobody means when searching.
func fold(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "ё", "е"), "’", "'")
}

func (c *catalogue) tally() message.Phrase {
	return message.New("catalogue.solved-count").With("solved", strconv.Itoa(c.solved)).With("total", strconv.Itoa(c.total))
}
