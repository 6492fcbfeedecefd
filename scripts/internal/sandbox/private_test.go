package sandbox

import (
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// A field that changes its name or type stops the package from loading. This catches one that changes its meaning.
func TestPrivateFieldsOfGopherLua(t *testing.T) {
	L := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer L.Close()
	holds := map[string]bool{}
	L.SetGlobal("probe", L.NewFunction(func(L *lua.LState) int {
		table, inner := L.CheckTable(1), L.CheckFunction(2)
		calls := slices.Collect(activations(L))
		if len(calls) != 3 {
			t.Fatalf("LState.currentFrame and callFrame.Parent give %d calls, want 3", len(calls))
		}
		debug, _ := L.GetStack(1)
		holds = map[string]bool{
			"LTable.array":               slices.Equal(arrayOf(table), []lua.LValue{lua.LNumber(7)}),
			"LTable.keys":                slices.Equal(keysOf(table), []lua.LValue{lua.LString("gone")}),
			"LState.reg, registry.array": slices.Contains(registryOf(L).values(), lua.LValue(table)),
			"Upvalue.reg":                registryUnder(inner.Upvalues[0]) == registryOf(L),
			"Debug.frame":                activationOf(debug) == calls[1],
			"callFrame.Fn":               calls[0].function().IsG && calls[1].function() == inner,
			"callFrame.Pc":               calls[1].calling() && inner.Proto.DbgSourcePositions[calls[1].pc()] == 5,
			"callFrame.NRet":             calls[0].resultCount() == 2,
		}
		return 0
	}))
	err := L.DoString(`local t = {7, gone = 1}
		t.gone = nil
		local inner
		inner = function()
			local a, b = probe(t, inner)
		end
		inner()`)
	if err != nil || len(holds) == 0 {
		t.Fatalf("the probe did not run: %v", err)
	}
	for field, ok := range holds {
		if !ok {
			t.Errorf("%s does not hold what the sandbox takes it to", field)
		}
	}
}
