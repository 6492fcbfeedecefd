package scripts

import (
	"os"
	"testing"
)

func TestEveryNameIsLookedUpAlike(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(path string) {
		if err := os.WriteFile(path, []byte("function choose() end"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantLoaded := func(name, label string) {
		t.Helper()
		if script, err := Load(nil, name); err != nil || script.Label() != label {
			t.Errorf("%s gives %v and %v, want %s", name, script, err, label)
		}
	}
	write("mine.lua")
	wantLoaded("mine", "mine.lua")
	for _, name := range append(Names(""), expertNames[1:]...) {
		write(name + ".lua")
		if err := os.Mkdir(name, 0o700); err != nil {
			t.Fatal(err)
		}
		wantLoaded(name, name)
		wantLoaded(name+".lua", name+".lua")

		os.Remove(name)
		write(name)
		wantLoaded(name, name+".lua")
		if script, err := Embedded(nil, name); err != nil || !script.Bundled {
			t.Errorf("in a tag, %s gives %v and %v, want the bundled script", name, script, err)
		}
	}
}
