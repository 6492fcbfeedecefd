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

const checkForm = "NAME check dn=7 SKILL [SKILL] [fury 1d6] [clarity 1d4]"

// A writtenCheck is as much of a check as has been read.
type writtenCheck struct {
	trial
	difficulty int // 0 until it is read
	rolls      writtenRolls
}

func (s *state) readCheck(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) error {
	if !s.betweenFights() {
		return engine.Illegal(verb.At, "checks come between fights, and this one is going on")
	}
	var c writtenCheck
	for len(args.Rest) > 0 {
		if err := c.readPart(args); err != nil {
			return err
		}
	}
	if c.difficulty == 0 || c.skills[0] == 0 {
		return notation.Errorf(notation.Invalid, args.End, "a check needs a difficulty and a skill: %s", checkForm)
	}
	if err := c.checkPools(&s.fighters[d.actor]); err != nil {
		return err
	}
	d.difficulty = c.difficulty
	d.trial = c.pack()
	return s.doAndThrow(d, c.rolls, h)
}

// readPart reads the difficulty, or a skill or a pool with its dice.
func (c *writtenCheck) readPart(args *engine.Args) error {
	arg, err := args.Want("a skill, fury, clarity or dn=N", notation.Word, notation.Pair)
	if err != nil {
		return err
	}
	if arg.Kind == notation.Pair {
		if !notation.Same(arg.Text, "dn") || c.difficulty != 0 {
			return notation.Unexpected(arg, checkForm)
		}
		c.difficulty, err = engine.IntValue(arg, 1, maxHP)
		return err
	}
	words := append(slices.Clip(skills), "fury", "clarity")
	i := notation.Exact(arg.Text, words)
	switch {
	case i < 0:
		return notation.Unknown(arg, "skill", words)
	case words[i] == "fury" && c.fury == 0:
		c.rolls[furyHandful] = args.Roll()
		c.fury = c.rolls[furyHandful].DiceCount()
	case words[i] == "clarity" && c.clarity == 0:
		c.rolls[clarityHandful] = args.Roll()
		c.clarity = c.rolls[clarityHandful].DiceCount()
	case i >= len(skills) || c.skills[1] > 0 || c.skills[0] == i+1:
		return engine.Illegal(arg.At, "a check uses one or two different skills, and names each pool once")
	default:
		free := slices.Index(c.skills[:], 0)
		c.skills[free] = i + 1
		c.rolls[free] = args.Roll()
	}
	return nil
}

// checkPools refuses more added dice than a check allows or the hero has.
func (c *writtenCheck) checkPools(f *fighter) error {
	furyAt := c.rolls[furyHandful].At
	clarityAt := c.rolls[clarityHandful].At
	switch {
	case c.fury+c.clarity > mostAddedDice:
		return engine.Illegal(max(furyAt, clarityAt), "a check adds at most %d dice from Fury and Clarity", mostAddedDice)
	case c.fury > f.fury:
		return lacks(f, "Fury", f.fury, c.fury, furyAt)
	case c.clarity > f.clarity:
		return lacks(f, "Clarity", f.clarity, c.clarity, clarityAt)
	}
	return nil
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
	t := unpackTrial(d.trial)
	return i < len(t.skills) && t.skills[i] > 0 && s.fighters[d.actor].skills[t.skills[i]-1] < 0
}

func (s *state) checkRolled(d deed, log *engine.Log) {
	f, t := &s.fighters[d.actor], unpackTrial(d.trial)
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
	if total >= d.difficulty {
		event.Tone = engine.Gain
	}
	log.Tell(event, "%s rolls %s: %d against %d, %s.", event.Actor, strings.Join(parts, ", "), total, d.difficulty, checkInWords(total >= d.difficulty, complication))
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
