package rulefile

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core"
)

// schema is the subset of JSON Schema that the rules need. No rule is marked as required, since a layer holds only the
// keys that it changes.
type schema struct {
	Version     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Additional  *schema            `json:"additionalProperties,omitempty"`
	Not         *schema            `json:"not,omitempty"`
	MinLength   int                `json:"minLength,omitempty"`
	MaxLength   int                `json:"maxLength,omitempty"`
	Patterned   map[string]*schema `json:"patternProperties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	If          *schema            `json:"if,omitempty"`
	Else        *schema            `json:"else,omitempty"`
}

// Schema returns a JSON Schema for a rule file. Unless the file has a [custom] section, it allows only the engine's
// sections and those named in custom.
func Schema(custom ...string) []byte {
	root := shapes{}.schemaOf(key{typ: rulesType(), open: true})
	root.If = &schema{Required: []string{"custom"}}
	root.Else = &schema{Properties: map[string]*schema{}, Additional: &schema{Not: &schema{}}}
	for _, section := range slices.AppendSeq(custom, maps.Keys(root.Properties)) {
		root.Else.Properties[section] = &schema{}
	}
	root.Version, root.Description = "http://json-schema.org/draft-07/schema#", "Dungeon Escape rules"
	text, _ := json.MarshalIndent(root, "", " ") // plain data always marshals
	return append(text, '\n')
}

func (s shapes) schemaOf(k key) *schema {
	out := &schema{Description: k.tag.Get("doc")}
	inner := func() *schema {
		k.typ = k.typ.Elem()
		element := s.schemaOf(k)
		element.Description = ""
		return element
	}
	switch k.typ.Kind() {
	case reflect.Pointer:
		k.typ = k.typ.Elem()
		return s.schemaOf(k)
	case reflect.Struct:
		out.Type, out.Properties = "object", map[string]*schema{}
		for _, child := range s.keysOf(k.typ) {
			out.Properties[child.name] = s.schemaOf(child)
		}
		if !k.open {
			out.Additional = &schema{Not: &schema{}}
		} else {
			out.Patterned = map[string]*schema{"chance$": s.schemaOf(key{typ: reflect.TypeFor[core.Chance]()})}
		}
	case reflect.Map:
		out.Type, out.Additional = "object", inner()
	case reflect.Slice:
		item := inner()
		out.AnyOf = []*schema{{Type: "array", Items: item}}
		if item.Type == "string" {
			out.AnyOf = append(out.AnyOf, item)
		}
	case reflect.String:
		out.Type, out.Enum = "string", k.choices()
		if strings.HasSuffix(k.name, "symbol") {
			out.MinLength, out.MaxLength = 1, 1
		}
	case reflect.Bool:
		out.Type = "boolean"
	default:
		least, most := k.bounds()
		out.Type, out.Minimum, out.Maximum = "number", &least, &most
		if k.typ.Kind() == reflect.Int {
			out.Type = "integer"
		} else if k.typ == reflect.TypeFor[core.Chance]() {
			plain := &schema{Type: "number", Minimum: &least, Maximum: &most}
			return &schema{Description: out.Description, AnyOf: []*schema{plain, {Type: "string", Pattern: `^ *0*(100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) *% *$`}}}
		}
	}
	return out
}
