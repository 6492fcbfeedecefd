// Package docs holds the manual, so that the prompt's help and the pages are one text.
package docs

import (
	"embed"
	"regexp"
	"slices"
	"strings"
)

//go:embed *.md
var pages embed.FS

// Pages returns the name of every page.
func Pages() (names []string) {
	entries, _ := pages.ReadDir(".") // The folder is compiled in.
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".md"))
	}
	return names
}

// Guides returns the pages to start from, one for each kind of user. The others are for reference.
func Guides() []string {
	return []string{"start", "study", "gm", "campaign", "hosting", "club", "tutorial", "bots", "design"}
}

// References returns the pages that are no guides.
func References() []string {
	return slices.DeleteFunc(Pages(), func(name string) bool { return slices.Contains(Guides(), name) })
}

// Page returns a page as Markdown, or "".
func Page(name string) string {
	text, _ := pages.ReadFile(strings.ToLower(name) + ".md")
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// A Section is a part of a page.
type Section struct{ Title, Text string }

// Sections returns a page's opening, under the page's name, and then each of its sections.
func Sections(name string) (sections []Section) {
	for i, text := range strings.Split(Page(name), "\n## ") {
		title, _, _ := strings.Cut(text, "\n")
		if i == 0 {
			title = name
		} else {
			text = "## " + text
		}
		sections = append(sections, Section{title, text})
	}
	return sections
}

// Find returns the section of the given pages that is about a topic. It tries each page in turn for a section with the
// topic in its title, and then for the first that shows it as something to type. Failing that, it takes the section
// that mentions it most.
func Find(topic string, names ...string) (found Section, ok bool) {
	word, err := regexp.Compile(`(?i)\b` + regexp.QuoteMeta(topic))
	if err != nil {
		return found, false
	}
	typed := regexp.MustCompile("(?i)`" + regexp.QuoteMeta(topic) + "[` ]")
	most := 0
	for _, name := range names {
		sections := Sections(name)
		if i := slices.IndexFunc(sections, func(s Section) bool { return word.MatchString(s.Title) }); i >= 0 {
			return sections[i], true
		}
		if i := slices.IndexFunc(sections, func(s Section) bool { return typed.MatchString(s.Text) }); i >= 0 {
			return sections[i], true
		}
		for _, section := range sections {
			mentions := len(word.FindAllString(section.Text, -1))
			if mentions > most {
				found = section
				most = mentions
			}
		}
	}
	return found, most > 0
}
