package party

import (
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func read(t *testing.T, text string) *replays.Record {
	t.Helper()
	opened, err := replays.Open("-", 1, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return opened.Record
}

func entered(t *testing.T, p *Party, r *replays.Record) *replays.Record {
	t.Helper()
	scenario, err := ReadScenario(r)
	if err != nil {
		t.Fatal(err)
	}
	entry, err := p.Enter(scenario)
	if err != nil {
		t.Fatal(err)
	}
	return entry.Record
}

func TestEnter(t *testing.T) {
	const aki = "fighter Aki team=crew Jab=atk2\n"
	const monk = "define class monk hp=12 fury=7 clarity=5\n"
	const bat = "define weapon bat die=d10\n"
	for _, c := range []struct{ name, game, party, scenario, want, wantRoles string }{
		{
			name: "one line, rulings and roles", game: "shonen", party: aki,
			scenario: `[NPC "Mei=rival heroes=expert Oni=mook"]
				fighter Mei team=heroes Zap=atk1; fighter Oni team=foes Club=atk6; fighter Go team=heroes # GM: Dusk.
				gm set Mei toughness=9; gm set Oni toughness=3`,
			want:      aki + "fighter Oni team=foes Club=atk6\n# GM: Dusk.\n1. gm set Oni toughness=3\n",
			wantRoles: "crew=expert Oni=mook",
		},
		{
			name: "a fighter's name clashes", game: "shonen", party: aki,
			scenario:  "[NPC \"Aki=mook\"]\nfighter Mei Zap=atk1\nfighter Aki Club=atk6\ngm set Aki toughness=3",
			want:      aki + "fighter Aki-2 Club=atk6\n1. gm set Aki-2 toughness=3\n",
			wantRoles: "Aki-2=mook",
		},
		{
			name: "the team's name clashes", game: "shonen", party: aki,
			scenario:  "[NPC \"crew=mook\"]\nfighter Mei Zap=atk1\nfighter Oni team=crew Club=atk6",
			want:      aki + "fighter Oni team=crew-2 Club=atk6\n",
			wantRoles: "crew-2=mook",
		},
		{
			name: "an ability's name clashes", game: "shonen",
			party: "define ability keen on=attack pierce=1\nfighter Aki Jab=atk2+keen",
			scenario: "define ability keen on=attack pierce=5\ndefine ability wind on=hurt regain=1\n" +
				"fighter Oni abilities=wind,keen Club=atk6+keen",
			want: "define ability keen on=attack pierce=1\nfighter Aki Jab=atk2+keen\n" +
				"define ability keen-2 on=attack pierce=5\ndefine ability wind on=hurt regain=1\n" +
				"fighter Oni abilities=wind,keen-2 Club=atk6+keen-2\n",
		},
		{
			name: "an ability with fewer keys", game: "shonen",
			party:    "define ability keen on=attack pierce=1 drain=2\nfighter Aki Jab=atk2+keen",
			scenario: "define ability keen on=attack pierce=1\nfighter Oni Club=atk6+keen",
			want: "define ability keen on=attack pierce=1 drain=2\nfighter Aki Jab=atk2+keen\n" +
				"define ability keen-2 on=attack pierce=1\nfighter Oni Club=atk6+keen-2\n",
		},
		{
			name: "only foes", game: "shonen", party: aki,
			scenario: "fighter Oni Club=atk6",
			want:     aki + "fighter Oni Club=atk6\n",
		},
		{
			name: "a shared definition, and goons first", game: "brawl", party: monk + "hero Lin monk\n",
			scenario: monk + "goon puncher x2\nhero Guy monk\ngm give Guy pipe",
			want:     monk + "hero Lin monk\ngoon puncher x2\n",
		},
		{
			name: "a definition that differs", game: "brawl", party: bat + "hero Lin brick\ngm give Lin bat",
			scenario: "define weapon bat die=d4\ndefine goon thug hp=5 power=d4 drops=bat\n" +
				"hero Guy dragon\ngoon thug\nprop bat",
			want: bat + "hero Lin brick\n1. gm give Lin bat\ndefine weapon bat-2 die=d4\n" +
				"define goon thug hp=5 power=d4 drops=bat-2\ngoon thug\nprop bat-2\n",
		},
		{
			name: "heroes who sit out", game: "brawl", party: "hero Lin brick\nhero Bo blaze sit-out\n",
			scenario: "hero Guy dragon\nhero Al brick sit-out\ngoon puncher",
			want:     "hero Lin brick\nhero Bo blaze sit-out\ngoon puncher\n",
		},
		{
			name: "goals follow their fighters", game: "brawl", party: "hero Puncher1 brick\n",
			scenario: "hero Guy dragon\ngoon puncher\ngoal heroes fell=Puncher1 protect=Guy rounds=3\ngoal goons fell=Guy",
			want:     "hero Puncher1 brick\ngoon puncher\ngoal heroes fell=Puncher2 rounds=3\n",
		},
		{
			name: "a hero with a goon's name", game: "brawl", party: "hero Puncher1 brick\n",
			scenario: "hero Guy dragon\ngoon puncher\ngm set Puncher1 hp=1",
			want:     "hero Puncher1 brick\ngoon puncher\n1. gm set Puncher2 hp=1\n",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			header := `[Game "` + c.game + "\"]\n"
			p := &Party{Name: "crew", Record: read(t, header+c.party)}
			text, err := entered(t, p, read(t, header+c.scenario)).Bytes()
			if err != nil {
				t.Fatal(err)
			}
			_, body, _ := strings.Cut(string(text), "\n\n")
			if body != c.want || read(t, string(text)).Tag("NPC") != c.wantRoles {
				t.Errorf("got\n%s\nwant the roles %q and\n%s", text, c.wantRoles, c.want)
			}
		})
	}
}

func TestANameStaysInTheFolder(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	record := read(t, "[Game \"shonen\"]\nfighter Aki Jab=atk2")
	for _, name := range []string{"", ".", "..", "../a", "a/b", `a\b`, "crew.1", "-a", "a\n", strings.Repeat("a", 51)} {
		if _, err := (&Party{Name: name, Record: record}).Save(); err == nil {
			t.Errorf("a party is saved as %q", name)
		}
	}
}
