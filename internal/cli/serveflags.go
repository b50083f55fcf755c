package cli

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/web/kit"
)

// errBadValue is never shown: the flag's usage says what the value should be.
var errBadValue = errors.New("bad value")

// A baseURL is a scheme and a host, spelt as a browser spells an origin.
type baseURL string

func (b *baseURL) String() string { return string(*b) }
func (*baseURL) Type() string     { return "URL" }

func (b *baseURL) Set(text string) error {
	u, err := url.Parse(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		return errBadValue
	}
	usualPort, isWeb := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	if !isWeb || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return errBadValue
	}
	*b = baseURL(u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort))
	return nil
}

// networks are addresses and CIDR ranges, with commas or spaces between them.
type networks []netip.Prefix

func (n *networks) String() string { return strings.Trim(fmt.Sprint(*n), "[]") }
func (*networks) Type() string     { return "LIST" }

func (n *networks) Set(text string) error {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if address, err := netip.ParseAddr(item); err == nil {
			item = fmt.Sprintf("%s/%d", address.Unmap(), address.Unmap().BitLen())
		}
		network, err := netip.ParsePrefix(item)
		if err != nil {
			return errBadValue
		}
		*n = append(*n, network)
	}
	return nil
}

// A rateFlag reads "50,1000". A rate alone has a burst of five seconds' worth.
type rateFlag struct{ rate *kit.Rate }

func (f rateFlag) String() string { return fmt.Sprintf("%g,%d", f.rate.PerSecond, f.rate.Burst) }
func (rateFlag) Type() string     { return "RATE" }

func (f rateFlag) Set(text string) error {
	const most = 1e8
	first, second, hasBurst := strings.Cut(text, ",")
	perSecond, err := strconv.ParseFloat(strings.TrimSpace(first), 64)
	burst := int(math.Ceil(5 * perSecond))
	if err == nil && hasBurst {
		burst, err = strconv.Atoi(strings.TrimSpace(second))
	}
	limited, unlimited := perSecond > 0 && perSecond <= most && burst > 0, perSecond == 0 && burst == 0
	if err != nil || !limited && !unlimited {
		return errBadValue
	}
	*f.rate = kit.Rate{PerSecond: perSecond, Burst: burst}
	return nil
}
