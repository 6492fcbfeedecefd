package shonen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// The places in fighterKeys, which is also the order in which the settings are written.
const (
	teamKey = iota
	toughnessKey
	escalationsKey
	budgetKey
	limitKey
)

var fighterKeys = []string{"team", "toughness", "escalations", "budget", "limit"}

// These are for what a fighter brings from earlier fights.
const (
	hollowKey = "hollow" // carried escalations that add nothing
	scarsKey  = "scars"  // the toughness that is lost already
)

// A build is a fighter statement being read.
type build struct {
	fighter
	defined []*ability.Ability // those that it may name
	team    notation.Arg
	budget  int
	written [limitKey + 1]notation.Arg // by fighterKeys
}

func (r reader) readFighter(args *engine.Args) error {
	name, err := args.NewName("a name", words)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(args.Rest, func(arg notation.Arg) bool { return arg.Kind == notation.Count })
	if i < 0 {
		return r.addFighter(name, args)
	}
	count := args.Rest[i]
	args.Rest = slices.Concat(args.Rest[:i], args.Rest[i+1:])
	return r.addSquad(name, count, args)
}

// addSquad adds like fighters, numbered on from any that have the name. Without a team, they form one of that name.
func (r reader) addSquad(name, count notation.Arg, args *engine.Args) error {
	if count.N < 1 || count.N > engine.MaxFighters {
		return engine.Illegal(count.At, "got %s, want a count from x1 to x%d", count, engine.MaxFighters)
	}
	settings := args.Rest
	if !slices.ContainsFunc(settings, func(arg notation.Arg) bool { return notation.Same(arg.Text, "team") }) {
		team := notation.Arg{Kind: notation.Pair, Text: "team", Value: name.Text, At: name.At}
		settings = append(slices.Clip(settings), team)
	}
	last := 0
	for _, other := range r.allNames() {
		digits, isAlike := strings.CutPrefix(notation.Fold(other), notation.Fold(name.Text))
		number, err := strconv.ParseUint(digits, 10, 30)
		if isAlike && err == nil {
			last = max(last, int(number))
		}
	}
	for i := range count.N {
		numbered := name
		numbered.Text += strconv.Itoa(last + 1 + i)
		if err := notation.CheckName(numbered, words); err != nil {
			return err
		}
		if err := r.addFighter(numbered, &engine.Args{Rest: settings, End: args.End}); err != nil {
			return err
		}
	}
	return nil
}

// allNames returns the names of the seats and then of the bench.
func (s *state) allNames() []string {
	names := engine.Names(s)
	for i := range s.bench {
		names = append(names, s.bench[i].name)
	}
	return names
}

// sideFor returns the side of a team, which it adds if it is new.
func (s *state) sideFor(team string) int {
	side := notation.Exact(team, s.teams)
	if side >= 0 {
		return side
	}
	s.teams = append(slices.Clip(s.teams), team)
	return len(s.teams) - 1
}

func checkTeam(setting notation.Arg) error {
	team := notation.Fold(strings.TrimSpace(setting.Value))
	if team == "" || team == "draw" || team == "*" {
		return engine.Illegal(setting.At, "%q cannot name a team: it would not read as a winner in the Result tag",
			setting.Value)
	}
	return nil
}

func (r reader) addFighter(name notation.Arg, args *engine.Args) error {
	isBenched := notation.Exact(name.Text, r.allNames()) >= len(r.fighters)
	if isBenched && r.hand.Roll != nil && r.betweenFights() { // A person has typed an old foe in again.
		statements, err := recall(r.state, name.Text, notation.Say("fighter", slices.Concat([]notation.Arg{name}, args.Rest)...))
		if err != nil {
			return err
		}
		return r.hand.PlayWithin(statements)
	}
	if notation.Exact(name.Text, r.allNames()) >= 0 {
		return engine.Illegal(name.At, "there is a fighter called %s already", name.Text)
	}
	if len(r.fighters)+len(r.bench) == engine.MaxFighters {
		return engine.Illegal(name.At, "a fight holds at most %d fighters: that is the limit", engine.MaxFighters)
	}
	b := build{fighter: fighter{name: name.Text, base: defaultToughness, limit: noLimit}, budget: defaultBudget}
	b.defined = r.defined
	b.team = notation.Arg{Value: name.Text, At: name.At}
	if err := b.read(args); err != nil {
		return err
	}
	if err := r.whyNotEscalate(&b.fighter, 0, name.At); err != nil {
		return err
	}
	b.side = r.sideFor(b.team.Value)
	if b.written[teamKey].Kind == notation.Pair {
		b.written[teamKey].Value = r.teams[b.side]
	}
	b.endurance = b.toughness()
	b.newcomer = r.phase == finished
	b.fighter.budget = int32(b.budget)
	r.fighters = append(r.fighters, b.fighter)
	r.hand.Declare(b.clause())
	narrator{r.state, r.hand.Log}.tellJoin(&b.fighter)
	return nil
}

func (b *build) read(args *engine.Args) (err error) {
	at := args.At()
	if b.hollow, err = takeCount(args, hollowKey, maxEscalations); err != nil {
		return err
	}
	scars, err := takeCount(args, scarsKey, maxNumber)
	if err != nil {
		return err
	}
	b.scars = int32(scars)
	if err := b.readAbilities(args); err != nil {
		return err
	}
	settings, err := args.Settings()
	for i := 0; err == nil && i < len(settings); i++ {
		err = b.set(settings[i])
	}
	if err != nil {
		return err
	}
	if err := checkTeam(b.team); err != nil {
		return err
	}
	spent := builtDice(b.moves)
	if spent > b.budget {
		return engine.Illegal(at, "these moves take %d dice, but a fighter is built from %d (budget=%d allows more)",
			spent, b.budget, spent)
	}
	return nil
}

// takeCount takes KEY=N out of the arguments. It is known by its number, since a move may have that name too.
func takeCount(args *engine.Args, key string, most int) (count int, err error) {
	i := slices.IndexFunc(args.Rest, func(arg notation.Arg) bool {
		_, err := strconv.Atoi(arg.Value)
		return arg.Kind == notation.Pair && notation.Same(arg.Text, key) && err == nil
	})
	if i < 0 {
		return 0, nil
	}
	_, err = engine.SetInt(&count, args.Rest[i], 0, most)
	args.Rest = slices.Concat(args.Rest[:i], args.Rest[i+1:])
	return count, err
}

// readAbilities takes abilities=A,B out of the arguments, since a move may have that name too.
func (b *build) readAbilities(args *engine.Args) (err error) {
	if slices.ContainsFunc(args.Rest, isAbilitiesSetting) {
		args.Rest = define.JoinList(args.Rest, abilitiesKey, nil)
	}
	i := slices.IndexFunc(args.Rest, isAbilitiesSetting)
	if i < 0 {
		return nil
	}
	b.abilities, err = findAbilities(b.defined, args.Rest[i])
	args.Rest = slices.Concat(args.Rest[:i], args.Rest[i+1:])
	if again := slices.IndexFunc(args.Rest, isAbilitiesSetting); again >= 0 {
		return notation.Errorf(notation.Ambiguous, args.Rest[again].At, "abilities is given twice: want abilities=A,B")
	}
	return err
}

func (b *build) set(arg notation.Arg) (err error) {
	if arg.Kind != notation.Pair {
		return notation.Unexpected(arg, "a move such as Jab=atk2, or a setting such as team=heroes")
	}
	switch key := notation.Exact(arg.Text, fighterKeys); key {
	case teamKey:
		b.team = arg
		b.written[key] = notation.Set("team", arg.Value)
	case toughnessKey:
		b.written[key], err = engine.SetInt(&b.base, arg, 1, maxNumber)
	case escalationsKey:
		b.written[key], err = engine.SetInt(&b.boosts, arg, 0, maxEscalations)
	case budgetKey:
		b.written[key], err = engine.SetInt(&b.budget, arg, 1, notation.MaxDice)
	case limitKey:
		b.written[key], err = engine.SetInt(&b.limit, arg, 0, maxEscalations)
	default:
		err = b.addMove(arg)
	}
	return err
}

// moveOf returns the move that a setting such as Jab=atk2 describes, if it names a kind of move.
// It leaves out any abilities after the dice.
func moveOf(arg notation.Arg) (move, bool) {
	value, _, _ := strings.Cut(arg.Value, "+")
	code := strings.TrimRight(value, "0123456789")
	dice, _ := strconv.Atoi(value[len(code):])
	for kind, names := range moveKinds {
		if notation.Same(code, names.code) || notation.Same(code, names.name) {
			return move{name: arg.Text, kind: moveKind(kind), dice: dice}, true
		}
	}
	return move{}, false
}

func checkMove(m move, arg notation.Arg) error {
	if m.dice < 1 || m.dice > maxMoveDice {
		return engine.Illegal(arg.At, "got %s, but a move has from 1 to %d dice", arg, maxMoveDice)
	}
	return notation.CheckName(arg, words)
}

func (b *build) addMove(arg notation.Arg) error {
	if m, isMove := moveOf(arg); isMove {
		if err := m.readAbilities(b.defined, arg); err != nil {
			return err
		}
		b.moves = append(b.moves, m)
		return checkMove(m, arg)
	}
	if key := notation.Closest(arg.Text, fighterKeys); key != "" {
		return notation.Unknown(arg, "setting", fighterKeys)
	}
	if notation.Exact(arg.Value, ability.Names(b.defined)) >= 0 {
		return notation.Unexpected(arg, "abilities="+arg.Value+", or a move that holds it, as in Jab=atk2+"+arg.Value)
	}
	return notation.Unexpected(arg, "a move's kind and dice: atk4 (attack), def3 (defense) or hin2 (hinder)")
}

func (b *build) clause() notation.Clause {
	clause := notation.Say("fighter", notation.Name(b.name))
	for _, setting := range b.written {
		if setting.Kind == notation.Pair {
			clause.Add(setting)
		}
	}
	if b.hollow > 0 {
		clause.Add(engine.IntSetting(hollowKey, b.hollow))
	}
	if b.scars > 0 {
		clause.Add(engine.IntSetting(scarsKey, int(b.scars)))
	}
	if len(b.abilities) > 0 {
		clause.Add(abilitiesSetting(b.abilities))
	}
	for _, m := range b.moves {
		clause.Add(m.setting())
	}
	return clause
}

func (m move) setting() notation.Arg {
	value := moveKinds[m.kind].code + strconv.Itoa(m.dice)
	for _, a := range m.abilities {
		value += "+" + a.Name
	}
	return notation.Set(m.name, value)
}
