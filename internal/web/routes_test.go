package web_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// A caller is one of the people in a [world], and a set of them is their union.
type caller uint

const (
	visitor caller = 1 << iota
	guest
	student   // whose work the IDs name
	classmate // of the student
	stranger  // a student of another class
	teacher   // of the student's class, and the owner of its problem
	colleague // the stranger's teacher
	administrator
	launched  // a student of the class who came by a platform, through the link of its assignment
	elsewhere // one who came through another link, and for whom the platform may be hiding this one

	teachers  = teacher | administrator        // of the class
	pupils    = student | classmate | launched // who may see the assignment
	launchers = launched | elsewhere           // whose accounts are their platform's business
	staff     = teachers | colleague
	members   = staff | pupils | stranger | elsewhere
	users     = members | guest
	anyone    = users | visitor
)

var callerNames = [...]string{"visitor", "guest", "student", "classmate", "stranger", "teacher", "colleague", "administrator", "launched student", "student launched elsewhere"}

// A rule says who may use a route, and how to ask.
type rule struct {
	may  caller
	send string // a query, a form or JSON, in which {classes} and the like are IDs of the world
	gets int    // the status for those who may, unless it is a success or a redirection
}

// rules has a line for every route. A wildcard is filled with the world's ID for the segment
// before it, so /classes/{class}/students/{user} is the student's page in their own class.
var rules = map[string]rule{
	"GET /healthz": {may: anyone},
	"GET /readyz":  {may: anyone},
	"GET /static/": {may: anyone, gets: http.StatusNotFound},
	"GET /help":    {may: anyone},
	"GET /help/":   {may: anyone},

	"GET /{$}":                      {may: anyone},
	"GET /courses/{id}":             {may: anyone},
	"GET /problems/{name}":          {may: anyone},
	"POST /problems/{name}":         {may: anyone, send: "text=v=1&seed=0"},
	"POST /problems/{name}/preview": {may: anyone, send: "text=v=1"},
	"GET /own":                      {may: anyone},
	"POST /own":                     {may: anyone, send: "text=solve+2x=6"},
	"POST /own/preview":             {may: anyone, send: "text=solve+2x=6"},
	"GET /attempts/{id}":            {may: student},
	"POST /attempts/{id}":           {may: student, send: "text=v=1"},
	"POST /attempts/{id}/preview":   {may: student, send: "text=v=1"},

	"GET /skills":                  {may: anyone},
	"POST /skills":                 {may: anyone, send: "problem=spare"},
	"GET /classes/{class}/skills":  {may: teachers},
	"POST /classes/{class}/skills": {may: teachers, send: "title=Drill", gets: http.StatusUnprocessableEntity},
	"GET /assignments/{assignment}/problems/{problem}/rounds":  {may: pupils},
	"POST /assignments/{assignment}/problems/{problem}/rounds": {may: pupils},

	"GET /api/openapi.json":                     {may: anyone},
	"POST /api/v1/check":                        {may: anyone, send: `{"problem": "spare", "steps": ["s = v t"]}`},
	"GET /api/v1/problems":                      {may: anyone},
	"GET /api/v1/problems/{name}":               {may: anyone},
	"POST /api/v1/guests":                       {may: anyone},
	"DELETE /api/v1/session":                    {may: users},
	"POST /api/v1/attempts":                     {may: users, send: `{"problem": "spare"}`},
	"GET /api/v1/attempts/{id}":                 {may: student},
	"GET /api/v1/attempts/{id}/problem":         {may: student},
	"POST /api/v1/attempts/{id}/next":           {may: 0}, // assigned work has one variant
	"POST /api/v1/attempts/{id}/steps":          {may: student, send: `{"text": "s = v t"}`},
	"PUT /api/v1/attempts/{id}/steps/{step}":    {may: student, send: `{"text": "s = v t"}`},
	"DELETE /api/v1/attempts/{id}/steps/{step}": {may: student},
	"POST /api/v1/attempts/{id}/hints":          {may: student, send: `{}`},
	"PUT /api/v1/attempts/{id}/draft":           {may: student, send: `{"text": "s ="}`},
	"POST /api/v1/attempts/{id}/preview":        {may: student, send: `{"text": "s = v t"}`},

	"POST /api/v1/attempts/{id}/steps/{step}/dispute": {may: student, send: `{}`},
	"GET /api/v1/classes":                             {may: staff},
	"GET /api/v1/classes/{class}/grades":              {may: teachers},
	"GET /api/v1/assignments/{assignment}/grades":     {may: teachers},

	"GET /sign-in":        {may: anyone &^ launchers},
	"POST /sign-in":       {may: anyone &^ launchers, send: "login=nobody&password=nothing", gets: http.StatusUnprocessableEntity},
	"POST /sign-out":      {may: anyone &^ launchers},
	"GET /setup/{token}":  {may: anyone &^ launchers},
	"POST /setup/{token}": {may: anyone &^ launchers, send: "name=Ada&login=ada&password=short", gets: http.StatusUnprocessableEntity},
	"GET /join":           {may: anyone &^ launchers},
	"POST /join":          {may: anyone &^ launchers, send: "code={join}"},
	"GET /join/{code}":    {may: anyone &^ launchers},
	"POST /join/{code}":   {may: anyone &^ launchers &^ teachers, send: "name=Ada&password=long+enough"},

	"GET /account":                            {may: users &^ launchers},
	"GET /account/export":                     {may: users &^ launchers},
	"POST /account/erase":                     {may: guest},
	"POST /account/password":                  {may: members &^ launchers, send: "current_password=wrong", gets: http.StatusUnprocessableEntity},
	"POST /account/tokens":                    {may: members &^ launchers, send: "name=Script&days=30"},
	"POST /account/sessions/revoke":           {may: members &^ launchers},
	"POST /account/sessions/{session}/revoke": {may: student},

	"GET /admin/users":                            {may: administrator, send: "q=student"},
	"POST /admin/invitations":                     {may: administrator, send: "name=Ada&role=teacher"},
	"POST /admin/invitations/{invitation}/revoke": {may: administrator},
	"GET /admin/users/{user}":                     {may: administrator},
	"POST /admin/users/{user}":                    {may: administrator, send: "name=Ada&role=student"},
	"POST /admin/users/{user}/password":           {may: administrator},
	"GET /admin/users/{user}/export":              {may: administrator},
	"POST /admin/users/{user}/erase":              {may: administrator},

	"GET /classes":                                   {may: members},
	"POST /classes":                                  {may: staff, send: "name=9B&time_zone=UTC"},
	"GET /classes/{class}/settings":                  {may: teachers},
	"POST /classes/{class}/settings":                 {may: teachers, send: "name=9B&time_zone=UTC"},
	"POST /classes/{class}/archive":                  {may: teachers},
	"POST /classes/{class}/teachers":                 {may: teachers, send: "teacher={colleague}"},
	"POST /classes/{class}/teachers/{user}/remove":   {may: teachers, gets: http.StatusConflict}, // the last one
	"GET /classes/{class}/students":                  {may: teachers},
	"POST /classes/{class}/code":                     {may: teachers},
	"POST /classes/{class}/approval":                 {may: teachers, send: "approve="},
	"POST /classes/{class}/applicants":               {may: teachers, send: "applicant={users}"},
	"GET /classes/{class}/students/{user}":           {may: teachers},
	"POST /classes/{class}/students/{user}":          {may: teachers, send: "name=Ada"},
	"POST /classes/{class}/students/{user}/password": {may: teachers},
	"POST /classes/{class}/students/{user}/remove":   {may: teachers},
	"GET /classes/{class}/students/{user}/export":    {may: teachers},
	"POST /classes/{class}/students/{user}/erase":    {may: teachers},
	"GET /classes/{class}/import":                    {may: teachers},
	"POST /classes/{class}/import/preview":           {may: teachers, send: "list=Ada+King"},
	"POST /classes/{class}/import":                   {may: teachers, send: "student=ada+Ada+King"},

	"GET /worksheet":  {may: staff},
	"POST /worksheet": {may: staff, send: "text=2x=6"},

	"GET /library":                    {may: staff},
	"GET /library/bank":               {may: staff},
	"POST /library/bank":              {may: staff, send: "name=spare"},
	"GET /library/import":             {may: staff},
	"POST /library/import":            {may: staff, gets: http.StatusUnprocessableEntity},
	"GET /library/export":             {may: staff},
	"GET /library/picture":            {may: teacher, send: "id=diagram"},
	"GET /library/blackboard":         {may: staff},
	"POST /library/blackboard":        {may: staff},
	"GET /library/new":                {may: staff},
	"POST /library/new":               {may: staff},
	"GET /library/{problem}":          {may: teacher},
	"POST /library/{problem}":         {may: teacher},
	"GET /library/{problem}/export":   {may: teacher},
	"POST /library/{problem}/archive": {may: teacher},

	"GET /work":                                                {may: members},
	"GET /classes/{class}":                                     {may: pupils | elsewhere | teachers},
	"GET /classes/{class}/assignments/new":                     {may: teachers},
	"POST /classes/{class}/assignments/new":                    {may: teachers, gets: http.StatusUnprocessableEntity},
	"GET /assignments/{assignment}":                            {may: pupils | teachers},
	"GET /assignments/{assignment}/problems/{problem}":         {may: pupils},
	"POST /assignments/{assignment}/begin":                     {may: pupils},
	"POST /assignments/{assignment}/preview":                   {may: teachers},
	"GET /assignments/{assignment}/sheets":                     {may: teachers, send: "key=solutions"},
	"GET /copy/assignments/{assignment}":                       {may: teachers},
	"POST /copy/assignments/{assignment}":                      {may: teachers, send: "class={classes}&title=Again"},
	"GET /assignments/{assignment}/edit":                       {may: teachers},
	"POST /assignments/{assignment}/edit":                      {may: teachers, gets: http.StatusUnprocessableEntity},
	"GET /assignments/{assignment}/release":                    {may: teachers},
	"POST /assignments/{assignment}/release":                   {may: teachers, gets: http.StatusConflict}, // it is no exam
	"GET /assignments/{assignment}/delete":                     {may: teachers},
	"POST /assignments/{assignment}/delete":                    {may: teachers},
	"GET /assignments/{assignment}/students/{user}":            {may: teachers},
	"POST /assignments/{assignment}/students/{user}/extension": {may: teachers, send: "due=2099-01-01T12:00"},
	"POST /assignments/{assignment}/students/{user}/mark":      {may: teachers, send: "problem=trip&points=1"},
	"GET /assignments/{assignment}/history":                    {may: teachers},
	"GET /assignments/{assignment}/regrade":                    {may: teachers},
	"POST /assignments/{assignment}/regrade":                   {may: teachers, gets: http.StatusUnprocessableEntity}, // nothing has changed
	"GET /regrade/{problem}":                                   {may: teacher},

	"GET /classes/{class}/grades":                 {may: teachers},
	"GET /classes/{class}/grades.csv":             {may: teachers},
	"GET /classes/{class}/grades.xlsx":            {may: teachers},
	"GET /assignments/{assignment}/report":        {may: teachers},
	"GET /assignments/{assignment}/report.csv":    {may: teachers},
	"GET /assignments/{assignment}/report.xlsx":   {may: teachers},
	"GET /assignments/{assignment}/report/stuck":  {may: teachers},
	"GET /assignments/{assignment}/report/errors": {may: teachers},
	"GET /assignments/{assignment}/report/doubts": {may: teachers},
	"GET /attempts/{attempt}/replay":              {may: teachers},

	"GET /classes/{class}/disputes": {may: teachers},
	"GET /disputes/{dispute}":       {may: teachers},
	"POST /disputes/{dispute}":      {may: teachers, send: "decision=accepted&dispute={disputes}"},

	// A platform's proof opens these, and no session does; see package platform.
	"GET /lti/jwks.json":              {may: anyone},
	"GET /lti/login":                  {may: 0, send: "iss=unknown&login_hint=1"},
	"POST /lti/login":                 {may: 0, send: "iss=unknown&login_hint=1"},
	"GET /lti/launch":                 {may: anyone},
	"POST /lti/launch":                {may: 0},
	"POST /lti/proof":                 {may: 0},
	"POST /lti/pick":                  {may: 0},
	"GET /lti/register/{invitation}":  {may: 0},
	"POST /lti/register/{invitation}": {may: 0},

	"GET /classes/{class}/platform":            {may: teachers},
	"POST /classes/{class}/platform/retry":     {may: teachers},
	"POST /classes/{class}/platform/resend":    {may: teachers},
	"POST /classes/{class}/platform/pass-mark": {may: teachers, send: "assignment={assignments}&percent=50"},
	"GET /admin/platforms":                     {may: administrator},
	"GET /admin/platforms/new":                 {may: administrator},
	"POST /admin/platforms/new":                {may: administrator, gets: http.StatusUnprocessableEntity},
	"GET /admin/platforms/{platform}":          {may: administrator},
	"POST /admin/platforms/{platform}":         {may: administrator, gets: http.StatusUnprocessableEntity},
	"POST /admin/platforms/{platform}/remove":  {may: administrator},
	"POST /admin/platforms/invitations":        {may: administrator},
	"POST /admin/platforms/keys":               {may: administrator},
}

// Those who may use a route are served, and the others are refused and change nothing. Whatever
// the route, nobody sees or changes what belongs to a student or a class that is not theirs.
func TestEveryRouteAsEveryRole(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	w, unrouted := newWorld(t), maps.Clone(rules)
	for _, route := range w.site.Routes() {
		rule, listed := rules[route.Pattern]
		if delete(unrouted, route.Pattern); !listed {
			t.Errorf("%q has no line in the table of rules", route.Pattern)
			continue
		}
		for i, name := range callerNames {
			who := caller(1) << i
			got := w.call(t, who, route.Pattern, rule.send, w.ids)
			for _, fault := range slices.Concat(rule.faults(who, got), w.trespasses(who, got)) {
				t.Errorf("%s as the %s: %s", route.Pattern, name, fault)
			}
		}
	}
	for pattern := range unrouted {
		t.Errorf("%q is in the table of rules, but is not a route", pattern)
	}
	for secret := range w.secrets {
		if !w.shown[secret] {
			t.Errorf("nobody was shown %q, so looking for it proves nothing", secret)
		}
	}
}

// The colleague names their own class and assignment, and the student's ID within them.
func TestOnesOwnClassIsNoWayIntoAnother(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ids := maps.Clone(w.ids)
	maps.Copy(ids, w.otherIDs)
	for pattern, rule := range rules {
		if !strings.Contains(pattern, "{user}") {
			continue
		}
		got := w.call(t, colleague, pattern, rule.send, ids)
		rule.may = 0
		for _, fault := range slices.Concat(rule.faults(colleague, got), w.trespasses(colleague, got)) {
			t.Errorf("%s: %s", pattern, fault)
		}
	}
}

// The platform may have hidden or deleted an activity since its student last launched it.
func TestALaunchOpensItsLinkOnlyForAWhile(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.write(t, func(ctx context.Context, tx *store.Tx) error {
		return tx.SetPass(ctx, store.Pass{Assignment: store.AssignmentID(w.ids["assignments"]), User: w.users[student].ID, ExpiresAt: time.Now()})
	})
	w.tables.rows = w.tables.dump(t)
	for pattern, rule := range rules {
		if !strings.Contains(pattern, "/attempts/{") && !strings.Contains(pattern, "/assignments/{") || strings.HasSuffix(pattern, "/draft") { // which shows nothing
			continue
		}
		rule.may = 0
		for _, fault := range rule.faults(student, w.call(t, student, pattern, rule.send, w.ids)) {
			t.Errorf("%s: %s", pattern, fault)
		}
	}
}

func (r rule) faults(who caller, got outcome) (faults []string) {
	refusals := []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}
	switch may := r.may&who != 0; {
	case may && r.gets == 0 && got.status >= http.StatusBadRequest, may && r.gets != 0 && got.status != r.gets:
		faults = append(faults, fmt.Sprintf("was not served, but got %d: %s", got.status, got.reason()))
	case !may && !slices.Contains(refusals, got.status):
		faults = append(faults, fmt.Sprintf("was not refused, but got %d: %s", got.status, got.reason()))
	case !may && len(got.changed) > 0:
		faults = append(faults, fmt.Sprintf("was refused, yet changed %q", got.changed))
	}
	return faults
}
