package scripts

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// A commandTable is a recordingTable that runs the commands that a driver defines.
type commandTable struct {
	*recordingTable
	commands map[string]func(args string) error
}

func (c commandTable) New(string, Options) error { return nil }

func (c commandTable) Define(name, _ string, run func(args string) error) error {
	c.commands[name] = run
	return nil
}

func (c commandTable) Play(line string) error {
	name, args, _ := strings.Cut(line, " ")
	if run := c.commands[name]; run != nil {
		return run(args)
	}
	return c.recordingTable.Play(line)
}

// evalDriver runs code as a driver, and returns the lines that it plays and what it prints.
func evalDriver(code string) (played []string, printed string, err error) {
	table := commandTable{newRecordingTable(), map[string]func(string) error{}}
	err = NewDriver(table, 1, context.Background, func(text string) { printed += text + "\n" }).Eval(code)
	return table.calls, printed, err
}

func TestHeavyCallsMeetALimit(t *testing.T) {
	const budget = "past the budget of 10 million instructions"
	for _, c := range []struct{ code, want string }{
		{`while true do bout.note(big) end`, budget},
		{`while true do pcall(bout.tag, "Event", big) end`, budget},
		{`while true do bout.play("# " .. big) end`, budget},
		{`while true do bout.macro("m", "# x", big) end`, budget},
		{`bout.macro("m", ("# $*\n"):rep(1000)) bout.play("m " .. big)`, budget},
		{`bout.macro("a", ("# x\n"):rep(1000)) bout.macro("b", ("a\n"):rep(1000)) bout.play("b")`, budget},
		{`bout.macro("m", "m" .. (" $*"):rep(8)) bout.play("m aaaaaaaa")`, "limit of 64 KiB"},
		{`bout.macro("m", ("$*"):rep(30000)) bout.play("m " .. big)`, "limit of 64 KiB"},
	} {
		played, _, err := evalDriver(`local big = ("x"):rep(30000) ` + c.code)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %.200v, want %q", c.code, err, c.want)
		}
		if size := len(strings.Join(played, "")); size > 3<<20 {
			t.Errorf("%s played %d bytes first", c.code, size)
		}
	}
}

func TestNothingIsIgnoredInSilence(t *testing.T) {
	for code, want := range map[string]string{
		`bout.play("HS", "BL")`:                     "line 1: bout.play has no use for argument 2",
		`odds("2d6", 7)`:                            "odds has no use for argument 2",
		`bout.new("duel", {record = "no"})`:         "wants record as true or false",
		`bout.npc("P1", {chose = function() end})`:  "chose is no hook; did you mean choose?",
		`bout.npc("P1", {})`:                        "the default player decides everything",
		`string.byte(string.rep("x", 32), 1, 1000)`: "and 2 more",
	} {
		_, printed, err := evalDriver(code)
		if err != nil || !strings.Contains(printed, want) {
			t.Errorf("%s prints %q, %v; want %q", code, printed, err, want)
		}
	}
	driver := NewDriver(newRecordingTable(), 1, context.Background, func(string) {})
	if err := driver.Eval(`bout.mark("!", "?")`); err == nil || !strings.Contains(err.Error(), "want one") {
		t.Errorf("two marks give %v", err)
	}
}

func TestReadFromReportsWhatItCannotRead(t *testing.T) {
	// In UTF-16 this fits the limit of a script. It does not once it is decoded.
	wide := "\xFF\xFE\n\x00-\x00-\x00" + strings.Repeat("\x42\x30", 200000)
	for want, source := range map[string]io.Reader{
		"limit of 512 KiB":             strings.NewReader(wide),
		"x.lua:2:4: this is not UTF-8": strings.NewReader("\n-- \xC8\xE2"),
		"x.lua: unplugged":             iotest.ErrReader(errors.New("unplugged")),
	} {
		if _, err := ReadFrom("x.lua", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
