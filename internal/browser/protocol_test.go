package browser

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

var update = flag.Bool("update", false, "write web/src/protocol.ts afresh")

const protocolPath = "../../web/src/protocol.ts"

func TestThePagesTypesAreTheEngines(t *testing.T) {
	generated := protocol(t)
	if *update {
		if err := os.WriteFile(protocolPath, []byte(generated), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if gametest.Read(t, protocolPath) != generated {
		t.Error("web/src/protocol.ts is out of date; run go test ./internal/browser -run Types -update")
	}
}

// protocol is the TypeScript for every call's argument and result, as encoding/json writes them.
func protocol(t *testing.T) string {
	g, calls := generator{t: t, named: map[string]reflect.Type{}, declarations: map[string]string{}}, handlers()
	text := "// What the page and the engine say to each other. The Go types of the same names document each field.\n" +
		"// This file is generated: go test ./internal/browser -run Types -update\n\n" +
		"/** Each call's argument and result. */\nexport interface Calls {\n"
	for _, name := range slices.Sorted(maps.Keys(calls)) {
		text += fmt.Sprintf("  %s: [%s, %s];\n", name, g.typeOf(calls[name].argument), g.typeOf(calls[name].result))
	}
	text += "}\n"
	g.declare(reflect.TypeFor[Speech]()) // which any reply may carry
	for _, name := range slices.Sorted(maps.Keys(g.declarations)) {
		text += "\n" + g.declarations[name]
	}
	return text
}

type generator struct {
	t            *testing.T
	named        map[string]reflect.Type
	declarations map[string]string
}

// renamed has other names for the types whose own are taken, by JavaScript or by another package.
var renamed = map[string]string{"workshop.File": "ProjectFile", "workshop.Line": "ListLine", "workshop.Terms": "AssignmentTerms", "workshop.Verdict": "CheckVerdict", "workshop.Project": "ProjectPlace", "scene.Map": "GameMap"}

func (g generator) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return g.typeOf(t.Elem())
	case reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{g.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string" // in base64
		}
		return g.typeOf(t.Elem()) + "[]"
	case reflect.Struct:
		return g.declare(t)
	}
	return "number"
}

func (g generator) declare(t reflect.Type) string {
	name := t.Name()
	if other, ok := renamed[t.String()]; ok {
		name = other
	}
	switch known := g.named[name]; {
	case t.NumField() == 0:
		return "Record<string, never>"
	case name == "" || known != nil && known != t:
		g.t.Fatalf("%v needs a name of its own in TypeScript; add one to renamed", t)
	case known == nil:
		g.named[name] = t
		g.declarations[name] = fmt.Sprintf("export interface %s {\n%s}\n", name, g.fields(t))
	}
	return name
}

// fields lists a struct's fields, with those of the structs that it embeds. The page is a person's front end, so it has all
// the embedded parts of a scene but the facts, which are for programs.
func (g generator) fields(t reflect.Type) (text string) {
	for field := range t.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case !field.IsExported() || name == "-" || field.Type.String() == "*scene.Facts":
		case field.Anonymous && field.Type.Kind() == reflect.Pointer:
			text += g.fields(field.Type.Elem())
		case field.Anonymous:
			if field.Type.Name() != t.Name() {
				g.declare(field.Type) // which the page may use by itself
			}
			text += g.fields(field.Type)
		case name == "":
			g.t.Fatalf("%v.%s needs a json tag", t, field.Name)
		case option != "":
			text += fmt.Sprintf("  %s?: %s;\n", name, g.typeOf(field.Type))
		case field.Type.Kind() == reflect.Pointer:
			text += fmt.Sprintf("  %s: %s | null;\n", name, g.typeOf(field.Type))
		default:
			text += fmt.Sprintf("  %s: %s;\n", name, g.typeOf(field.Type))
		}
	}
	return text
}
