package library

import (
	"cmp"
	"hash/maphash"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// A fingerprint is what tells a record from the others, whatever its notes, marks, variations and layout.
type fingerprint struct {
	place    place
	stem     string // the file's name without its extension and any "-copy"
	isFork   bool   // the name has such a "-copy"
	occasion occasion
	lines    []digest // of the main line: for each line, of all up to it
	opening  digest   // of all up to the first move
	fights   []fightPrint
	finished int  // how many of them
	rolled   bool // a move has dice
	remarks  int  // its notes and tags
	isTest   bool // a Lua driver played it
}

// A digest stands for some text, within one run of the program.
type digest uint64

var digestSeed = maphash.MakeSeed()

// and returns the digest of d's text with one more line.
func (d digest) and(line string) digest {
	type longer struct {
		start digest
		line  string
	}
	return digest(maphash.Comparable(digestSeed, longer{d, line}))
}

// tagDigest returns the digest of a tag's value in any letter case, or 0 if there is none.
func tagDigest(value string) digest {
	value = strings.TrimSpace(value)
	if value == "" {
		return 0
	}
	return digest(0).and(notation.Fold(value))
}

type fightPrint struct {
	firstMove digest // of that line alone; 0 if it has none
	end       digest // of the record up to the fight's last line
	isOver    bool
}

// An occasion is what a record's tags say of when it was played, and by whom. Each part is 0 where they say nothing.
type occasion struct {
	seed, scriptSeed   digest
	date, event, round digest
	players            []digest // of each side
}

// agrees reports whether two records can be of one occasion. A copy may gain a tag, so only two values can disagree.
func (o occasion) agrees(other occasion) bool {
	differ := func(a, b digest) bool { return a != 0 && b != 0 && a != b }
	if differ(o.seed, other.seed) || differ(o.scriptSeed, other.scriptSeed) || differ(o.date, other.date) {
		return false
	}
	for side := range min(len(o.players), len(other.players)) {
		if differ(o.players[side], other.players[side]) {
			return false
		}
	}
	sharesSeed := o.seed != 0 && o.seed == other.seed // Another title is then only another title.
	return !differ(o.round, other.round) && (sharesSeed || !differ(o.event, other.event))
}

// occasionOf reads the occasion of a record, whose fighters are those of p.
func occasionOf(r *replays.Record, p engine.Position) occasion {
	o := occasion{
		seed:       tagDigest(r.Tag("Seed")),
		scriptSeed: tagDigest(r.Tag(replays.ScriptSeedTag)),
		date:       tagDigest(cmp.Or(Date(r.Tag("Date")), r.Tag("Date"))),
		event:      tagDigest(r.Tag("Event")),
		round:      tagDigest(r.Tag("Round")),
	}
	for _, side := range engine.Sides(p) {
		names := strings.Join(series.Players(r, p, side), "\n")
		if names == p.SideName(side) {
			names = ""
		}
		o.players = append(o.players, tagDigest(names))
	}
	return o
}

// forkSuffix ends the name of the file in which a fight goes on when something else has changed its own.
var forkSuffix = regexp.MustCompile(`(?i)((\.bout)?-copy(-\d+)?)+$`)

// fingerprintOf returns the fingerprint of a record that was read in full, or nil if its main line has no move.
func fingerprintOf(item Item) *fingerprint {
	r := item.Record
	if r.Root.End().Number == 0 {
		return nil
	}
	name := strings.TrimSuffix(filepath.Base(item.Path), filepath.Ext(item.Path))
	f := &fingerprint{
		place:   item.place(),
		stem:    forkSuffix.ReplaceAllString(name, ""),
		remarks: len(r.Tags) + len(r.Root.Comments),
		isTest:  r.Tag(replays.RunByTag) != "",
	}
	f.isFork = f.stem != name
	_, rules, _ := r.Game.ParseRules(r.Tag("Rules")) // The record has been played under them.
	f.lines = append(make([]digest, 0, r.Root.End().Depth()+2), digest(0).and(r.Game.Name).and(rules))
	for _, fight := range series.Of(r).Fights {
		f.addFight(r, fight)
	}
	if name := r.Tag("Party"); name != "" && r.Tag("Team") != "" { // Each evening is a copy, with its own date and dice.
		f.stem = "party " + notation.Fold(name)
		f.isFork = true
		f.occasion = occasion{}
	}
	return f
}

func (f *fingerprint) addFight(r *replays.Record, fight series.Fight) {
	added := fightPrint{isOver: fight.Over()}
	for _, n := range fight.Lines() {
		text := n.Text
		if strings.ContainsAny(text, "!?") {
			text = replays.Unmarked(n.Clauses())
		}
		f.lines = append(f.lines, f.whole().and(text))
		f.remarks += len(n.Comments)
		if !n.IsMove {
			continue
		}
		f.rolled = f.rolled || strings.Contains(text, "(") // Faces are written in brackets.
		if added.firstMove == 0 {
			added.firstMove = digest(0).and(text)
		}
		if n.Number == 1 {
			f.opening = f.whole()
			f.occasion = occasionOf(r, r.At(n.Parent).Position)
		}
	}
	added.end = f.whole()
	f.fights = append(f.fights, added)
	if added.isOver {
		f.finished++
	}
}

// whole returns the digest of the whole main line.
func (f *fingerprint) whole() digest { return f.lines[len(f.lines)-1] }
