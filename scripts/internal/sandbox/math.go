package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

// mathLibrary makes "math": gopher-lua's functions, with random numbers that come from the fight's seed.
type mathLibrary struct{ vm *VM }

func (lib mathLibrary) table() *lua.LTable {
	lua.OpenMath(lib.vm.root)
	stock := lib.vm.root.CheckTable(-1)
	library := lib.vm.NewLibrary([]Function{
		{"random", lib.draw}, {"randomseed", lib.reseed}, {"modf", lib.split}, {"deg", lib.degrees}, {"rad", lib.radians},
	})
	const names = "abs acos asin atan atan2 ceil cos cosh exp floor fmod frexp ldexp log log10 " +
		"max min pi pow sin sinh sqrt tan tanh"
	for name := range strings.FieldsSeq(names) {
		library.RawSetString(name, lib.onNumbers(stock.RawGetString(name)))
	}
	library.RawSetString("mod", library.RawGetString("fmod"))
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return library
}

// onNumbers returns one of gopher-lua's functions with its strings read as Lua reads numbers, and not as Go does.
func (lib mathLibrary) onNumbers(stock lua.LValue) lua.LValue {
	function, ok := stock.(*lua.LFunction)
	if !ok {
		return stock // math.pi
	}
	return lib.vm.NewFunction(func(L *lua.LState) int {
		for arg := 1; arg <= L.GetTop(); arg++ {
			if _, isText := L.Get(arg).(lua.LString); !isText {
				continue
			}
			if n, ok := lib.vm.parseNumber(L, L.Get(arg)); ok {
				L.Replace(arg, lua.LNumber(n))
			} else {
				L.Replace(arg, lua.LString("")) // Go might read it, as it does "0b1" and "1_0".
			}
		}
		return function.GFunction(L)
	})
}

// radiansPerDegree is rounded before it is used, as in Lua.
const radiansPerDegree = float64(math.Pi) / 180

func (lib mathLibrary) degrees(L *lua.LState) int {
	return Return(L, lua.LNumber(lib.vm.number(L, 1)/radiansPerDegree))
}

func (lib mathLibrary) radians(L *lua.LState) int {
	return Return(L, lua.LNumber(lib.vm.number(L, 1)*radiansPerDegree))
}

// split is math.modf. Go's gives an infinity no fraction at all, where C's gives it zero.
func (lib mathLibrary) split(L *lua.LState) int {
	n := lib.vm.number(L, 1)
	whole, fraction := math.Modf(n)
	if math.IsInf(n, 0) {
		fraction = 0
	}
	return Return(L, lua.LNumber(whole), lua.LNumber(math.Copysign(fraction, n)))
}

func (lib mathLibrary) draw(L *lua.LState) int {
	chance := lib.vm.random.Next()
	lib.vm.Drew = true
	if L.GetTop() == 0 {
		return Return(L, lua.LNumber(chance>>11)/(1<<53)) // The top 53 bits make a float from 0 up to 1.
	}
	low := 1
	if L.GetTop() > 1 {
		low = lib.vm.integer(L, 1)
	}
	high := lib.vm.integer(L, min(2, L.GetTop()))
	if high < low {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	return Return(L, Number(low+engine.Pick(chance, high-low+1)))
}

// reseed mixes a number into the fight's seed, which keeps the fight repeatable.
func (lib mathLibrary) reseed(L *lua.LState) int {
	salt := engine.Stream(math.Float64bits(lib.vm.number(L, 1))).At(0)
	if lib.vm.journal != nil {
		lib.vm.journal.changes = append(lib.vm.journal.changes, reseeding{lib.vm.Env, lib.vm.Env.salt, salt})
	}
	lib.vm.Env.salt = salt
	lib.vm.random = engine.Stream(lib.vm.Chance ^ lib.vm.Env.salt)
	lib.vm.Drew = true
	lib.vm.Stored = true
	return 0
}

var smallNumbers = func() (numbers [128]lua.LValue) {
	for n := range numbers {
		numbers[n] = lua.LNumber(n)
	}
	return numbers
}()

// Number returns a whole number as a value, without allocating for a small one.
func Number(n int) lua.LValue {
	if n >= 0 && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return lua.LNumber(n)
}
