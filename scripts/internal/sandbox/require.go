package sandbox

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Modules are the files that a script can require.
type Modules interface {
	// Find returns the first that there is of some files, such as ./lib/util.lua. With none, the error is a NoModule.
	Find(files []string) (*Chunk, error)
}

// NoModule says where a module was looked for in vain.
type NoModule string

func (e NoModule) Error() string { return string(e) }

// defaultPath is the first value of package.path.
const defaultPath = "./?.lua;./?/init.lua"

// The instructions that require is charged. They are the same whether or not another fight has read the module.
const (
	requireCost = 20
	fileCost    = 500    // each file that it may look for
	missingCost = 20_000 // each such call looks in the folder again
)

// packages is what an Env knows of modules.
type packages struct {
	library *lua.LTable // "package"; nil if the script cannot reach it
	loaded  *lua.LTable // package.loaded, even after that field has been given another value
	loading map[string]bool

	modules   Modules                            // nil if there are no files to find
	fromFiles map[Modules]map[string]*fileModule // by the stem of the name
}

// A fileModule is an entry of package.loaded that has come from a file.
type fileModule struct {
	name    string     // as it was first spelt
	shelved lua.LValue // its value, while other Modules are in use
}

// UseModules makes require look among other files. What it has loaded from the present ones is put aside until
// they are used again, since the same name may now stand for another file.
func (e *Env) UseModules(modules Modules) {
	if modules == e.modules {
		return
	}
	for _, module := range e.fromFiles[e.modules] {
		module.shelved = e.loaded.RawGetString(module.name)
		e.loaded.RawSetString(module.name, lua.LNil)
	}
	e.modules = modules
	for _, module := range e.fromFiles[modules] {
		e.loaded.RawSetString(module.name, module.shelved)
		module.shelved = lua.LNil
	}
}

// stem returns what stands for "?" in package.path: lib/util for "lib.util", and for "./lib/util.lua" too.
func stem(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(name, "./"), ".lua"), ".", "/")
}

// FilesFor returns the files that require would now try for a name. It leaves out any that no system could name.
func (e *Env) FilesFor(name string) []string {
	const longestFile, mostFiles = 4096, 100
	path := lua.LString(defaultPath)
	if e.library != nil {
		path, _ = e.library.RawGetString("path").(lua.LString)
	}
	var files []string
	for template := range strings.SplitSeq(string(path), ";") {
		length := len(template) + strings.Count(template, "?")*len(name)
		if template != "" && length <= longestFile && len(files) < mostFiles {
			files = append(files, strings.ReplaceAll(template, "?", stem(name)))
		}
	}
	return files
}

// packageLibrary is require, module and the table "package".
type packageLibrary struct{ vm *VM }

// install gives "package" to an Env that has all its other globals.
func (lib packageLibrary) install(env *Env) {
	vm := lib.vm
	env.library = vm.NewLibrary([]Function{{"seeall", lib.seeAll}})
	env.loaded = vm.NewTable(0, 8)
	env.loading = map[string]bool{}
	env.fromFiles = map[Modules]map[string]*fileModule{}
	env.Globals.RawSetString("package", env.library)
	for _, name := range []string{"_G", "coroutine", "math", "os", "package", "string", "table"} {
		env.loaded.RawSetString(name, env.Globals.RawGetString(name))
	}
	loaders := vm.NewTable(2, 0)
	loaders.Append(vm.NewFunction(lib.searchPreload))
	loaders.Append(vm.NewFunction(lib.searchFiles))
	env.library.RawSetString("config", lua.LString("/\n;\n?\n!\n-"))
	env.library.RawSetString("cpath", lua.LString(""))
	env.library.RawSetString("loaded", env.loaded)
	env.library.RawSetString("loaders", loaders)
	env.library.RawSetString("path", lua.LString(defaultPath))
	env.library.RawSetString("preload", vm.NewTable(0, 0))
}

// part returns a field of "package" that must be a table.
func (lib packageLibrary) part(L *lua.LState, field string) *lua.LTable {
	table, ok := lib.vm.Env.library.RawGetString(field).(*lua.LTable)
	if !ok {
		L.RaiseError("'package.%s' must be a table", field)
	}
	return table
}

// require runs a module once in the globals of its caller, and returns its value.
func (lib packageLibrary) require(L *lua.LState) int {
	env := lib.vm.Env
	name := lib.vm.String(L, 1)
	lib.vm.Charge(L, requireCost+len(name))
	value := L.GetField(env.loaded, name)
	if module := env.fromFiles[env.modules][stem(name)]; module != nil && lua.LVIsFalse(value) {
		name = module.name
		value = L.GetField(env.loaded, name)
	}
	if lua.LVAsBool(value) {
		return Return(L, value)
	}
	if env.loading[name] {
		L.RaiseError("require %.80q: the module requires itself, directly or through others", name)
	}
	env.loading[name] = true
	defer delete(env.loading, name) // One that fails may be tried again.
	value = callOne(L, lib.loaderOf(L, name), lua.LString(name))
	if value == lua.LNil {
		value = env.loaded.RawGetString(name)
	}
	if value == lua.LNil {
		value = lua.LTrue
	}
	lib.vm.store(L, env.loaded, lua.LString(name), value)
	return Return(L, value)
}

// loaderOf asks each of package.loaders for the function that loads a module.
func (lib packageLibrary) loaderOf(L *lua.LState, name string) lua.LValue {
	loaders := lib.part(L, "loaders")
	var tried strings.Builder
	for i := 1; loaders.RawGetInt(i) != lua.LNil; i++ {
		lib.vm.Charge(L, requireCost)
		switch found := callOne(L, loaders.RawGetInt(i), lua.LString(name)).(type) {
		case *lua.LFunction:
			return found
		case lua.LString:
			lib.vm.Charge(L, len(found))
			tried.WriteString(string(found))
		}
	}
	if standIns[name] != nil {
		return lib.vm.NewFunction(func(L *lua.LState) int { return Return(L, lib.vm.offer(name)) })
	}
	L.RaiseError("module '%.80s' not found:%.1000s", name, tried.String())
	return nil
}

func (lib packageLibrary) searchPreload(L *lua.LState) int {
	return Return(L, L.GetField(lib.part(L, "preload"), lib.vm.String(L, 1)))
}

func (lib packageLibrary) searchFiles(L *lua.LState) int {
	vm := lib.vm
	env := vm.Env
	name := vm.String(L, 1)
	path, isText := env.library.RawGetString("path").(lua.LString)
	if !isText {
		L.RaiseError("'package.path' must be a string")
	}
	if env.modules == nil {
		return Return(L, lua.LString(" this script has no files"))
	}
	files := env.FilesFor(name)
	vm.Charge(L, len(path)+fileCost*len(files))
	chunk, err := env.modules.Find(files)
	vm.Excuse() // Only the first fight to need a module compiles it.
	if err != nil {
		vm.Charge(L, missingCost)
	}
	if missing, isMissing := errors.AsType[NoModule](err); isMissing {
		return Return(L, lua.LString(" "+missing))
	} else if err != nil {
		L.RaiseError("require %.80q: %v", name, err)
	}
	if env.fromFiles[env.modules] == nil {
		env.fromFiles[env.modules] = map[string]*fileModule{}
	}
	env.fromFiles[env.modules][stem(name)] = &fileModule{name: name, shelved: lua.LNil}
	return Return(L, vm.NewFunction(func(L *lua.LState) int {
		vm.Charge(L, len(chunk.proto.Code))
		for _, name := range chunk.standIns {
			vm.offer(name)
		}
		args := vm.argumentsFor(chunk, argumentsFrom(L, 1)...)
		return Return(L, callOne(L, &lua.LFunction{Env: env.Globals, Proto: chunk.proto}, args...))
	}))
}

// module makes the table of a module, and makes that the globals of the function that has called it.
func (lib packageLibrary) module(L *lua.LState) int {
	vm := lib.vm
	name := vm.String(L, 1)
	vm.Charge(L, requireCost+len(name))
	function := caller(L)
	if function == nil || function.Proto == launcher {
		L.RaiseError("'module' not called from a Lua function")
	}
	table, exists := vm.Env.loaded.RawGetString(name).(*lua.LTable)
	if !exists {
		table = lib.globalTable(L, name)
		vm.store(L, vm.Env.loaded, lua.LString(name), table)
	}
	if table.RawGetString("_NAME") == lua.LNil {
		vm.store(L, table, lua.LString("_M"), table)
		vm.store(L, table, lua.LString("_NAME"), lua.LString(name))
		vm.store(L, table, lua.LString("_PACKAGE"), lua.LString(name[:strings.LastIndexByte(name, '.')+1]))
	}
	function.Env = table
	for _, option := range argumentsFrom(L, 2) {
		callOne(L, option, table)
	}
	return 0
}

// globalTable returns the table at a name such as a.b.c, and makes what is missing of it.
func (lib packageLibrary) globalTable(L *lua.LState, name string) *lua.LTable {
	table := lib.vm.Env.Globals
	for part := range strings.SplitSeq(name, ".") {
		lib.vm.Charge(L, requireCost)
		if table.RawGetString(part) == lua.LNil {
			lib.vm.store(L, table, lua.LString(part), lib.vm.NewTable(0, 1))
		}
		inner, ok := table.RawGetString(part).(*lua.LTable)
		if !ok {
			L.RaiseError("name conflict for module '%.80s'", name)
		}
		table = inner
	}
	return table
}

// seeAll lets a module read the globals.
func (lib packageLibrary) seeAll(L *lua.LState) int {
	table := ownTable(L)
	methods, has := table.Metatable.(*lua.LTable)
	if !has {
		methods = lib.vm.NewTable(0, 1)
		lib.vm.setMetatable(table, methods)
	}
	lib.vm.store(L, methods, lua.LString("__index"), lib.vm.Env.Globals)
	return 0
}

// noteRequires notes the modules that the source names. If it can load any, they may read, define and keep anything.
func (u *usage) noteRequires(tokens []ast.Token) {
	if !u.read["require"] && !u.read["package"] && !u.read["module"] && !u.read["_G"] {
		return
	}
	u.read["_G"] = true
	u.Remembers = true
	for i, token := range tokens {
		if token.Type == parse.TString {
			u.Texts = append(u.Texts, token.Str)
		}
		if token.Type != parse.TIdent || token.Str != "require" {
			continue
		}
		rest := tokens[i+1:]
		if len(rest) > 0 && (rest[0].Type == '(' || rest[0].Type == ',') { // The comma is that of a pcall.
			rest = rest[1:]
		}
		isString := len(rest) > 0 && rest[0].Type == parse.TString
		isConcatenated := len(rest) > 1 && rest[1].Type == parse.T2Comma
		if isString && !isConcatenated {
			u.Requires = append(u.Requires, rest[0].Str)
		} else {
			u.ComputesRequire = true
		}
	}
	slices.Sort(u.Texts)
	u.Texts = slices.Compact(u.Texts)
}
