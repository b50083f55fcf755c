package protocol

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

const (
	scopeScore     = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	scopeLineItem  = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
	scopeReadItems = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
)

// An Endpoint is where a link's grades may go. A line item is a column of the gradebook.
type Endpoint struct {
	Scopes    []string `json:"scope"`
	LineItems string   `json:"lineitems"`
	LineItem  string   `json:"lineitem"`
}

// Graded reports whether the platform takes scores for the link.
func (e Endpoint) Graded() bool {
	return slices.Contains(e.Scopes, scopeScore) && (e.LineItem != "" || e.listingScope() != "")
}

func (e Endpoint) listingScope() string {
	for _, scope := range []string{scopeLineItem, scopeReadItems} {
		if e.LineItems != "" && slices.Contains(e.Scopes, scope) {
			return scope
		}
	}
	return ""
}

type lineItem struct {
	ID           string  `json:"id,omitzero"`
	ScoreMaximum float64 `json:"scoreMaximum"`
	Label        string  `json:"label"`
	ResourceID   string  `json:"resourceId,omitzero"`
	Link         string  `json:"resourceLinkId,omitzero"`
}

// LineItem returns the address of a link's column: the one that its launch named, or else the
// first that the platform lists for it. Only Open edX leaves it to the tool to make one, with
// a label and so many points; elsewhere a link has no column because its teacher wants none.
func (c *Client) LineItem(ctx context.Context, r Registration, e Endpoint, link, label string, points float64) (string, error) {
	if e.LineItem != "" {
		return e.LineItem, nil
	}
	var listed []lineItem
	err := c.callWith(ctx, r, e.listingScope(), request{
		url: withQuery(e.LineItems, url.Values{"resource_link_id": {link}}), mediaType: "application/vnd.ims.lis.v2.lineitemcontainer+json",
	}, &listed)
	switch {
	case err != nil:
		return "", err
	case len(listed) > 0:
		return listed[0].ID, nil
	case e.listingScope() != scopeLineItem || !isOpenEdX(e.LineItems):
		return "", &Failure{Phrase: message.New("lti.no-column"), Prospect: Final}
	}
	item := lineItem{ScoreMaximum: points, Label: label, Link: link}
	body, err := json.Marshal(item)
	if err != nil {
		return "", err
	}
	err = c.callWith(ctx, r, scopeLineItem, request{url: e.LineItems, mediaType: "application/vnd.ims.lis.v2.lineitem+json", body: body}, &item)
	if err != nil {
		return "", err
	}
	return item.ID, nil
}

// isOpenEdX knows that platform by the path of its grade services, since its launches need not name it.
func isOpenEdX(address string) bool { return strings.Contains(address, "/lti_consumer/") }
