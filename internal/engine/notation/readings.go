package notation

import (
	"encoding/binary"
	"iter"
	"slices"
	"unicode/utf8"
)

// Readings yields the ways to read text, the most ordinary first and no two alike,
// or else a single [*Error]. A reading is worked out only when it is asked for.
func Readings(text string, v *Vocabulary) iter.Seq2[*Line, error] {
	return func(yield func(*Line, error) bool) { readings(text, v, yield) }
}

// Read returns the most ordinary reading of text. Its error is an [*Error].
func Read(text string, v *Vocabulary) (line *Line, err error) {
	readings(text, v, func(first *Line, fault error) bool {
		line, err = first, fault
		return false
	})
	return line, err
}

func readings(text string, v *Vocabulary, yield func(*Line, error) bool) {
	if len(text) > MaxRunes {
		if n := utf8.RuneCountInString(text); n > MaxRunes {
			yield(nil, &Error{Span{MaxRunes, n}, overLimit("notation.too-long", MaxRunes)})
			return
		}
	}
	p := newParser(text, v)
	defer p.release()
	first, fault := p.parse(nil)
	if first != nil && (!yield(first, nil) || len(p.forks) == 0) {
		return
	}
	seen := map[string]bool{}
	if first != nil {
		seen[fingerprint(first)] = true
	}
	for route := range p.detours() {
		line, other := p.parse(route)
		if line == nil {
			if first == nil && other.at > fault.at {
				fault = other // the reading that got furthest knows best what is wrong
			}
			continue
		}
		if id := fingerprint(line); !seen[id] {
			seen[id] = true
			if !yield(line, nil) || len(seen) == MaxReadings {
				return
			}
		}
	}
	if len(seen) == 0 {
		yield(nil, p.explain(fault))
	}
}

// An ambiguity is a kind of text that can be read in several ways.
type ambiguity uint8

const (
	degrees       ambiguity = iota // sin(30)
	logBase                        // log(x)
	laplace                        // Φ(1.25), from -∞ or from 0
	massUnit                       // M(CO2), in g/mol or a bare number
	thousands                      // 437,500
	unitOrName                     // 2 m
	slash                          // a/bc
	comma                          // (1,2)
	temperature                    // 5 °C
	unitReach                      // 1/2 s, 1 + 2 cm
	reach                          // sin a b
	split                          // mu
	pairing                        // x_{1,2}
	label                          // - x = 3, x + y = 5 (2)
	listing                        // x < 1, x > 2
	linkedSigns                    // x = ±1 ± 2
	tail                           // t_{0.05, 9}
	periodicTable                  // M(Cl2), 70.9 or 71
	punctuation                    // 5!=120, a+-b, 2e-1, A^T, |2|x|-1|, 0.1(6)
	ambiguities
)

// habitual reports whether a writer would settle every such case of a line alike.
func (a ambiguity) habitual() bool { return a <= thousands }

// A fork is a place where the parser had to choose, and the branch that it took.
type fork struct {
	kind     ambiguity
	at       int // a token, or everywhere
	branch   int
	branches int
}

const everywhere = -1

// A route is the forks at which a reading leaves the ordinary one.
type route []fork

// choose returns the branch to take at a fork: the ordinary one, unless the route says otherwise.
func (p *parser) choose(kind ambiguity, at, branches, ordinary int) int {
	branch := ordinary
	for _, f := range p.route {
		if f.kind == kind && (f.at == at || f.at == everywhere) {
			branch = min(f.branch, branches-1)
		}
	}
	here := fork{kind, at, branch, branches}
	if len(p.forks) < maxForks && !slices.Contains(p.forks, here) {
		p.forks = append(p.forks, here)
	}
	return branch
}

// either is choose for a question of yes or no.
func (p *parser) either(kind ambiguity, at int, ordinary bool) bool {
	if ordinary {
		return p.choose(kind, at, 2, 1) == 1
	}
	return p.choose(kind, at, 2, 0) == 1
}

// The search for other readings stops at whichever of these it meets first.
const (
	maxForks  = 64
	maxRoutes = 4 * MaxReadings
	maxWork   = 8 * MaxRunes // tokens parsed
)

// detours yields routes by fewest departures from the ordinary reading, which has
// just been parsed. The caller parses each, and the forks met on it lead to more.
func (p *parser) detours() iter.Seq[route] {
	return func(yield func(route) bool) {
		budget := min(maxRoutes, maxWork/len(p.tokens))
		queue := p.branchOut(nil, nil, budget)
		for i := 0; i < len(queue) && yield(queue[i]); i++ {
			queue = p.branchOut(queue, queue[i], budget)
		}
	}
}

// branchOut queues the routes that add one departure to the one just parsed:
// first those that settle all forks of a kind alike, then those at single forks.
// Departures are added in that order only, so that no route is queued twice.
func (p *parser) branchOut(queue []route, from route, budget int) []route {
	add := func(f fork) {
		if len(queue) < budget {
			queue = append(queue, append(slices.Clip(from), f))
		}
	}
	firstKind, later := ambiguity(0), p.forks
	if len(from) > 0 {
		last := from[len(from)-1]
		firstKind = last.kind + 1
		if last.at != everywhere {
			firstKind, later = ambiguities, later[slices.Index(later, last)+1:]
		}
	}
	for kind := firstKind; kind < ambiguities; kind++ {
		for branch := range 2 {
			if changed := p.changedBy(kind, branch); changed > 1 || changed == 1 && kind.habitual() {
				add(fork{kind, everywhere, branch, 2})
			}
		}
	}
	for _, f := range later {
		for branch := range f.branches {
			if branch != f.branch && !f.kind.habitual() {
				add(fork{f.kind, f.at, branch, f.branches})
			}
		}
	}
	return queue
}

// changedBy counts the forks of a kind at which the last parse took another branch.
func (p *parser) changedBy(kind ambiguity, branch int) (n int) {
	for _, f := range p.forks {
		if f.kind == kind && f.branch != branch {
			n++
		}
	}
	return n
}

// fingerprint returns a string that two lines share only if they have the same trees.
func fingerprint(line *Line) string {
	b := []byte{byte(len(line.RowOperations))}
	for _, chain := range line.Chains {
		b = append(b, byte(chain.Joint), byte(len(chain.Sides)))
		for _, relation := range chain.Relations {
			b = append(b, byte(relation))
		}
		for _, side := range chain.Sides {
			b = side.appendFingerprint(b)
		}
	}
	return string(b)
}

func (n *Node) appendFingerprint(b []byte) []byte {
	if n == nil {
		return b
	}
	b = binary.AppendUvarint(append(b, byte(n.Op), byte(n.Func), byte(n.Columns), byte(n.Relation), byte(n.Joint), byte(n.Bar), byte(n.Side), n.Primes), uint64(len(n.Args)))
	switch n.Op {
	case Number, Blank:
		b = append(b, n.Number.spelling()...)
	case Symbol, Applied:
		b = append(b, n.Name.Text...)
	case Interval:
		b = append(b, ends(n)...)
	case Measure:
		if b = append(b, n.Unit.Text...); n.Unit.Offset != 0 {
			b = append(b, '+')
		}
	}
	b = append(b, 0)
	for _, arg := range n.Args {
		b = arg.appendFingerprint(b)
	}
	return b
}
