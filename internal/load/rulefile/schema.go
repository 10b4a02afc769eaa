package rulefile

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// schema is the subset of JSON Schema that the rules need. No rule is marked as required, since a layer holds only the
// keys that it changes.
type schema struct {
	Version     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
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
	root.Definitions = shapes{}.behaviourSchemas()
	root.If = &schema{Required: []string{"custom"}}
	root.Else = &schema{Properties: map[string]*schema{}, Additional: &schema{Not: &schema{}}}
	for _, section := range slices.AppendSeq(custom, maps.Keys(root.Properties)) {
		root.Else.Properties[section] = &schema{}
	}
	root.Version, root.Description = "http://json-schema.org/draft-07/schema#", "Dungeon Escape rules"
	text, _ := json.MarshalIndent(root, "", " ") // plain data always marshals
	return append(text, '\n')
}

// behaviourSchemas describes an entry's modify and offer tables.
func (s shapes) behaviourSchemas() map[string]*schema {
	adjustment := &schema{Ref: "#/definitions/adjustment"}
	modify := &schema{Description: "Numbers that change while this entry is in force.", Properties: map[string]*schema{}}
	for _, target := range rules.Targets() {
		modify.Properties[target.Name] = adjustment
	}
	return map[string]*schema{
		"adjustment": s.schemaOf(key{typ: reflect.TypeFor[rules.Adjustment]()}),
		modifyKey:    modify,
		offerKey:     {Description: "What this entry's options show on a menu, by their ids.", Additional: s.schemaOf(key{typ: reflect.TypeFor[rules.Offering]()})},
	}
}

func (s shapes) schemaOf(k key) *schema {
	out := &schema{Description: k.tag.Get("doc")}
	inner := func() *schema {
		k.typ = k.typ.Elem()
		element := s.schemaOf(k)
		element.Description = ""
		return element
	}
	if k.isFigure() {
		out.AnyOf = []*schema{{Type: "number"}, {Type: "string"}}
		return out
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
			if k.typ != rulesType() {
				out.Properties[modifyKey] = &schema{Ref: "#/definitions/" + modifyKey}
				out.Properties[offerKey] = &schema{Ref: "#/definitions/" + offerKey}
			}
			out.Patterned = map[string]*schema{"chance$": s.schemaOf(key{typ: reflect.TypeFor[rules.Chance]()})}
		}
	case reflect.Map:
		out.Type, out.Additional = "object", inner()
	case reflect.Slice:
		item := inner()
		out.AnyOf = []*schema{{Type: "array", Items: item}}
		if item.Type == "string" {
			out.AnyOf = append(out.AnyOf, item)
		}
		items := &schema{AnyOf: slices.Clone(out.AnyOf)}
		out.AnyOf = append(out.AnyOf, &schema{Type: "object", Properties: map[string]*schema{addKey: items, removeKey: items}, Additional: &schema{Not: &schema{}}})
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
		} else if k.typ == reflect.TypeFor[rules.Chance]() {
			plain := &schema{Type: "number", Minimum: &least, Maximum: &most}
			return &schema{Description: out.Description, AnyOf: []*schema{plain, {Type: "string", Pattern: `^ *0*(100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) *% *$`}}}
		}
	}
	return out
}
