package cli

import (
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// A baseURL is a scheme and a host, spelt as a browser spells an origin.
type baseURL string

func (b *baseURL) String() string { return string(*b) }
func (*baseURL) Type() string     { return "URL" }

func (b *baseURL) Set(text string) error {
	u, err := url.Parse(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		return message.New("serve.bad-base-url")
	}
	usualPort, isWeb := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	if !isWeb || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return message.New("serve.bad-base-url")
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
			return message.New("serve.bad-proxies")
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
		return message.New("serve.bad-rate")
	}
	*f.rate = kit.Rate{PerSecond: perSecond, Burst: burst}
	return nil
}

// A privateAddress must name its host, so that it is never open to all by accident.
type privateAddress string

func (p *privateAddress) String() string { return string(*p) }
func (*privateAddress) Type() string     { return "HOST:PORT" }

func (p *privateAddress) Set(text string) error {
	if host, _, err := net.SplitHostPort(text); err != nil || host == "" {
		return message.New("serve.bad-metrics-addr")
	}
	*p = privateAddress(text)
	return nil
}

type logFormat string

func (f *logFormat) String() string { return string(*f) }
func (*logFormat) Type() string     { return "FORMAT" }

func (f *logFormat) Set(text string) error {
	formats := []string{"text", "json"}
	if text = strings.ToLower(text); !slices.Contains(formats, text) {
		return oneOf(formats)
	}
	*f = logFormat(text)
	return nil
}

func (f *logFormat) logger(w io.Writer, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	if *f == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
