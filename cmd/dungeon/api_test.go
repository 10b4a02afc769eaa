package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// exportedAPI lists what other programs may rely on, a line for each fact.
func exportedAPI(t *testing.T, root string) (lines []string) {
	compiled := func(path string) (io.ReadCloser, error) {
		cmd := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path)
		cmd.Dir = root
		out, err := cmd.Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(out)))
	}
	for _, name := range []string{"core", "scripting"} {
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", compiled).Import("dungeonescape/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(id); object.Exported() {
				lines = append(lines, factsOf(object)...)
			}
		}
	}
	return lines
}

// shapeOf writes a type without the names of parameters, which are no promise.
func shapeOf(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) (shapes []string) {
		for v := range tuple.Variables() {
			shapes = append(shapes, shapeOf(v.Type()))
		}
		return shapes
	}
	return fmt.Sprint("func", list(signature.Params()), map[bool]string{true: "..."}[signature.Variadic()], list(signature.Results()))
}

func factsOf(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	if constant, ok := object.(*types.Const); ok {
		return []string{name + " " + shapeOf(object.Type()) + " = " + constant.Val().String()}
	}
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + shapeOf(object.Type())}
	}
	var facts []string
	if types.Comparable(object.Type()) {
		facts = append(facts, name+" is comparable")
	}
	switch under := object.Type().Underlying().(type) {
	case *types.Struct:
		for field := range under.Fields() {
			if field.Exported() {
				facts = append(facts, name+"."+field.Name()+" "+shapeOf(field.Type()))
			}
		}
	case *types.Interface:
		facts = append(facts, fmt.Sprint(name, " has ", under.NumMethods(), " methods"))
		for method := range under.Methods() {
			facts = append(facts, name+"."+method.Name()+" "+shapeOf(method.Type()))
		}
	default:
		facts = append(facts, name+" "+shapeOf(under))
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if method.Obj().Exported() {
			facts = append(facts, name+"."+method.Obj().Name()+" "+shapeOf(method.Type()))
		}
	}
	return facts
}

// Each release adds a file to testdata/api, which is never edited afterwards.
func TestExportedNamesAreKept(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	t.Parallel()
	now := exportedAPI(t, checkout)
	if *freezeAPI != "" {
		// The revision is there to be raised, and a struct that is new since 1.0 may gain a list.
		promised := slices.DeleteFunc(slices.Clone(now), func(fact string) bool {
			return strings.HasPrefix(fact, "core.Revision ") || strings.HasSuffix(fact, " is comparable")
		})
		writeFile(t, filepath.Join("testdata", "api", *freezeAPI+".txt"), strings.Join(promised, "\n")+"\n")
	}
	releases, _ := filepath.Glob("testdata/api/*.txt")
	if len(releases) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, release := range releases {
		for fact := range strings.SplitSeq(strings.TrimSpace(readFile(t, release)), "\n") {
			if !slices.Contains(now, fact) {
				t.Errorf("%s no longer holds: %s", release, fact)
			}
		}
	}
}
