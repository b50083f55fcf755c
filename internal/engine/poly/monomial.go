package poly

import "cmp"

// A monomial is the exponents of all the variables, a byte each and the first variable's highest,
// so that whole words add and compare. The top bit of each byte is clear, and catches an overflow.
type monomial [2]uint64

const topBits = 0x8080808080808080

// power returns the monomial vⁿ.
func power(v, n int) (m monomial) {
	m[v/8] = uint64(n) << (56 - v%8*8)
	return m
}

func (m monomial) degree(v int) int { return int(uint8(m[v/8] >> (56 - v%8*8))) }

func (m monomial) totalDegree() (n int) {
	for v := range MaxVars {
		n += m.degree(v)
	}
	return n
}

// without returns m with the variable left out.
func (m monomial) without(v int) monomial {
	m[v/8] &^= 0xff << (56 - v%8*8)
	return m
}

// cmp is the lexicographic order.
func (m monomial) cmp(n monomial) int {
	if m[0] != n[0] {
		return cmp.Compare(m[0], n[0])
	}
	return cmp.Compare(m[1], n[1])
}

func (m monomial) mul(n monomial) (product monomial, fits bool) {
	product = monomial{m[0] + n[0], m[1] + n[1]}
	return product, (product[0]|product[1])&topBits == 0
}

func (m monomial) quo(n monomial) (quo monomial, exact bool) {
	quo = monomial{m[0] - n[0], m[1] - n[1]}
	return quo, (quo[0]|quo[1])&topBits == 0
}

func (m monomial) gcd(n monomial) (common monomial) {
	for v := range MaxVars {
		common[v/8] |= power(v, min(m.degree(v), n.degree(v)))[v/8]
	}
	return common
}
