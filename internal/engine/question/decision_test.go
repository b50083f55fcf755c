package question

import "testing"

func TestDecisionIn(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Decision{
		"reject H0":                                    Reject,
		"H0 is rejected, as there is no doubt":         Reject,
		"accept the alternative":                       Reject,
		"We fail to reject the null hypothesis":        Keep,
		"there is insufficient evidence to reject H_0": Keep,
		"we can't reject it":                           Keep,
		"accept H0":                                    Keep,
		"reject the alternative":                       Keep,
		"гипотеза отвергается":                         Reject,
		"нет оснований отвергать гипотезу":         Keep,
		"as p is not above 0.05 we reject H0":      Reject,
		"we do not have the evidence to reject H0": Keep,
		"the alternative hypothesis is accepted":   Reject,
		"H1 is rejected":                           Keep,
		"H_a is not accepted":                      Keep,
		"reject having seen the data":              Reject,
		"альтернативная гипотеза принимается":      Reject,
		"the mean has risen":                       NoDecision,
	} {
		if got := DecisionIn(text); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}
