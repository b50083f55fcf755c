package protocol

import (
	"net/netip"
	"slices"
	"strings"
	"syscall"

	"github.com/steptrace/steptrace/internal/message"
)

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")

	// reserved are the special-purpose ranges (RFC 6890) that netip has no method for.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"),
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"),
		netip.MustParsePrefix("192.88.99.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"),
		netip.MustParsePrefix("203.0.113.0/24"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"),
		netip.MustParsePrefix("2001:db8::/32"),
		netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("3fff::/20"),
	}
)

// isPublic reports whether an address is on the internet at large.
func isPublic(address netip.Addr) bool {
	if address = address.Unmap(); nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
}

// refusePrivate sees the address that is about to be dialled, so a name cannot be made to
// resolve to one thing for a check and to another for the connection.
func refusePrivate(_, address string, _ syscall.RawConn) error {
	if peer, err := netip.ParseAddrPort(address); err != nil || !isPublic(peer.Addr()) {
		return message.New("lti.private-address")
	}
	return nil
}

// CheckURL says why an address cannot be a platform's, by its spelling alone, or returns nil.
func (c *Client) CheckURL(address string) message.Phrase {
	switch origin := Origin(address); {
	case origin == "":
		return message.New("lti.not-a-url")
	case !c.allowPrivate && !strings.HasPrefix(origin, "https:"):
		return message.New("lti.plain-http")
	}
	return nil
}
