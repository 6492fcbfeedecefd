package replays

import (
	"slices"
	"strings"
	"testing"
)

// wrapped breaks the lines of text at spaces, as a mail program does.
func wrapped(text string, columns int) (lines []string) {
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > columns {
			cut := strings.LastIndexByte(line[:columns+1], ' ')
			lines = append(lines, line[:cut])
			line = line[cut+1:]
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAWrappedLineIsNamed(t *testing.T) {
	for _, name := range Examples() {
		text, _ := examples.ReadFile("examples/" + name + Extension)
		lines := strings.Split(string(text), "\n")
		for i, line := range lines {
			pieces := wrapped(line, 72)
			if len(pieces) == 1 {
				continue
			}
			for _, prefix := range []string{"", "> "} {
				mail := prefix + strings.Join(slices.Concat(lines[:i], pieces, lines[i+1:]), "\n"+prefix)
				record, err := NewReader(name, strings.NewReader(mail)).Pick(1)
				if err == nil && mustWrite(t, record) == string(text) {
					continue // It was broken just before a comment.
				}
				if err == nil || !strings.Contains(err.Error(), "looks like the rest of the one above") {
					t.Errorf("%s with %q gives %v", name, pieces, err)
				}
			}
		}
	}
}

func TestMoreIsNotMisread(t *testing.T) {
	const long = "1. DG vs BL  # Both of them were waiting, and the better choice here was\n"
	for text, want := range map[string]string{
		long + "BL vs BL\n2. DG vs BL":    "f:2:1: this line looks like the rest of the one above",
		"DG vs BL\n[sic]\nDG vs BL":       "f:2:",
		"DG vs BL\n[4,8]\nDG vs BL":       "f:2:",
		"> 1. DG vs BX\nRound 1: dg v bl": "f:1:12: there is no card",
		"goon clubbr\n[Game \"brawl\"]":   "f:1:1: this statement stands above the tags",
		"```\nDG vs BL\n``` thanks":       "f:3:5:",
	} {
		if _, err := NewReader("f", strings.NewReader(text)).Pick(1); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	if got := mustRead(t, long+"BL vs BL\n").Root.End().Number; got != 2 {
		t.Errorf("a move added by hand gives %d moves, want 2", got)
	}
}

func TestTagsWithNoEffectAreNamed(t *testing.T) {
	bad := mustRead(t, "[Seed \"12x\"]\n[Dice \"by hand\"]\n[NPC \"P1 turtle\"]").TagWarnings()
	if len(bad) != 3 || !strings.HasPrefix(bad[0], `the Seed tag says "12x"`) {
		t.Errorf("got %q", bad)
	}
	if good := mustRead(t, "[Seed \"12\"]\n[Dice \"manual\"]\n[NPC \"P1=turtle\"]").TagWarnings(); good != nil {
		t.Errorf("got %q", good)
	}
}

func TestAFaultInAListOfFightersIsNoWrap(t *testing.T) {
	const text = "[Game \"shonen\"]\nfighter Bo team=heroes limit=1 Kick=atk3 Slam=atk6 Wall=def3\n" +
		"fighter Gor team=foes toughness=11 limit=2 Swipe=atk4 Crush=atk6 Hide=def6\n"
	_, err := NewReader("test", strings.NewReader(text)).Read()
	if err == nil || !strings.Contains(err.Error(), "16 dice") || strings.Contains(err.Error(), "mail") {
		t.Errorf("got %v", err)
	}
}
