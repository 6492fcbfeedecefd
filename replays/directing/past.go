package directing

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/bout/bout/replays"
)

// PastTag says who directed a campaign's earlier fights, as in "2=off 3=siege": nobody up to the second, and then siege.
const PastTag = "Directed"

const nobody = "off"

// fightNumber returns which fight of its record holds a line, from 1.
func fightNumber(line *replays.Node) (number int) {
	for n := line; n != nil; n = n.FightStart().Parent {
		number++
	}
	return number
}

// PastAfter returns the PastTag of a record whose director changes with the fight that holds a line.
func PastAfter(r *replays.Record, line *replays.Node, next string) string {
	last := r.Tag(Tag)
	if last == next || fightNumber(line) == 1 {
		return r.Tag(PastTag)
	}
	if strings.ContainsFunc(last, unicode.IsSpace) { // A file's name or a parameter may have a space.
		last = strconv.Quote(last)
	}
	entry := strconv.Itoa(fightNumber(line)-1) + "=" + cmp.Or(last, nobody)
	return strings.TrimSpace(r.Tag(PastTag) + " " + entry)
}

// pastEntry matches one entry of the PastTag: the number of a fight, and a director, which may be in quotes.
var pastEntry = regexp.MustCompile(`(\d+)=("(?:[^"\\]|\\.)*"|\S*)`)

// PastAt returns what the Tag said in the fight that holds a line, if it has been changed since.
func PastAt(r *replays.Record, line *replays.Node) (director string, isPast bool) {
	for _, entry := range pastEntry.FindAllStringSubmatch(r.Tag(PastTag), -1) {
		if last, _ := strconv.Atoi(entry[1]); last < fightNumber(line) {
			continue
		}
		director = entry[2]
		if unquoted, err := strconv.Unquote(director); err == nil {
			director = unquoted
		}
		if director == nobody {
			return "", true
		}
		return director, true
	}
	return "", false
}
