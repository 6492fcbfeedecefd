package scripts

import (
	"os"
	"runtime"
	"testing"
)

func TestADriveLetterStartsNoParameters(t *testing.T) {
	for _, c := range []struct{ text, name, parameters string }{
		{`C:\bots\bot.lua`, `C:\bots\bot.lua`, ""},
		{`C:bot.lua`, `C:bot.lua`, ""},
		{`C:bot`, `C:bot`, ""},
		{`C:bot:bank=2`, `C:bot`, "bank=2"},
		{`C:/a=b/bot.lua:bank=2,at=12:30`, `C:/a=b/bot.lua`, "bank=2,at=12:30"},
	} {
		name, parameters := cutParameters(c.text)
		if name != c.name || parameters != c.parameters {
			t.Errorf("%s is cut into %q and %q, want %q and %q", c.text, name, parameters, c.name, c.parameters)
		}
	}
}

func TestAFileWithAColonIsStillThatFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot have a colon")
	}
	t.Chdir(t.TempDir())
	const name = "reader:v=2.lua"
	if err := os.WriteFile(name, []byte("-- mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	script, err := Load(nil, name)
	if err != nil || script.Source != "-- mine" || script.Label() != name {
		t.Errorf("got %+v, %v", script, err)
	}
}
