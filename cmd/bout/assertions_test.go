package main

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// assertionsOnPositions returns the places of the type assertions and type switches on an engine.State,
// or on anything that has its methods, and counts the others.
func assertionsOnPositions(t *testing.T) (places []token.Position, others int) {
	files := token.NewFileSet()
	imports := compiledImports(t, files)
	eachPackage(t, func(path string, p *build.Package) {
		var syntax []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			syntax = append(syntax, file)
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		engine, err := (&types.Config{Importer: imports}).Check(module+path, files, syntax, info)
		if err == nil && path != "engine" {
			engine, err = imports.Import(module + "engine")
		}
		if err != nil {
			t.Fatal(err)
		}
		state := engine.Scope().Lookup("State").Type().Underlying().(*types.Interface)
		for _, file := range syntax {
			for node := range ast.Preorder(file) {
				assertion, ok := node.(*ast.TypeAssertExpr)
				if ok && types.Implements(info.TypeOf(assertion.X), state) {
					places = append(places, files.Position(assertion.Pos()))
				} else if ok {
					others++
				}
			}
		}
	})
	return places, others
}

// compiledImports reads packages from the build cache, which is many times quicker than from their source.
func compiledImports(t *testing.T, files *token.FileSet) types.Importer {
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	return importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
}
