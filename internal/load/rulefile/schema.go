package rulefile

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// schema is a JSON Schema. No rule is marked as required, since a layer holds only the keys that it changes.
type schema map[string]any

// Schema returns a JSON Schema for a rule file. Unless the file has a [custom] section, it allows only the engine's
// sections and those named in custom.
func Schema(custom ...string) []byte {
	root, allowed, targets := schemaOf(key{typ: rulesType(), open: true}), schema{}, schema{}
	for _, section := range append(namesOf(sections()), custom...) {
		allowed[section] = true
	}
	for _, target := range rules.Targets() {
		targets[target.Name] = definition("adjustment")
	}
	root["$schema"], root["description"] = "http://json-schema.org/draft-07/schema#", "Dungeon Escape rules"
	root["if"], root["else"] = schema{"required": []string{"custom"}}, schema{"properties": allowed, "additionalProperties": false}
	root["definitions"] = schema{
		"adjustment": schemaOf(key{typ: reflect.TypeFor[rules.Adjustment]()}),
		modifyKey:    schema{"description": "Numbers that change while this entry is in force.", "properties": targets},
		offerKey:     schema{"description": "What this entry's options show on a menu, by their ids.", "additionalProperties": schemaOf(key{typ: reflect.TypeFor[rules.Offering]()})},
	}
	text, _ := json.MarshalIndent(root, "", " ") // plain data always marshals
	return append(text, '\n')
}

func definition(name string) schema { return schema{"$ref": "#/definitions/" + name} }

// schemaOf describes a key, with its documentation.
func schemaOf(k key) schema {
	out := typeOf(k, k.typ)
	if doc := k.tag.Get("doc"); doc != "" {
		out["description"] = doc
	}
	return out
}

// typeOf describes the values of t, which is the type of a key or of its elements.
func typeOf(k key, t reflect.Type) schema {
	k.typ = t
	least, most := k.bounds()
	switch kind := t.Kind(); {
	case k.isFigure():
		return schema{"type": []string{"number", "string"}}
	case t == reflect.TypeFor[rules.Chance]():
		return schema{"type": []string{"number", "string"}, "minimum": least, "maximum": most, "pattern": `^ *0*(100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) *% *$`}
	case kind == reflect.Pointer:
		return typeOf(k, t.Elem())
	case kind == reflect.Struct:
		return tableOf(k)
	case kind == reflect.Map:
		return schema{"type": "object", "additionalProperties": typeOf(k, t.Elem())}
	case kind == reflect.Slice:
		item := typeOf(k, t.Elem())
		forms := []schema{{"type": "array", "items": item}}
		if t.Elem().Kind() == reflect.String {
			forms = append(forms, item)
		}
		edits := schema{addKey: schema{"anyOf": forms}, removeKey: schema{"anyOf": forms}}
		return schema{"anyOf": append(slices.Clip(forms), schema{"type": "object", "properties": edits, "additionalProperties": false})}
	case k.choices() != nil:
		return schema{"type": "string", "enum": k.choices()}
	case kind == reflect.String && strings.HasSuffix(k.name, "symbol"):
		return schema{"type": "string", "minLength": 1, "maxLength": 1}
	case kind == reflect.String:
		return schema{"type": "string"}
	case kind == reflect.Bool:
		return schema{"type": "boolean"}
	case kind == reflect.Int:
		return schema{"type": "integer", "minimum": least, "maximum": most}
	}
	return schema{"type": "number", "minimum": least, "maximum": most}
}

func tableOf(k key) schema {
	properties := schema{}
	for _, child := range keysOf(k.typ) {
		properties[child.name] = schemaOf(child)
	}
	if !k.open {
		return schema{"type": "object", "properties": properties, "additionalProperties": false}
	}
	if k.typ != rulesType() {
		properties[modifyKey], properties[offerKey] = definition(modifyKey), definition(offerKey)
	}
	return schema{"type": "object", "properties": properties, "patternProperties": schema{"chance$": schemaOf(key{typ: reflect.TypeFor[rules.Chance]()})}}
}
