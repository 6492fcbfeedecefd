package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const mostAddedDice = 2

// A trial is the dice of a check.
type trial struct {
	skills        [2]int // each is an index in skills plus one; 0 for no second skill
	fury, clarity int
}

// A packed trial has four numbers of trialBits each.
const (
	trialBits = 4
	trialMask = 1<<trialBits - 1
)

func (t trial) pack() int {
	return t.skills[0] | t.skills[1]<<trialBits | t.fury<<(2*trialBits) | t.clarity<<(3*trialBits)
}

func unpackTrial(n int) trial {
	part := func(i int) int { return n >> (i * trialBits) & trialMask }
	return trial{skills: [2]int{part(0), part(1)}, fury: part(2), clarity: part(3)}
}

func (t trial) handfuls(f *fighter) (all [mostHandfuls]handful) {
	for i, skill := range t.skills {
		if skill > 0 {
			all[i] = handful{dice: 2, sides: 4, word: skills[skill-1]}
			if f.skills[skill-1] == 1 {
				all[i].dice = 1
			}
		}
	}
	all[furyHandful] = handful{dice: t.fury, sides: 6, word: "fury"}
	all[clarityHandful] = handful{dice: t.clarity, sides: 4, word: "clarity", fixed: f.kit().fours}
	return all
}

func (s *state) betweenFights() bool { return !s.begun || s.phase == finished }

// checkResult returns the total of a check that has been rolled, and whether a Fury die shows a 6.
func (s *state) checkResult() (total int, complication bool) {
	faces := s.faces
	for i, h := range s.roll.handfuls {
		own := faces[:h.dice]
		faces = faces[h.dice:]
		if s.keepsLower(s.roll.deed, i) {
			total += slices.Min(own)
		} else {
			total += sum(own)
		}
		complication = complication || h.sides == 6 && slices.Contains(own, 6)
	}
	return total, complication
}

// keepsLower reports whether the i-th handful of a check is for a skill of -1.
func (s *state) keepsLower(d deed, i int) bool {
	t := unpackTrial(d.trial)
	return i < len(t.skills) && t.skills[i] > 0 && s.fighters[d.actor].skills[t.skills[i]-1] < 0
}

// ragesAt reports whether a check would bring a Rage, by taking a hero's last Clarity.
func (f *fighter) ragesAt(t trial) bool { return t.clarity > 0 && f.clarity == t.clarity && !f.rage }

func (s *state) checkRolled(d deed, log *engine.Log) {
	f, t := &s.fighters[d.actor], unpackTrial(d.trial)
	rages := f.ragesAt(t)
	f.fury -= t.fury
	f.clarity -= t.clarity
	if s.phase != finished {
		f.lentFury += t.fury
		f.lentClarity += t.clarity
	}
	s.narrator(log).tellCheck(d)
	if rages {
		f.rage = true
		log.Tell(engine.Event{Kind: "rage", Actor: s.who(f), Tone: engine.Climax},
			"%s is out of Clarity and in a Rage: %s.", f.name, f.class.outside)
	}
}

func checkInWords(success, complication bool) string {
	text := "a failure"
	if success {
		text = "a success"
	}
	if complication {
		text += " with a complication (a 6 on a Fury die)"
	}
	return text
}

// eachHero changes every hero, those who sit out too.
func (s *state) eachHero(change func(*fighter)) {
	s.bench = slices.Clone(s.bench)
	for _, fighters := range [][]fighter{s.fighters, s.bench} {
		for i := range fighters {
			if fighters[i].isHero() {
				change(&fighters[i])
			}
		}
	}
}

func (rd reader) readRest(at int) error {
	if !rd.s.betweenFights() {
		return engine.Illegal(at, "there is no rest until the fight is over")
	}
	rd.s.eachHero(func(f *fighter) {
		f.hp = f.class.hp
		f.freshen()
	})
	rd.hand.State(notation.Say("rest"))
	rd.hand.Log.Tell(engine.Event{Kind: "rest", Tone: engine.Gain},
		"The heroes rest: full HP, full pools, and no Rage.")
	return nil
}

func (rd reader) readFight(at int) error {
	if rd.s.phase != finished {
		return engine.Illegal(at, "this fight is not over: play it out, or stop it with \"gm end\"")
	}
	rd.s.fighters = slices.DeleteFunc(rd.s.fighters, func(f fighter) bool { return !f.isHero() })
	rd.s.eachHero(func(f *fighter) {
		f.freshen()
		f.marks = f.marks.AfterFight()
		rd.s.refit(f)
	})
	*rd.s = state{
		houseRules: rd.s.houseRules,
		content:    rd.s.content, noMeter: rd.s.noMeter, noKick: rd.s.noKick, noDrops: rd.s.noDrops,
		fighters: rd.s.fighters, bench: rd.s.bench, renames: rd.s.renames, round: 1, winner: engine.NoSide,
	}
	rd.hand.Declare(notation.Say("fight"))
	rd.hand.Log.Tell(engine.Event{Kind: "fight", Tone: engine.Climax},
		"A new fight: the field is clear and the pools are full.")
	return nil
}
