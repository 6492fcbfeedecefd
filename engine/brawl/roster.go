package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads the set-up statements with which a hero changes build, sits out and returns.

const (
	rebuildWord = "rebuild"
	sitOutWord  = "sit-out"
	returnWord  = "return"
)

var rosterWords = []string{rebuildWord, sitOutWord, returnWord}

// rosterWord returns the word that follows the name in such a statement, and how many arguments spell it.
// The length is 0 in any other clause.
func (sr setupReader) rosterWord(args []notation.Arg) (word string, length int) {
	if len(args) < 2 || args[1].Kind != notation.Word {
		return "", 0
	}
	switch second := args[1]; {
	case second.Is(rebuildWord) || second.Is("rebuilds"):
		word = rebuildWord
		length = 1
	case second.Is(returnWord) || second.Is("returns"):
		word = returnWord
		length = 1
	case second.Is(sitOutWord) || second.Is("sits-out"):
		word = sitOutWord
		length = 1
	case (second.Is("sit") || second.Is("sits")) && len(args) > 2 && args[2].Is("out"):
		word = sitOutWord
		length = 2
	default:
		return "", 0
	}
	// A combo may have such a name, and so may the target of a move that leaves out its actor.
	for _, arg := range args[:2] {
		if _, isVerb := sr.s.readVerb(arg); isVerb {
			return "", 0
		}
	}
	return word, length
}

func (sr setupReader) readRoster(word string, length int, args *engine.Args) error {
	name := args.Rest[0]
	verb := args.Rest[1]
	args.Rest = args.Rest[1+length:]
	sr.s.bench = slices.Clone(sr.s.bench)
	f, err := sr.findHero(name)
	if err != nil {
		return err
	}
	if word != returnWord && !sr.s.betweenFights() {
		return engine.Illegal(verb.At, "%q comes between fights, and this one is going on", word)
	}
	switch {
	case word == rebuildWord:
		return sr.readRebuild(f, args)
	case word == sitOutWord && f.sitsOut:
		return engine.Illegal(verb.At, "%s is sitting out already", f.name)
	case word == returnWord && !f.sitsOut:
		return engine.Illegal(verb.At, "%s is not sitting out", f.name)
	}
	sr.hand.Declare(notation.Act(f.name, word))
	if word == sitOutWord {
		sr.s.sitOut(*f, sr.hand.Log)
	} else {
		sr.s.bringBack(*f, sr.hand.Log)
	}
	return args.Done("NAME " + word)
}

// findHero returns the hero that a name stands for, on the field or sitting out.
func (sr setupReader) findHero(name notation.Arg) (*fighter, error) {
	i, err := notation.Find(name, "hero", append(engine.Names(sr.s), sr.s.benchNames()...))
	switch {
	case err != nil:
		return nil, err
	case i >= len(sr.s.fighters):
		return &sr.s.bench[i-len(sr.s.fighters)], nil
	case !sr.s.fighters[i].isHero():
		return nil, engine.Illegal(name.At, "%s is a goon, and only heroes go from fight to fight", sr.s.Name(i))
	}
	return &sr.s.fighters[i], nil
}

func (s *state) benchNames() []string {
	names := make([]string, len(s.bench))
	for i := range s.bench {
		names[i] = s.bench[i].name
	}
	return names
}

// checkNotSittingOut explains a name that is unknown on the field because its hero sits out.
func (s *state) checkNotSittingOut(name notation.Arg) error {
	i := notation.Exact(name.Text, s.benchNames())
	if i < 0 {
		return nil
	}
	back := notation.Print(notation.Act(s.bench[i].name, returnWord))
	return engine.Illegal(name.At, "%s is sitting out; to bring them back, say: %s", s.bench[i].name, back)
}

func (s *state) sitOut(hero fighter, log *engine.Log) {
	s.fighters = slices.DeleteFunc(s.fighters, func(f fighter) bool { return f.name == hero.name })
	s.attacker = 0 // The seats have moved.
	s.striker = 0
	hero.sitsOut = true
	s.bench = append(s.bench, hero)
	tellJoin(&hero, log)
}

func (s *state) bringBack(hero fighter, log *engine.Log) {
	s.bench = slices.DeleteFunc(s.bench, func(f fighter) bool { return f.name == hero.name })
	hero.sitsOut = false
	if s.phase != finished {
		hero.freshen()
	}
	s.fighters = append(s.fighters, hero)
	log.Tell(engine.Event{Kind: "join", Actor: engine.Unseated(hero.name)},
		"%s returns with %d HP.", hero.name, hero.hp)
}

func (sr setupReader) readRebuild(f *fighter, args *engine.Args) error {
	if len(args.Rest) == 0 {
		return notation.Errorf(notation.Invalid, args.End, "say what changes: NAME rebuild [CLASS] [SKILL=N ...]")
	}
	if first := &args.Rest[0]; first.Kind == notation.Pair && notation.Same(first.Text, "class") {
		args.Rest = append([]notation.Arg{valueOf(*first)}, args.Rest[1:]...)
	}
	if args.Rest[0].Kind != notation.Pair {
		i, err := readOneOf(args, "class", sr.s.classNames())
		if err != nil {
			return err
		}
		sr.s.changeClass(f, sr.s.classes[i])
	}
	spread := newSpread()
	if _, err := define.Read(args, spread.settings()); err != nil {
		return err
	}
	f.skills = spread.filled(f.skills)
	f.altered = true
	if !sr.s.begun {
		f.freshen()
	}
	statement := notation.Act(f.name, rebuildWord, notation.Name(f.class.name))
	statement.Add(f.skillSettings()...)
	sr.hand.Declare(statement)
	sr.hand.Log.Tell(engine.Event{Kind: rebuildWord, Actor: sr.s.who(f), Move: f.class.name},
		"%s is now the %s, with %s HP: %s.", f.name, notation.Capitalised(f.class.name),
		subject{f, sr.s}.hpLook().Detail, f.skillsInWords())
	return nil
}

// changeClass gives a hero another class. Wounds, spent dice and a change to the maximum HP carry over.
func (s *state) changeClass(f *fighter, to *class) {
	from := f.class
	f.setClass(to, min(max(1, to.hp+from.hp-s.classes[from.index].hp), maxHP))
	f.keepWounds(from.hp)
	f.fury = max(0, f.fury+to.fury-from.fury)
	f.rageDice = min(f.rageDice, to.clarity)
	if f.clarity > 0 || from.clarity == 0 {
		f.clarity = max(0, f.clarity+to.clarity-from.clarity)
	}
}

// keepWounds moves a fighter's HP as far as the maximum has moved, but puts nobody out and brings nobody back.
func (f *fighter) keepWounds(formerMaximum int) {
	if f.standing() {
		f.hp = min(max(1, f.hp+f.fullHP()-formerMaximum), maxHP)
	}
}
