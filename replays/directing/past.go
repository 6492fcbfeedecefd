package directing

import (
	"cmp"
	"strconv"
	"strings"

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
	entry := strconv.Itoa(fightNumber(line)-1) + "=" + cmp.Or(strings.ReplaceAll(last, " ", "_"), nobody)
	return strings.TrimSpace(r.Tag(PastTag) + " " + entry)
}

// PastAt returns what the Tag said in the fight that holds a line, if it has been changed since.
func PastAt(r *replays.Record, line *replays.Node) (director string, isPast bool) {
	for entry := range strings.FieldsSeq(r.Tag(PastTag)) {
		digits, director, _ := strings.Cut(entry, "=")
		if last, _ := strconv.Atoi(digits); last < fightNumber(line) {
			continue
		}
		if director == nobody {
			return "", true
		}
		return director, true
	}
	return "", false
}
