package engine

import (
	"slices"
	"strconv"

	"github.com/bout/bout/notation"
)

// IsRuling reports whether a clause is a statement of the game master.
func IsRuling(c notation.Clause) bool { return c.Args[0].Is("gm") }

// overrule performs a statement of the game master, which every game reads alike.
func (h *Hand) overrule(args *Args) error {
	verbs := []string{"set", "remove", "give", "status", "end", "initiative"}
	args.Take(notation.Word)
	verb, err := args.Want(notation.Or(verbs), notation.Word)
	if err != nil {
		return err
	}
	i := notation.Exact(verb.Text, verbs)
	if i < 0 {
		return notation.Unknown(verb, "gm statement", verbs)
	}
	wasOver := IsOver(h.position)
	told := notation.Act("gm", verbs[i])
	switch verbs[i] {
	case "end":
		err = h.endFight(args, &told)
	case "initiative":
		told, err = h.giveInitiative(args)
	default:
		told, err = h.ruleOnFighters(verbs[i], args)
	}
	if err != nil {
		return err
	}
	h.Log.Tell(Event{Kind: "gm", Move: told.Args[1].Text}, "The game master %s.", rulingInWords(told))
	if IsOver(h.position) && !wasOver {
		h.Log.TellResult(h.position)
	}
	if !h.resuming {
		h.position.Resume(h.Log)
	}
	return nil
}

func (h *Hand) endFight(args *Args, written *notation.Clause) error {
	p := h.position
	side := NoSide
	if need := p.Next().Need; need == Over || need == Setup {
		return Illegal(args.At(), "there is no fight going on to end")
	}
	name, named := args.Take(notation.Word, notation.Number, notation.Target)
	isDraw := name.Is("draw") && notation.Exact(name.Text, Names(p)) < 0 // Only a whole name beats the word.
	if named && !isDraw {
		var err error
		side, err = FindSide(p, name)
		if err != nil {
			return err
		}
		written.Add(notation.Name(p.SideName(side)))
	}
	p.End(side)
	h.State(*written)
	return args.Done("gm end [winner]")
}

// giveInitiative reads "gm initiative NAME", which is written as a field of that fighter.
func (h *Hand) giveInitiative(args *Args) (notation.Clause, error) {
	args.Rest = append(slices.Clone(args.Rest), notation.Set("initiative", "true"))
	return h.ruleOnFighters("set", args)
}

// ruleOnFighters writes one ruling for each fighter that a statement names, and returns one that tells them all.
func (h *Hand) ruleOnFighters(verb string, args *Args) (told notation.Clause, err error) {
	isLoneSetting := verb == "set" && len(args.Rest) == 1 && args.Rest[0].Kind == notation.Pair
	if isLoneSetting && notation.Same(args.Rest[0].Text, "initiative") { // gm set initiative=NAME
		args.Rest = []notation.Arg{{Kind: notation.Word, Text: args.Rest[0].Value, At: args.Rest[0].At}}
		return h.giveInitiative(args)
	}
	if verb == "status" {
		args.Rest = withRoundsKey(args.Rest)
	}
	at := args.At()
	seats, typed, err := takeFighters(h.position, verb, args)
	if err != nil {
		return told, err
	}
	for _, seat := range seats {
		own := *args
		wasOut := !h.position.Standing(seat)
		told = notation.Act("gm", verb, notation.Name(h.position.Name(seat)))
		if err := h.ruleOnFighter(verb, seat, at, &own, &told); err != nil {
			return told, err
		}
		h.State(told)
		if len(seats) > 1 && wasOut && h.position.Standing(seat) { // In a range, that is easy to overlook.
			h.Log.Tell(Event{Kind: "gm", Move: verb}, "%s was out, and is up again.", h.position.Name(seat))
		}
	}
	if len(seats) > 1 {
		told = notation.Act("gm", verb, slices.Concat(typed, args.Rest)...)
	}
	return told, nil
}

// withRoundsKey turns the bare number of "gm status Guy prone 2" into rounds=2.
func withRoundsKey(args []notation.Arg) []notation.Arg {
	last := len(args) - 1
	if last < 2 || args[last].Kind != notation.Number {
		return args
	}
	rounds := notation.Arg{Kind: notation.Pair, Text: "rounds", Value: args[last].Text, At: args[last].At}
	return append(slices.Clip(args[:last]), rounds)
}

func (h *Hand) ruleOnFighter(verb string, seat, at int, args *Args, written *notation.Clause) error {
	p := h.position
	switch verb {
	case "remove":
		if !p.Standing(seat) {
			return Illegal(at, "%s is out already", p.Name(seat))
		}
		p.Remove(seat)
		return args.Done("gm remove NAME")
	case "status":
		settings, err := p.Game().Status(p, seat, args)
		written.Add(settings...)
		return err
	case "give":
		item, err := args.Name("an item")
		if err != nil {
			return err
		}
		given, err := p.Give(seat, item)
		if err != nil {
			return err
		}
		written.Add(notation.Name(given))
		return args.Done("gm give NAME ITEM")
	}
	return setFields(p, seat, args, written)
}

// setFields carries out the settings of "gm set", in an order in which they can be made.
func setFields(p Position, seat int, args *Args, written *notation.Clause) error {
	var settings []notation.Arg
	for len(settings) == 0 || len(args.Rest) > 0 {
		setting, err := args.Want("key=value, with a key of the fighter's JSON", notation.Pair)
		if err != nil {
			return err
		}
		settings = append(settings, setting)
	}
	for len(settings) > 0 {
		next := firstSettable(p, seat, settings)
		setting, err := setField(p, seat, settings[next])
		settings = slices.Delete(settings, next, next+1)
		if err != nil {
			return err
		}
		written.Add(setting)
	}
	return nil
}

// firstSettable returns the index of the first setting that can be made now, or 0 if none can.
// One may need another that was typed after it.
func firstSettable(p Position, seat int, settings []notation.Arg) int {
	if len(settings) == 1 {
		return 0
	}
	var scratch Position
	return max(0, slices.IndexFunc(settings, func(setting notation.Arg) bool {
		scratch = p.CopyTo(scratch)
		_, err := setField(scratch, seat, setting)
		return err == nil
	}))
}

// setField sets one field of a fighter. A number with a sign is a change, which stops at 0.
func setField(p Position, seat int, setting notation.Arg) (notation.Arg, error) {
	change, err := strconv.ParseInt(setting.Value, 10, 32)
	if err != nil || !hasSign(setting.Value) {
		return p.Set(seat, setting)
	}
	for _, field := range p.Fighter(seat) {
		if !notation.Same(field.Key, setting.Text) {
			continue
		}
		now, isNumber := field.Value.(Int)
		if !isNumber {
			return setting, Illegal(setting.At, "%s's %s is no number now, so %s cannot change it",
				p.Name(seat), field.Key, setting.Value)
		}
		typed := setting
		setting.Value = strconv.Itoa(max(0, int(now)+int(change)))
		written, err := p.Set(seat, setting)
		if err != nil {
			return written, Illegal(setting.At, "%s changes %d to %s: %v", typed, now, setting.Value, err)
		}
		return written, nil
	}
	return p.Set(seat, setting)
}

func hasSign(number string) bool { return number != "" && (number[0] == '+' || number[0] == '-') }
