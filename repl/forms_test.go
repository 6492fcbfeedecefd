package repl_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

// These types and fill are a client that knows only what docs/bots.md says of forms.

type formsReply struct {
	Waiting, Between []formsEntry
	Lists            map[string][]formChoice
}

type formsEntry struct {
	Name    string
	GM      bool
	Options []string
	Forms   []form
	Refused []struct{ Verb, Reason string }
}

type form struct {
	Verb, Label, Warning string
	Slots                []struct {
		Kind, List                string
		Min, Max, From, To, Total int
		Choices                   []formChoice
		NotTeam                   string `json:"not_team"`
		NotName                   string `json:"not_name"`
	}
}

type formChoice struct {
	Text, Name, Team, Note, Warning string
	Needs                           int
	Required                        bool
}

func formsOf(t *testing.T, r reply) (forms formsReply) {
	if err := json.Unmarshal([]byte(r.Raw), &forms); err != nil {
		t.Fatal(err)
	}
	return forms
}

func (r formsReply) fill(random *rand.Rand, f form) string {
	words := []string{f.Verb}
	for _, slot := range f.Slots {
		count := slot.Min + random.IntN(slot.Max-slot.Min+1)
		if slot.Kind == "number" {
			for range count {
				words = append(words, strconv.Itoa(slot.From+random.IntN(slot.To-slot.From+1)))
			}
			continue
		}
		all := slices.DeleteFunc(slices.Concat(slot.Choices, r.Lists[slot.List]), func(c formChoice) bool {
			return slot.NotTeam != "" && c.Team == slot.NotTeam || slot.NotName != "" && c.Name == slot.NotName
		})
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if i := slices.IndexFunc(all, func(c formChoice) bool { return c.Required }); i >= count {
			all[0] = all[i]
		}
		share := slot.Total - (count - 1)
		for _, pick := range all[:count] {
			words = append(words, pick.Text)
			if slot.Total > 0 {
				words = append(words, strconv.Itoa(share))
				share = 1
			}
		}
	}
	return strings.Join(words, " ")
}

func TestASideMaySendWhateverAFormSpells(t *testing.T) {
	slow.Test(t)
	const brawl = `[Game "brawl"]
		define ability cleave on=hit split
		define ability twin on=hit if=pair damage=+5
		define class monk like=dragon hp=30 fury=4 clarity=2 abilities=cleave,twin
		define weapon "big stick" die=d4 uses=9 targets=3
		define combo "one two" kind=2 damage=2 targets=2
		hero "Mr X" monk; hero Rein besties; gm set Rein meter=1,3,3
		goon puncher x3; goon clubber; prop crate; prop "big stick"; prop bike`
	const shonen = `[Game "shonen"]
		[Rules "ally-defense=on"]
		define ability leech on=attack drain=3
		fighter Rin team=a toughness=4 "Ice Needle"=atk4+leech Rin-Guard=def2 Trip=hin2
		fighter Score team=a toughness=4 Again=atk5 Ward=def2
		fighter Vlad toughness=5 Bite=atk6 Mist=def3`
	const duel = "[Game \"duel\"]\ndefine card SP attack name=\"Spin Kick\" own=2"
	random := rand.New(rand.NewPCG(1, 0))
	sent := map[string]bool{}
	for round := range 6 {
		for _, record := range []string{brawl, shonen, duel} {
			b := sit(t, seeded(writeFile(t, "fight.bout", record)), []string{"dice auto", "dice manual"}[round%2])
			if record == brawl && round%3 == 0 {
				b.must(gm, "npc goons human")
			}
			for range 80 {
				r := formsOf(t, b.last)
				entries := slices.Concat(r.Waiting, r.Between)
				if entries == nil || len(r.Between) > 0 && random.IntN(8) == 0 {
					break
				}
				entry := entries[random.IntN(len(entries))]
				f := entry.Forms[random.IntN(len(entry.Forms))]
				side := entry.Name
				if entry.GM {
					side = gm
				}
				b.must(side, r.fill(random, f))
				sent[f.Label] = true
			}
			b.leave()
		}
	}
	for _, label := range []string{
		"kick", "check", "end the turn", "keep", "strike", "Ice Needle", "fallout", "retire for good", "Spin Kick",
		"give the faces", "give the total", "let bout roll",
	} {
		if !sent[label] {
			t.Errorf("%q was never sent", label)
		}
	}
}

func TestFormsWarnAndSayWhyNot(t *testing.T) {
	for _, c := range []struct{ target, lines, want string }{
		{"street", "", `{"verb":"end","reason":"others are still to act"}`},
		{"street", "", `{"text":"@Clubber2","name":"Clubber2","like":"Clubber1","needs":8}`},
		{"street", "gm give Guy knife", `{"text":"@Clubber1","name":"Clubber1","needs":6}`},
		{"street", "gm set Ember rage=true", `{"text":"@Cutter1","name":"Cutter1","needs":2}`},
		{"street", "Guy hit @Clubber1 1d6 (1)", `{"text":"4d4","cost":4,"note":"adds 4 to 16","warning":"brings a Rage"}`},
		{"street", "Guy hit @Clubber1 2d6 (1,2)", `"verb":"kick","reason":"a Kick needs`},
		{"dojo", "gm set Aki escalations=3", `"warning":"risks a scar: 10%"`}, // 4d6 reach 19 in 126 ways of 1296.
		{"dojo", "gm set Aki endurance=1", `"verb":"Jab","reason":"Jab costs 2, but Aki has 1 endurance"`},
		{"hive", "", `"abilities":[{"name":"twin","meaning":"On a hit with a pair among the dice, +5 damage."}]`},
	} {
		b := sit(t, seeded(c.target), strings.FieldsFunc(c.lines, func(r rune) bool { return r == '\n' })...)
		if !strings.Contains(b.last.Raw, c.want) {
			t.Errorf("%s after %q: want %s in\n%s", c.target, c.lines, c.want, b.last.Raw)
		}
		b.leave()
	}
}

func TestAReplyGrowsInStepWithTheCast(t *testing.T) {
	slow.Test(t)
	const moves = "Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3"
	numbered := func(n int, statement func(i int) string) (lines []string) {
		for i := range n {
			lines = append(lines, statement(i))
		}
		return lines
	}
	brawl := func(n int) []string {
		return numbered(n, func(i int) string {
			if i%4 == 0 {
				return fmt.Sprintf("hero H%d dragon", i)
			}
			return "goon " + []string{"puncher", "clubber", "cutter"}[i%4-1]
		})
	}
	for _, c := range []struct {
		name, game string
		cast       func(n int) []string
		then       []string
	}{
		{"two teams", "shonen", func(n int) []string {
			return numbered(n, func(i int) string { return fmt.Sprintf("fighter F%d team=t%d %s", i, i%2, moves) })
		}, nil},
		{"each alone", "shonen", func(n int) []string {
			return numbered(n, func(i int) string { return fmt.Sprintf("fighter F%d %s", i, moves) })
		}, nil},
		{"the heroes' turn", "brawl", brawl, nil},
		{"the goons' turn", "brawl", brawl, []string{"npc goons human", "end"}},
	} {
		length := func(n int) float64 {
			record := fmt.Sprintf("[Game %q]\n%s", c.game, strings.Join(c.cast(n), "\n"))
			b := sit(t, seeded(writeFile(t, "cast.bout", record)), c.then...)
			defer b.leave()
			r := b.must(spectator, "")
			last := r.Waiting[len(r.Waiting)-1]
			b.must(last.Name, last.Options[len(last.Options)-1])
			return float64(len(r.Raw))
		}
		for _, n := range []int{4, 25} {
			growth := length(10*n) / length(n)
			t.Logf("%s, %d to %d fighters: %.1f times", c.name, n, 10*n, growth)
			if growth > 12 {
				t.Errorf("%s: %d fighters make a reply %.1f times as long as %d do", c.name, 10*n, growth, n)
			}
		}
	}
}
