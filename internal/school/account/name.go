package account

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// SortByName puts users in the order of a register, which the databases do not agree on.
func SortByName(users []User) {
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(users, func(a, b User) int {
		return cmp.Or(order.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
}
