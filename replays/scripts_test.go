package replays

import (
	"strings"
	"testing"
)

func TestScriptsAreKeptToTheByte(t *testing.T) {
	const source = "\t-- a tab, and spaces after  \n\n[Game \"brawl\"]\n[End]\n# no comment\n]]\n  ]=]\n"
	const block = "script odd [=[\n" + source + "]=]\n"
	quoted := "> " + strings.ReplaceAll(strings.TrimSuffix(block, "\n"), "\n", "\n> ") + "\n"
	for _, text := range []string{block, "[Game \"duel\"]\n" + block, quoted, strings.ReplaceAll(block, "\n", "\r\n")} {
		want := "[Game \"duel\"]\n[Format \"3\"]\n\n" + block
		if got := mustWrite(t, mustRead(t, text)); got != want {
			t.Errorf("%q is written as %q, want %q", text, got, want)
		}
	}
}

func TestScriptsBelongToTheirOwnRecords(t *testing.T) {
	const text = "[Game \"duel\"]\nscript a [[\n[Game \"duel\"]\n]]\n[Game \"duel\"]\n[End]\nscript b [[\n]]\n"
	reader := NewReader("f", strings.NewReader(text))
	for _, want := range []string{"a", "", "b"} {
		record, err := reader.Read()
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, script := range record.Scripts {
			got += script.Name
		}
		if got != want {
			t.Errorf("got the scripts %q, want %q", got, want)
		}
	}
}

func TestBadScriptBlocks(t *testing.T) {
	for text, want := range map[string]string{
		"\nscript a [=[\n]]\n":                                           `never closed: want a line "]=]"`,
		"script a [[\n]]\nscript A [[\n]]\n":                             "given twice, here and on line 1",
		"script a.lua [[\n]]\n":                                          "want a script's name",
		"script a [[\n" + strings.Repeat("-- padding\n", 50000) + "]]\n": "longer than the limit of 512 KiB",
	} {
		err := NewReader("f", strings.NewReader(text)).Check()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", text, err, want)
		}
	}
}

func TestAFighterMayBeCalledScript(t *testing.T) {
	const text = "[Game \"shonen\"]\nfighter script Jab=atk2\nfighter Oni Club=atk1\nscript Jab @Oni 2d6 (1,1)\n"
	got := mustWrite(t, mustRead(t, text))
	if !strings.Contains(got, "1. script Jab @Oni") {
		t.Errorf("got\n%s", got)
	}
}
