// Package verdict holds the words in which every way of judging answers.
package verdict

// A Verdict is what is said of a step. The worse verdict is the smaller.
type Verdict uint8

// The verdicts.
const (
	Invalid Verdict = iota
	Incorrect
	Suspicious
	Unsupported
	Correct
)

func (v Verdict) String() string {
	return [...]string{"invalid", "incorrect", "suspicious", "unsupported", "correct"}[v]
}

// A Code is a stable word for the reason behind a verdict.
type Code string

// The reasons that any kind of problem may give. Each way of judging adds its own.
const (
	Unreadable    Code = "unreadable"
	NotEquation   Code = "not-an-equation"
	Shape         Code = "shape"
	False         Code = "false"
	FollowThrough Code = "follow-through"
	Undecided     Code = "undecided"
	Definition    Code = "definition"
	Remark        Code = "remark"
)
