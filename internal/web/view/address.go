package view

import (
	"encoding/base64"
	"net/url"

	"github.com/a-h/templ"

	"github.com/steptrace/steptrace/internal/school/store"
)

// The addresses that several packages of pages link to. A class's are those of its [ClassTab].

// AssignmentURL shows an assignment's teachers and its students their own side of it.
func AssignmentURL(id store.AssignmentID) string { return "/assignments/" + string(id) }

// StudentURL is the teacher's page of one student in an assignment.
func StudentURL(id store.AssignmentID, student store.UserID) string {
	return AssignmentURL(id) + "/students/" + string(student)
}

// WorksheetURL is where a teacher pastes exercises for a class, which may be left empty.
func WorksheetURL(class store.ClassID) string {
	if class == "" {
		return "/worksheet"
	}
	return "/worksheet?class=" + url.QueryEscape(string(class))
}

// ProblemURL is the address at which a problem of the catalogue is practised.
func ProblemURL(name string) string { return "/problems/" + url.PathEscape(name) }

// CourseURL lists the units of a course of the catalogue.
func CourseURL(id string) string { return "/courses/" + id }

// SkillsURL is the page of a user's skills, which says what to practise next.
const SkillsURL = "/skills"

// DrillURL is a student's page of a task that is repeated until mastered.
func DrillURL(id store.AssignmentID, problem string) string {
	return AssignmentURL(id) + "/problems/" + url.PathEscape(problem) + "/rounds"
}

// AttemptURL is the page on which a student works.
func AttemptURL(id store.AttemptID) string { return "/attempts/" + string(id) }

// ReplayURL is the teacher's page of an attempt.
func ReplayURL(id store.AttemptID) string { return AttemptURL(id) + "/replay" }

// DataURL holds a picture itself, and so needs no session to fetch.
func DataURL(mediaType string, data []byte) templ.SafeURL {
	return templ.SafeURL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data))
}
