package ltitest

import (
	"html/template"
	"net/http"
	"net/url"
)

var pages = template.Must(template.New("").Parse(`
{{define "head"}}<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Platform</title>{{end}}

{{define "post"}}{{template "head"}}
<form method="post" action="{{.Action}}" data-automatic>
{{range $name, $values := .Fields}}<input type="hidden" name="{{$name}}" value="{{index $values 0}}">{{end}}
</form>
<script>document.forms[0].submit()</script>{{end}}

{{define "course"}}{{template "head"}}
<body style="margin: 0">
<script>addEventListener("message", (event) => { if (event.data.subject === "lti.frameResize") window.asked = event.data.height })</script>
{{if .Storage}}<iframe name="post_message_forwarding" src="/storage" hidden onload="tool.src = {{.Start}}"></iframe>{{end}}
<iframe id="tool" title="Tool" {{if not .Storage}}src="{{.Start}}"{{end}} style="display: block; border: 0; width: 100%; height: 100vh"></iframe>{{end}}

{{define "storage"}}{{template "head"}}
<script>
const kept = new Map();
addEventListener("message", ({data, origin, source}) => {
  const place = origin + " " + data.key;
  if (data.subject === "lti.put_data") kept.set(place, data.value);
  else if (data.subject !== "lti.get_data") return;
  parent.stored = (parent.stored ?? 0) + 1;
  source.postMessage({subject: data.subject + ".response", message_id: data.message_id, key: data.key, value: kept.get(place) ?? null}, origin);
});
</script>{{end}}

{{define "picked"}}{{template "head"}}<p id="picked">{{.}} picked</p>{{end}}
`))

func page[T any](w http.ResponseWriter, name string, data T) error {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	return pages.ExecuteTemplate(w, name, data)
}

// post has the browser post a form to the tool.
func post(w http.ResponseWriter, action string, fields url.Values) error {
	return page(w, "post", object{"Action": action, "Fields": fields})
}

func (p *Platform) serveCourse(w http.ResponseWriter, r *http.Request) error {
	l := p.launches[r.PathValue("hint")]
	return page(w, "course", object{"Start": "/start/" + r.PathValue("hint"), "Storage": p.Profile == Canvas && !l.NoStorage && !l.SilentStorage})
}

func (p *Platform) serveStorage(w http.ResponseWriter, _ *http.Request) error {
	return page(w, "storage", "")
}
