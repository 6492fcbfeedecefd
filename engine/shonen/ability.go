package shonen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
)

// An ability is something that a fighter or a move does by itself. It never changes once it is defined.
type ability struct {
	name      string
	on        trigger
	condition condition
	once      bool // it fires once a fight for each holder
	effects
	note string // a reminder of what the game master rules by hand
}

// isIdle reports whether every effect is 0 and there is no note. Such an ability never fires.
func (a *ability) isIdle() bool { return a.effects == effects{} && a.note == "" }

// effects are what abilities do. None of them is an event, so no ability sets off another.
type effects struct {
	damage int // added to the blow; may be negative
	pierce int // how much of a defense's roll is ignored
	drain  int // the endurance that the other fighter loses
	regain int // the endurance that the holder gains
}

// A trigger is the event at which an ability fires.
type trigger uint8

const (
	onAttack trigger = iota
	onDefense
	onHinder
	onAttacked
	onWound
	onHurt
	onEscalate
	onTurnover
)

// rollTriggers is the event of rolling each kind of move.
var rollTriggers = [...]trigger{attack: onAttack, defense: onDefense, hinder: onHinder}

var (
	commonKeys   = []string{"drain", "regain", "note"}
	attackedKeys = append([]string{"damage"}, commonKeys...)
	defenseKeys  = append([]string{"if", "damage"}, commonKeys...)
	blowKeys     = append([]string{"if", "damage", "pierce"}, commonKeys...)
)

var triggers = [...]struct {
	word  string
	when  string
	other string   // whom it drains
	keys  []string // the settings that make sense with it
}{
	onAttack:   {"attack", "When its holder attacks", "the target", blowKeys},
	onDefense:  {"defense", "When its holder defends", "the attacker", defenseKeys},
	onHinder:   {"hinder", "When its holder hinders", "the target", blowKeys},
	onAttacked: {"attacked", "When its holder is attacked", "the attacker", attackedKeys},
	onWound:    {"wound", "When its holder's attack hurts", "the target", commonKeys},
	onHurt:     {"hurt", "When its holder is hurt", "the attacker", commonKeys},
	onEscalate: {"escalate", "Each time its holder escalates", "every foe", commonKeys},
	onTurnover: {"turnover", "At every turnover", "every foe", commonKeys},
}

// fits reports whether a move of some kind ever meets the event.
func (t trigger) fits(kind moveKind) bool {
	return t == rollTriggers[kind] || t == onWound && kind == attack
}

// A condition is what the dice of the holder's roll must show.
type condition uint8

const (
	always condition = iota
	ifEvens
	ifOdds
	ifPair
	ifRun
)

var conditions = [...]struct{ word, meaning string }{
	always:  {"none", ""},
	ifEvens: {"evens", " and every die is even"},
	ifOdds:  {"odds", " and every die is odd"},
	ifPair:  {"pair", " and two dice match"},
	ifRun:   {"run", " and the dice show three faces in a row"},
}

// A faceSet is all that conditions ask of a roll. Bit N is set if a die shows N.
type faceSet uint8

const (
	repeatedFace faceSet = 1 // the spare bit: some face has come twice
	evenFaces    faceSet = 1<<2 | 1<<4 | 1<<6
	oddFaces     faceSet = 1<<1 | 1<<3 | 1<<5
)

func (set faceSet) with(face int) faceSet {
	if set&(1<<face) != 0 {
		return set | repeatedFace
	}
	return set | 1<<face
}

func (c condition) holds(shown faceSet) bool {
	switch c {
	case ifEvens:
		return shown&oddFaces == 0
	case ifOdds:
		return shown&evenFaces == 0
	case ifPair:
		return shown&repeatedFace != 0
	case ifRun:
		faces := shown &^ repeatedFace
		return faces&(faces>>1)&(faces>>2) != 0
	}
	return true
}

// meaning says in a sentence when the ability fires and what it does.
func (a *ability) meaning() string {
	var parts []string
	if a.damage != 0 {
		parts = append(parts, damageInWords(a.damage))
	}
	if a.pierce > 0 {
		parts = append(parts, fmt.Sprintf("%d of any defense is ignored", a.pierce))
	}
	if a.drain > 0 {
		parts = append(parts, fmt.Sprintf("%s loses %d endurance", triggers[a.on].other, a.drain))
	}
	if a.regain > 0 {
		parts = append(parts, fmt.Sprintf("the holder regains %d endurance", a.regain))
	}
	if a.note != "" {
		parts = append(parts, a.note)
	}
	if a.isIdle() {
		parts = append(parts, "nothing happens")
	}
	opening := triggers[a.on].when + conditions[a.condition].meaning
	if a.once {
		opening = strings.Replace(opening, "Each time", "When", 1)
		opening = strings.Replace(opening, "every turnover", "a turnover", 1) + ", once a fight"
	}
	return sentence(opening, parts)
}

func damageInWords(damage int) string {
	if damage < 0 {
		return fmt.Sprintf("the blow does %d less", -damage)
	}
	return fmt.Sprintf("the blow does %d more", damage)
}

// sentence joins what an ability does after an opening. The last part may be a note with its own full stop.
func sentence(opening string, parts []string) string {
	text := opening + ": " + strings.Join(parts, "; ")
	if strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

func abilityNames(abilities []*ability) []string {
	names := make([]string, len(abilities))
	for i, a := range abilities {
		names[i] = a.name
	}
	return names
}

// allAbilities returns those that a fighter holds, and then those of their moves, each once.
func (f *fighter) allAbilities() []*ability {
	all := appendNew(nil, f.abilities)
	for i := range f.moves {
		all = appendNew(all, f.moves[i].abilities)
	}
	return all
}

func (f *fighter) hasSpent(a *ability) bool { return slices.Contains(f.spent, a) }

// canFire reports whether an ability has anything left to do for a fighter in this fight.
func (f *fighter) canFire(a *ability) bool { return !a.isIdle() && !f.hasSpent(a) }

// abilitiesOf returns the abilities that any of some fighters have, each once.
func abilitiesOf(fighters []fighter) (all []*ability) {
	for i := range fighters {
		all = appendNew(all, fighters[i].allAbilities())
	}
	return all
}

func appendNew(list, more []*ability) []*ability {
	for _, a := range more {
		if !slices.Contains(list, a) {
			list = append(list, a)
		}
	}
	return list
}

// appendAbilities adds to a Key all that some of a fighter's abilities do, and which of them are spent.
func appendAbilities(buf []byte, f *fighter, abilities []*ability) []byte {
	buf = engine.AppendKey(buf, len(abilities))
	for _, a := range abilities {
		buf = engine.AppendKey(buf, int(a.on), int(a.condition), a.damage, a.pierce, a.drain, a.regain)
		buf = engine.AppendKey(buf, engine.Bits(a.once, f.hasSpent(a)))
		if a.once { // Moves that hold the same one spend it together.
			buf = append(engine.AppendKey(buf, len(a.name)), a.name...)
		}
	}
	return buf
}
