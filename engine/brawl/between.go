package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const mostAddedDice = 2

// A trial is the dice of a check.
type trial struct {
	skills        [2]int // each is an index in skills plus one; 0 for no second skill
	fury, clarity int
}

func (t trial) pack() int { return t.skills[0] | t.skills[1]<<4 | t.fury<<8 | t.clarity<<12 }
func unpackTrial(n int) trial {
	return trial{[2]int{n & 15, n >> 4 & 15}, n >> 8 & 15, n >> 12}
}

func (t trial) handfuls(f *fighter) (all [4]handful) {
	for i, skill := range t.skills {
		if skill > 0 {
			if all[i] = (handful{dice: 2, sides: 4, word: skills[skill-1]}); f.skills[skill-1] == 1 {
				all[i].dice = 1
			}
		}
	}
	all[2] = handful{dice: t.fury, sides: 6, word: "fury"}
	all[3] = handful{dice: t.clarity, sides: 4, word: "clarity", fixed: f.kit().fours}
	return all
}

func (s *state) betweenFights() bool { return !s.begun || s.phase == finished }

func (s *state) readCheck(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) error {
	if !s.betweenFights() {
		return engine.Illegal(verb.At, "checks come between fights, and this one is going on")
	}
	const form = "NAME check dn=7 SKILL [SKILL] [fury 1d6] [clarity 1d4]"
	f, words := &s.fighters[d.actor], append(slices.Clip(skills), "fury", "clarity")
	var t trial
	var rolls [4]notation.Arg
	for len(args.Rest) > 0 {
		arg, err := args.Want("a skill, fury, clarity or dn=N", notation.Word, notation.Pair)
		if err != nil {
			return err
		}
		switch i := notation.Exact(arg.Text, words); {
		case arg.Kind == notation.Pair && notation.Same(arg.Text, "dn") && d.a == 0:
			if d.a, err = engine.IntValue(arg, 1, maxHP); err != nil {
				return err
			}
		case arg.Kind == notation.Pair:
			return notation.Unexpected(arg, form)
		case i < 0:
			return notation.Unknown(arg, "skill", words)
		case words[i] == "fury" && t.fury == 0:
			rolls[2] = args.Roll()
			t.fury = rolls[2].DiceCount()
		case words[i] == "clarity" && t.clarity == 0:
			rolls[3] = args.Roll()
			t.clarity = rolls[3].DiceCount()
		case i >= len(skills) || t.skills[1] > 0 || t.skills[0] == i+1:
			return engine.Illegal(arg.At, "a check uses one or two different skills, and names each pool once")
		default:
			slot := min(1, t.skills[0])
			t.skills[slot], rolls[slot] = i+1, args.Roll()
		}
	}
	switch {
	case d.a == 0 || t.skills[0] == 0:
		return notation.Errorf(notation.Invalid, args.End, "a check needs a difficulty and a skill: %s", form)
	case t.fury+t.clarity > mostAddedDice:
		return engine.Illegal(max(rolls[2].At, rolls[3].At), "a check adds at most %d dice from Fury and Clarity", mostAddedDice)
	case t.fury > f.fury:
		return lacks(f, "Fury", f.fury, t.fury, rolls[2].At)
	case t.clarity > f.clarity:
		return lacks(f, "Clarity", f.clarity, t.clarity, rolls[3].At)
	}
	d.b = t.pack()
	return s.doAndThrow(d, rolls, h)
}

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
	t := unpackTrial(d.b)
	return i < len(t.skills) && t.skills[i] > 0 && s.fighters[d.actor].skills[t.skills[i]-1] < 0
}

func (s *state) checkRolled(d deed, log *engine.Log) {
	f, t := &s.fighters[d.actor], unpackTrial(d.b)
	if f.fury, f.clarity = f.fury-t.fury, f.clarity-t.clarity; s.phase != finished {
		f.lentFury, f.lentClarity = f.lentFury+t.fury, f.lentClarity+t.clarity
	}
	s.tellCheck(d, log)
	if t.clarity > 0 && f.clarity == 0 && !f.rage {
		f.rage = true
		log.Tell(engine.Event{Kind: "rage", Actor: f.name, Tone: engine.Climax},
			"%s is out of Clarity and in a Rage: %s.", f.name, f.class.outside)
	}
}

func (s *state) tellCheck(d deed, log *engine.Log) {
	if log == nil {
		return
	}
	var parts []string
	faces := s.faces
	for i, h := range s.roll.handfuls {
		if h.dice == 0 {
			continue
		}
		part := fmt.Sprintf("%s %s", title(h.word), notation.PrintFaces(faces[:h.dice]))
		if isTotal(faces[:h.dice]) {
			part = fmt.Sprintf("%s (=%d)", title(h.word), faces[0])
		}
		if s.keepsLower(d, i) {
			part += " keeping the lower"
		}
		parts, faces = append(parts, part), faces[h.dice:]
	}
	total, complication := s.checkResult()
	event := engine.Event{Kind: "check", Actor: s.Name(d.actor), Amount: total, Faces: s.knownFaces(), Tone: engine.Harm}
	event.Dice = knownDice(s)
	if total >= d.a {
		event.Tone = engine.Gain
	}
	log.Tell(event, "%s rolls %s: %d against %d, %s.", event.Actor, strings.Join(parts, ", "), total, d.a, checkInWords(total >= d.a, complication))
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

func (s *state) readRest(at int, h *engine.Hand) error {
	if !s.betweenFights() {
		return engine.Illegal(at, "there is no rest until the fight is over")
	}
	s.eachHero(func(f *fighter) {
		f.hp = f.class.hp
		f.freshen()
	})
	h.State(notation.Say("rest"))
	h.Log.Tell(engine.Event{Kind: "rest", Tone: engine.Gain}, "The heroes rest: full HP, full pools, and no Rage.")
	return nil
}

func (s *state) readFight(at int, h *engine.Hand) error {
	if s.phase != finished {
		return engine.Illegal(at, "this fight is not over: play it out, or stop it with \"gm end\"")
	}
	s.fighters = slices.DeleteFunc(s.fighters, func(f fighter) bool { return !f.isHero() })
	s.eachHero((*fighter).freshen)
	*s = state{
		content: s.content, noMeter: s.noMeter, noKick: s.noKick, noDrops: s.noDrops,
		fighters: s.fighters, bench: s.bench, round: 1, winner: engine.NoSide,
	}
	h.Declare(notation.Say("fight"))
	h.Log.Tell(engine.Event{Kind: "fight", Tone: engine.Climax}, "A new fight: the field is clear and the pools are full.")
	return nil
}
