package kit

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Origin returns the site's scheme and host, with no slash after them: "https://tutor.example.org".
// It is the base URL if there is one, and otherwise what the request was addressed to. That
// is the sender's word, so it may be given back to them but not stored for others.
func Origin(ctx context.Context) string { return visitOf(ctx).origin }

// Address returns where the request came from, past any trusted proxies. For IPv6 that is
// the network, all of which one host may use.
func Address(ctx context.Context) string { return visitOf(ctx).address }

// Proxies are the networks whose word is taken for where a request came from.
type Proxies []netip.Prefix

func (p Proxies) contain(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

func (rt *Router) originOf(r *http.Request) string {
	if rt.config.BaseURL != "" {
		return rt.config.BaseURL
	}
	scheme, host := "http://", r.Host
	if r.TLS != nil || firstOf(r, "X-Forwarded-Proto") == "https" { // forging this harms only the forger
		scheme = "https://"
	}
	if forwarded := firstOf(r, "X-Forwarded-Host"); forwarded != "" && rt.config.Proxies.contain(parseHop(r.RemoteAddr)) {
		host = forwarded
	}
	return scheme + host
}

func firstOf(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.ToLower(strings.TrimSpace(first))
}

// addressOf reads X-Forwarded-For from its end, and only as far as trusted proxies wrote it.
func (p Proxies) addressOf(r *http.Request) string {
	address := parseHop(r.RemoteAddr)
	if p.contain(address) {
		for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			hop := parseHop(text)
			if !hop.IsValid() {
				break
			}
			if address = hop; !p.contain(hop) {
				break
			}
		}
	}
	switch {
	case !address.IsValid():
		return r.RemoteAddr
	case address.Is6():
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// parseHop reads an address with or without a port. It returns the zero Addr for anything else.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return address.Unmap().WithZone("")
}
