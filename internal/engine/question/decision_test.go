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
		"нет оснований отвергать гипотезу": Keep,
		"the mean has risen": NoDecision,
	} {
		if got := DecisionIn(text); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}
