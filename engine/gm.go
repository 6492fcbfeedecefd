package engine

import "github.com/bout/bout/notation"

// overrule performs a statement of the game master, which every game reads alike.
func (h *Hand) overrule(args *Args) error {
	verbs := []string{"set", "remove", "give", "end"}
	args.Take(notation.Word)
	verb, err := args.Want(notation.Or(verbs), notation.Word)
	if err != nil {
		return err
	}
	i := notation.Exact(verb.Text, verbs)
	if i < 0 {
		return notation.Unknown(verb, "gm statement", verbs)
	}
	written, wasOver := notation.Act("gm", verbs[i]), IsOver(h.position)
	if verbs[i] == "end" {
		err = h.endFight(args, &written)
	} else {
		err = h.ruleOnFighter(verbs[i], args, &written)
	}
	if err != nil {
		return err
	}
	h.State(written)
	h.Log.Tell(Event{Kind: "gm", Move: verbs[i]}, "The game master rules: %s.", OptionText(written))
	if IsOver(h.position) && !wasOver {
		h.Log.TellResult(h.position)
	}
	h.position.Resume(h.Log)
	return nil
}

func (h *Hand) endFight(args *Args, written *notation.Clause) error {
	p, side := h.position, NoSide
	if need := p.Next().Need; need == Over || need == Setup {
		return Illegal(args.At(), "there is no fight going on to end")
	}
	if name, ok := args.Take(notation.Word, notation.Number, notation.Target); ok {
		var err error
		if side, err = findSide(p, name); err == nil {
			written.Add(notation.Name(p.SideName(side)))
		} else if !name.Is("draw") {
			return err
		}
	}
	p.End(side)
	return args.Done("gm end [winner]")
}

func (h *Hand) ruleOnFighter(verb string, args *Args, written *notation.Clause) error {
	p := h.position
	name, err := args.Name("a fighter's name")
	if err != nil {
		return err
	}
	seat, err := FindSeat(p, name)
	if err != nil {
		return err
	}
	written.Add(notation.Name(p.Name(seat)))
	switch verb {
	case "remove":
		if !p.Standing(seat) {
			return Illegal(name.At, "%s is out already", p.Name(seat))
		}
		p.Remove(seat)
		return args.Done("gm remove NAME")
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
	for first := true; first || len(args.Rest) > 0; first = false {
		setting, err := args.Want("key=value, with a key of the fighter's JSON", notation.Pair)
		if err == nil {
			setting, err = p.Set(seat, setting)
		}
		if err != nil {
			return err
		}
		written.Add(setting)
	}
	return nil
}
