package shonen

import (
	"encoding/hex"
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

const keyedFight = `define ability twin on=attack if=run once damage=+5 pierce=1
define ability wind on=escalate once regain=3
fighter Rin team=heroes abilities=wind Jab=atk2+twin Guard=def4
fighter Vlad team=foes Claw=atk6 Mist=def4
Rin escalate; Rin Jab @Vlad 3d6 (1,2,3)`

// The keys are those of the release of commit d93f349, whose training schedules hold hashes of them.
func TestAPositionKeepsItsKey(t *testing.T) {
	for lines, want := range map[string]string{
		keyedFight: "02000401000000020016000e0e0002000200000e0e00000000000004000e02000004020c0000000006060877696e6400040200080a02000006087477696e020800020e0000000400000c000208000002",
		"fighter A team=a Jab=atk2; fighter B team=b Jab=atk2; fighter C team=b Jab=atk2; gm remove C": "0001000100000e0e0000000000000e0e0000000000000e0e000000000008",
	} {
		if got := hex.EncodeToString(enginetest.Play(t, Game(), "", lines).Position.Key(nil)); got != want {
			t.Errorf("%s\nhas the key %s\nwant %s", lines, got, want)
		}
	}
}
