package table

import (
	"crypto/rand"
	"errors"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// Luck is where a fight's dice and its scripts' random numbers come from.
// The nth die of a record is always the same, so a move that is undone and made again meets the same dice.
// That ends once the table is shared: dice that a side may have seen are never rolled again.
type Luck struct {
	seed     uint64
	isSeeded bool

	// Without a seed, these stand in for it. Nothing that they decide tells what else they will.
	diceKey    string // never stored or shown
	scriptSeed string // kept in the record, so that a resumed script remembers what it chose

	isShared bool // a side or a spectator has been admitted
	reached  int  // the most actions that the record has had under this shuffle
	shuffles int  // how often the dice have been renewed for that reason
}

// Seeded returns the luck that a seed repeats.
func Seeded(seed uint64) Luck { return Luck{seed: seed, isSeeded: true} }

// Unseeded returns luck that nobody can foresee.
func Unseeded() Luck { return Luck{diceKey: rand.Text(), scriptSeed: rand.Text()} }

// LuckOf returns the luck with which a record goes on, if its tags say.
func LuckOf(r *replays.Record) (Luck, bool) {
	if seed, err := strconv.ParseUint(strings.TrimSpace(r.Tag("Seed")), 10, 64); err == nil {
		return Seeded(seed), true
	}
	luck := Unseeded()
	luck.scriptSeed = r.Tag(replays.ScriptSeedTag)
	return luck, luck.scriptSeed != ""
}

// Seed returns the seed, if there is one.
func (l Luck) Seed() (uint64, bool) { return l.seed, l.isSeeded }

// faces returns the faces of a roll that comes after so many dice.
func (l Luck) faces(step engine.Step, rolled int) []int {
	stream, _ := engine.Streams(l.shuffledSeed())
	faces := make([]int, step.Count)
	for i := range faces {
		chance := stream.At(rolled + i)
		if !l.isSeeded {
			chance = l.digest(l.diceKey, rolled+i)
		}
		faces[i] = engine.Pick(chance, step.Sides) + 1
	}
	return faces
}

// seedAt returns the seed of a script's decision that comes after so many actions.
func (l Luck) seedAt(actions int) uint64 {
	if l.isSeeded {
		return l.shuffledSeed()
	}
	return l.digest(l.scriptSeed, actions)
}

func (l Luck) shuffledSeed() uint64 {
	if l.shuffles == 0 {
		return l.seed
	}
	return engine.Stream(^l.seed).At(l.shuffles)
}

func (l Luck) digest(key string, place int) uint64 {
	return replays.Digest(key, l.shuffles, place)
}

// reach notes that the record has had so many actions, whose dice may now have been seen.
func (l *Luck) reach(actions int) { l.reached = max(l.reached, actions) }

// playFrom is called before play goes on after so many actions. It shuffles if a side knows what came next.
func (l *Luck) playFrom(actions int) {
	if l.isShared && actions < l.reached {
		l.shuffles++
		l.reached = 0
	}
}

// tag notes in the record what a resumed fight needs to go on in the same way.
func (l Luck) tag(editor *edit.Editor) error {
	seed := ""
	if l.isSeeded {
		seed = strconv.FormatUint(l.seed, 10)
	}
	return errors.Join(editor.SetTag("Seed", seed), editor.SetTag(replays.ScriptSeedTag, l.scriptSeed))
}
