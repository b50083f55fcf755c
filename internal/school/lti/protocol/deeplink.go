package protocol

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
)

const resourceLink = "ltiResourceLink"

// DeepLinking is how a platform wants to be told what a teacher has picked. Every platform
// takes one item, so whether it takes several does not matter.
type DeepLinking struct {
	ReturnURL   string          `json:"deep_link_return_url"`
	AcceptTypes []string        `json:"accept_types"`
	Data        json.RawMessage `json:"data,omitzero"`
}

// AcceptsLinks reports whether the platform takes what this tool offers.
func (d DeepLinking) AcceptsLinks() bool { return slices.Contains(d.AcceptTypes, resourceLink) }

// An Item is a graded link to the tool.
type Item struct {
	Title  string
	Points float64
	// Each launch of the link will have this [Launch.Parameter]. The name is in lower case.
	Name, Value string
	// Variables are more parameters, whose values the platform may fill in.
	Variables Custom
}

// DeepLinkResponse returns the token that the browser must post at once to the return URL,
// as the field JWT. With a nil item it cancels.
func (c *Client) DeepLinkResponse(ctx context.Context, r Registration, tool Tool, deployment string, d DeepLinking, item *Item) (string, error) {
	items := []map[string]any{}
	if item != nil {
		const longestTitle = 255 // in Open edX
		title := []rune(item.Title)
		label := string(title[:min(len(title), longestTitle)])
		custom := Custom{item.Name: item.Value}
		maps.Copy(custom, item.Variables)
		items = append(items, map[string]any{
			"type": resourceLink, "title": label,
			"url":      withQuery(tool.LaunchURL(), url.Values{item.Name: {item.Value}}),
			"custom":   custom,
			"lineItem": lineItem{ScoreMaximum: item.Points, Label: label, ResourceID: item.Value},
		})
	}
	claims := map[string]any{
		"nonce": rand.Text(),
		"https://purl.imsglobal.org/spec/lti/claim/deployment_id":    deployment,
		"https://purl.imsglobal.org/spec/lti/claim/message_type":     "LtiDeepLinkingResponse",
		"https://purl.imsglobal.org/spec/lti/claim/version":          version,
		"https://purl.imsglobal.org/spec/lti-dl/claim/content_items": items,
	}
	if d.Data != nil {
		claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] = d.Data
	}
	return c.sign(ctx, r, r.Issuer, claims)
}
