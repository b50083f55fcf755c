package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

const longestName = 100

// CheckName returns the name of a person or a thing as it will be kept.
func CheckName(name string) (string, error) {
	switch name = school.Tidy(name); {
	case name == "":
		return "", NameField.Refuse(message.New("account.no-name"))
	case utf8.RuneCountInString(name) > longestName:
		return "", NameField.Refuse(message.New("account.long-name").With("most", strconv.Itoa(longestName)))
	}
	return name, nil
}

// SortByName puts users in the order of a register, which the databases do not agree on.
func SortByName(users []User) {
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(users, func(a, b User) int {
		return cmp.Or(order.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
}

// Fold returns a name in a form in which the ways of typing it are equal.
func Fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(school.Tidy(name)), "ё", "е")
}

var loginShape = lazyregexp.New(`^[a-z0-9][a-z0-9._@+-]{2,63}$`)

// CheckLogin returns a login as it will be kept. It does not say whether that is free.
func CheckLogin(login string) (string, error) {
	if login = Fold(login); !loginShape.MatchString(login) {
		return "", LoginField.Refuse(message.New("account.bad-login"))
	}
	return login, nil
}

// FreeLogin makes a login from a name, such as anna.petrova274. The digits are always
// there, and random, so that it tells nothing of the logins that are taken.
func (s *Service) FreeLogin(ctx context.Context, name string) (string, error) {
	for digits := 3; ; digits++ {
		login := stem(name) + Random("23456789", digits)
		if _, err := s.db.UserByLogin(ctx, login); errors.Is(err, store.ErrNotFound) {
			return login, nil
		} else if err != nil {
			return "", err
		}
	}
}

var (
	latin = strings.NewReplacer(strings.Split("а,a,б,b,в,v,г,g,д,d,е,e,ж,zh,з,z,и,i,й,y,к,k,л,l,м,m,н,n,о,o,п,p,р,r,с,s,т,t,у,u,ф,f,"+
		"х,kh,ц,ts,ч,ch,ш,sh,щ,shch,ы,y,э,e,ю,yu,я,ya,і,i,ї,yi,є,ye,ß,ss,æ,ae,ø,o,ł,l,đ,d,ı,i", ",")...)
	unspelt = lazyregexp.New(`[^a-z ]`)
)

// stem spells the first two words of a name in ASCII.
func stem(name string) string {
	const longestWord = 12
	words := strings.Fields(unspelt.ReplaceAllString(norm.NFD.String(latin.Replace(Fold(name))), ""))
	words = words[:min(len(words), 2)]
	for i, word := range words {
		words[i] = word[:min(len(word), longestWord)]
	}
	return cmp.Or(strings.Join(words, "."), "student")
}

// Legible is the letters and digits that cannot be taken for one another on a board or a slip of paper.
const Legible = "abcdefghjkmnpqrstuvwxyz23456789"

// Random returns n characters of an ASCII alphabet, which cannot be foretold.
func Random(alphabet string, n int) string {
	text := make([]byte, n)
	for i := range text {
		pick, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // the system's source does not fail
		text[i] = alphabet[pick.Int64()]
	}
	return string(text)
}
