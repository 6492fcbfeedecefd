package library

import (
	"cmp"
	"slices"
	"sync"

	"github.com/bout/bout/replays"
)

// This file decides which records are copies of one another. Two are copies if they have the same seeds. They also
// are if their tags agree on the occasion, and either one's main line begins the other's, or one is named as a copy of
// the other and they open alike. A copy of a copy is in the same family.

// A family is the copies of one record, the fullest first.
type family []*fingerprint

// families sorts records into families. Among copies that are as full as each other, the order stays.
func families(prints []*fingerprint) []family {
	slices.SortStableFunc(prints, func(a, b *fingerprint) int {
		return cmp.Or(b.finished-a.finished, len(b.lines)-len(a.lines), b.remarks-a.remarks)
	})
	kin := newKinship(prints)
	var all []family
	for _, first := range prints {
		if !kin.take(first) {
			continue
		}
		members := family{first}
		for i := 0; i < len(members); i++ {
			members = append(members, kin.takeCopies(members[i], members)...)
		}
		slices.SortFunc(members, func(a, b *fingerprint) int { return kin.rank[a] - kin.rank[b] })
		all = append(all, members)
	}
	return all
}

// A kinship finds a record's copies among those that are in no family yet.
type kinship struct {
	rank    map[*fingerprint]int
	taken   map[*fingerprint]bool
	byLines map[digest][]*fingerprint // by the whole main line
	bySeeds map[[2]digest][]*fingerprint
	byName  map[forkKey][]*fingerprint
	forks   map[forkKey][]*fingerprint // the part of byName that is named as a copy
}

// A forkKey is what NAME.bout and NAME-copy.bout have in common, however each has gone on.
type forkKey struct {
	stem    string
	opening digest
}

func (f *fingerprint) forkKey() forkKey { return forkKey{f.stem, f.opening} }

// seeds has the Seed too, since fights that are simulated from a record have its other tags.
func (f *fingerprint) seeds() [2]digest { return [2]digest{f.occasion.scriptSeed, f.occasion.seed} }

func newKinship(prints []*fingerprint) *kinship {
	k := &kinship{
		rank:    map[*fingerprint]int{},
		taken:   map[*fingerprint]bool{},
		byLines: map[digest][]*fingerprint{},
		bySeeds: map[[2]digest][]*fingerprint{},
		byName:  map[forkKey][]*fingerprint{},
		forks:   map[forkKey][]*fingerprint{},
	}
	for i, f := range prints {
		k.rank[f] = i
		k.byLines[f.whole()] = append(k.byLines[f.whole()], f)
		k.byName[f.forkKey()] = append(k.byName[f.forkKey()], f)
		if f.isFork {
			k.forks[f.forkKey()] = append(k.forks[f.forkKey()], f)
		}
		if f.occasion.scriptSeed != 0 {
			k.bySeeds[f.seeds()] = append(k.bySeeds[f.seeds()], f)
		}
	}
	return k
}

// take reports whether a record was in no family until now.
func (k *kinship) take(f *fingerprint) bool {
	wasFree := !k.taken[f]
	k.taken[f] = true
	return wasFree
}

// takeCopies returns the copies of one of a family's members.
func (k *kinship) takeCopies(f *fingerprint, members family) (copies family) {
	for _, other := range k.bySeeds[f.seeds()] {
		if k.take(other) {
			copies = append(copies, other)
		}
	}
	// Agreeing with all keeps a record that has no date from joining the fights of two days.
	offer := func(other *fingerprint) {
		if !k.taken[other] && members.admits(other) && copies.admits(other) {
			k.take(other)
			copies = append(copies, other)
		}
	}
	namesakes := k.forks[f.forkKey()]
	if f.isFork {
		namesakes = k.byName[f.forkKey()]
	}
	for _, other := range namesakes {
		if other.place.file != f.place.file {
			offer(other)
		}
	}
	for _, beginning := range f.lines {
		for _, other := range k.byLines[beginning] {
			// Without dice, as in a resignation, the same moves are no sign of the same fight.
			if other.rolled || other.stem == f.stem && other.place.number == f.place.number {
				offer(other)
			}
		}
	}
	return copies
}

func (members family) admits(f *fingerprint) bool {
	return !slices.ContainsFunc(members, func(member *fingerprint) bool { return !member.occasion.agrees(f.occasion) })
}

// A fightKey names a fight within a family. Two copies may each have gone on to a rematch of their own.
type fightKey struct {
	index     int
	firstMove digest
}

func (f *fingerprint) fightKey(index int) fightKey {
	if index == 0 {
		return fightKey{}
	}
	return fightKey{index, f.fights[index].firstMove}
}

// holders returns the member in which each fight counts: the fullest in which it is over, or else the fullest.
func (members family) holders() map[fightKey]*fingerprint {
	holders := map[fightKey]*fingerprint{}
	for _, f := range members {
		for i, fight := range f.fights {
			key := f.fightKey(i)
			if holder := holders[key]; holder == nil || fight.isOver && !holder.fights[i].isOver {
				holders[key] = f
			}
		}
	}
	return holders
}

var examplePrints = sync.OnceValue(func() (prints []*fingerprint) {
	for _, name := range replays.Examples() {
		opened, err := replays.Example(name)
		if err == nil && opened.HasMoves() { // What is played from a scenario is the player's own, whatever rulings it opens with.
			prints = append(prints, fingerprintOf(Item{Record: opened.Record}))
		}
	}
	return prints
})

// isExample reports whether a fight is one of a bundled record: all of it, or its beginning under the same title.
func (f *fingerprint) isExample(index int) bool {
	return slices.ContainsFunc(examplePrints(), func(example *fingerprint) bool {
		if index >= len(example.fights) || f.opening != example.opening {
			return false
		}
		return f.fights[index].end == example.fights[index].end ||
			f.occasion.event == example.occasion.event && f.fightKey(index) == example.fightKey(index)
	})
}
