package replays

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// currentFormat is the version of the file format that is written. Each line of an earlier one means the same in it.
const currentFormat = "3"

// ScriptSeedTag holds what the scripts of an unseeded fight draw their random numbers from. It tells no die,
// but it does tell what a script will choose, so it is never shown.
const ScriptSeedTag = "ScriptSeed"

// knownTags are written in this spelling however they were typed.
// The seat tags of every game are among them, since they may stand above the Game tag.
var knownTags = append(
	[]string{"Game", "Format", "Event", "Date", "Rules", "Seed", ScriptSeedTag, "Dice", "NPC", "Result"},
	games.SeatTags()...,
)

// RunByTag is the key of the tag that names the Lua driver that played a record.
const RunByTag = "RunBy"

// TagKey returns the canonical spelling of a tag's key.
func TagKey(key string) string {
	if i := notation.Exact(key, knownTags); i >= 0 {
		return knownTags[i]
	}
	return key
}

func (r *Record) tagIndex(key string) int {
	return slices.IndexFunc(r.Tags, func(tag notation.Tag) bool { return notation.Same(tag.Key, key) })
}

// Tag returns the value of a tag, or "".
func (r *Record) Tag(key string) string {
	if i := r.tagIndex(key); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

// SetTag adds or replaces a tag, or removes it if the value is empty. It
// leaves the old slice of tags as it was, for undo. Call Verify after changing
// a tag that the game reads.
func (r *Record) SetTag(key, value string) {
	tag := notation.Tag{Key: TagKey(key), Value: strings.Join(CommentLines(value), " ")}
	r.Tags = slices.Clone(r.Tags)
	switch i, result := r.tagIndex(key), r.tagIndex("Result"); {
	case i >= 0 && tag.Value == "":
		r.Tags = slices.Delete(r.Tags, i, i+1)
	case i >= 0:
		r.Tags[i] = tag
	case tag.Value == "":
	case result >= 0:
		r.Tags = slices.Insert(r.Tags, result, tag)
	default:
		r.Tags = append(r.Tags, tag)
	}
}

// AddRules puts house rules, written as key=value words, on top of the record's own.
func (r *Record) AddRules(text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	_, canonical, err := r.Game.ParseRules(r.Tag("Rules") + " " + text)
	if err != nil {
		return err
	}
	old := r.Tags
	r.SetTag("Rules", canonical)
	if err := r.Verify(); err != nil {
		r.Tags = old
		return fmt.Errorf("the record does not replay under these house rules: %w", err)
	}
	return nil
}

// visible returns a tag's value without the spaces round it and the invisible marks in it.
func visible(value string) string {
	if utf8.RuneCountInString(value) == len(value) {
		return strings.TrimSpace(value)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, value))
}

// checkFormat refuses the value of a Format tag that this program cannot read.
func checkFormat(value string) error {
	if known := visible(value); !slices.Contains([]string{"1", "2", currentFormat}, known) {
		return notation.Errorf(notation.Invalid, 0,
			"got Format %q, but this bout reads Formats 1 to 3: a newer one may read it", value)
	}
	return nil
}

// Result returns what the Result tag says of a position.
func Result(p engine.Position) string {
	if !engine.IsOver(p) {
		return "*"
	}
	return cmp.Or(engine.WinnerName(p), "draw")
}

// CheckResult refuses a Result tag that is not true of the final position.
func CheckResult(written string, p engine.Position) error {
	written = strings.TrimSpace(written)
	if notation.Same(written, Result(p)) || notation.Same(visible(written), Result(p)) {
		return nil
	}
	if side := p.Winner(); side != engine.NoSide && notation.Same(written, engine.SideAlias(p, side)) &&
		notation.Exact(written, append(engine.Names(p), "draw", "*")) < 0 {
		return nil
	}
	return notation.Errorf(notation.Illegal, 0, "the Result tag says %q, but the moves give %q", written, Result(p))
}

// UpdateResult corrects the Result tag, if there is one.
func (r *Record) UpdateResult() {
	if r.tagIndex("Result") < 0 {
		return
	}
	if p := r.Final(); CheckResult(r.Tag("Result"), p) != nil {
		r.SetTag("Result", Result(p))
	}
}

// NPCs returns the NPC tag as pairs of a fighter or team and a script.
func (r *Record) NPCs() []notation.Arg {
	line, err := notation.Parse(quoteParameters(r.Tag("NPC")))
	if err != nil || len(line.Clauses) != 1 {
		return nil
	}
	return slices.DeleteFunc(line.Clauses[0].Args, func(arg notation.Arg) bool { return arg.Kind != notation.Pair })
}

// quotedOrWithParameters matches text in quotes, or else a value such as that of P1=bot:bank=2,style=wild.
var quotedOrWithParameters = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|=[^\s"=:]+:\w+=[^\s"]*`)

// quoteParameters makes each script with parameters one word for the parser.
func quoteParameters(text string) string {
	return quotedOrWithParameters.ReplaceAllStringFunc(text, func(found string) string {
		if value, isValue := strings.CutPrefix(found, "="); isValue {
			return "=" + notation.Quote(value)
		}
		return found
	})
}

// TagWarnings says which tags will have no effect, and why. They are no errors,
// since any value can be saved in them and replaying needs none of them.
func (r *Record) TagWarnings() []string {
	var warnings []string
	warn := func(key, want string) {
		text := fmt.Sprintf("the %s tag says %q, which is not understood: want %s", key, r.Tag(key), want)
		warnings = append(warnings, text)
	}
	if _, err := strconv.ParseUint(strings.TrimSpace(r.Tag("Seed")), 10, 64); err != nil && r.Tag("Seed") != "" {
		warn("Seed", "a whole number from 0 up")
	}
	if dice := r.Tag("Dice"); dice != "" && !strings.HasPrefix(dice+" ", "manual ") {
		warn("Dice", `"manual", alone or with names, or no such tag`)
	}
	if r.Tag("NPC") != "" && !isPairs(quoteParameters(r.Tag("NPC"))) {
		warn("NPC", "NAME=SCRIPT words with spaces between them")
	}
	return warnings
}

func isPairs(text string) bool {
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || line.HasComment {
		return false
	}
	return !slices.ContainsFunc(line.Clauses[0].Args, func(arg notation.Arg) bool { return arg.Kind != notation.Pair })
}

// Title names a record: by its Event tag, or else by who fights.
func (r *Record) Title() string {
	return cmp.Or(r.Tag("Event"), Billing(r.Final()), r.Game.Title)
}

// Billing says who fights whom, as in "Guy vs goons".
func Billing(p engine.Position) string {
	var sides []string
	for _, side := range engine.Sides(p) {
		var names []string
		for seat := range p.Seats() {
			if p.Side(seat) == side && !p.Automatic(seat) {
				names = append(names, p.Alias(seat))
			}
		}
		if len(names) == 0 || len(names) > 3 {
			names = []string{p.SideName(side)}
		}
		sides = append(sides, strings.Join(names, ", "))
	}
	return strings.Join(sides, " vs ")
}
