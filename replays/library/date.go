package library

import (
	"regexp"
	"strings"
	"time"
)

// The canonical forms of a day, a month and a year.
const (
	dayForm   = time.DateOnly
	monthForm = "2006-01"
	yearForm  = "2006"
)

// dateLayouts are the ways to write a date, with a space between its parts.
var dateLayouts = [...]struct{ written, canonical string }{
	{"2006 1 2", dayForm}, {"2 1 2006", dayForm}, {"1 2 2006", dayForm}, {"20060102", dayForm},
	{"2 Jan 2006", dayForm}, {"Jan 2 2006", dayForm}, {"2006 Jan 2", dayForm},
	{"2006 1", monthForm}, {"1 2006", monthForm}, {"Jan 2006", monthForm}, {"2006 Jan", monthForm},
	{"2006", yearForm},
}

var (
	// notOfTheDate matches a time of day with its zone, a weekday, and the small words within a date.
	notOfTheDate = regexp.MustCompile(`t?\d\d?:\d\d[\d:.]*( ?[ap]m)?( ?[+-][\d:]+|z| [a-z]{1,3}[tc]\b)?` +
		`|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(st|nd|rd|th)\b|\bof\b`)
	// datePart matches a number, the start of a month's name, or any other word.
	datePart = regexp.MustCompile(`(\d+)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|\pL+`)
	// dayFirst matches the form 03.04.2024, in which the day leads wherever it is used.
	dayFirst = regexp.MustCompile(`^\d\d?\. ?\d\d?\. ?\d{4}`)
)

// Date returns the day, month or year that a text starts with, in a form that sorts: 2026-03-14, 2026-03
// or 2026. It returns "" if there is none, or if it may be either of two, as 03/04/2024 may.
func Date(text string) string {
	text = strings.ToLower(strings.TrimSpace(text))
	if _, err := time.Parse(dayForm, text); err == nil || text == "" {
		return text
	}
	parts := dateParts(text)
	found := ""
	for _, layout := range dateLayouts {
		date, err := time.Parse(layout.written, parts)
		if err != nil {
			continue
		}
		reading := date.Format(layout.canonical)
		if found == "" {
			found = reading
		} else if reading != found && !dayFirst.MatchString(text) {
			return ""
		}
	}
	return found
}

// dateParts returns the first three numbers and months of a text, as far as it has no other word.
func dateParts(text string) string {
	var parts []string
	for _, match := range datePart.FindAllStringSubmatch(notOfTheDate.ReplaceAllString(text, " "), 3) {
		part := match[1] + match[2]
		if part == "" {
			break
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// typedDate is Date for what a user types, which may also be "today" or "yesterday".
func typedDate(text string, now time.Time) string {
	switch strings.ToLower(text) {
	case "today":
		return now.Format(time.DateOnly)
	case "yesterday":
		return now.AddDate(0, 0, -1).Format(time.DateOnly)
	}
	return Date(text)
}
