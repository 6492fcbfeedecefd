package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const checkForm = "NAME check dn=7 SKILL [SKILL] [fury 1d6] [clarity 1d4]"

// A writtenCheck is as much of a check as has been read.
type writtenCheck struct {
	trial
	difficulty int // 0 until it is read
	rolls      writtenRolls
}

func (rd reader) readCheck(d deed, verb notation.Arg, args *engine.Args) error {
	if !rd.s.betweenFights() {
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
	if err := c.checkPools(&rd.s.fighters[d.actor]); err != nil {
		return err
	}
	d.difficulty = c.difficulty
	d.trial = c.pack()
	return rd.doAndThrow(d, c.rolls)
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
		return engine.Illegal(max(furyAt, clarityAt), "a check adds at most %d dice from Fury and Clarity",
			mostAddedDice)
	case c.fury > f.fury:
		return lacks(f, "Fury", f.fury, c.fury, furyAt)
	case c.clarity > f.clarity:
		return lacks(f, "Clarity", f.clarity, c.clarity, clarityAt)
	}
	return nil
}
