package rules

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"unicode/utf8"
)

// boxedValue is the JSON of what JSON has no plain form for: ordered tables
// with any keys, text that is not UTF-8, and numbers that are not finite.
type boxedValue struct {
	List   []Value    `json:"list,omitempty"`
	Fields [][2]Value `json:"fields,omitempty"`
	Bytes  []byte     `json:"bytes,omitempty"`
	Number string     `json:"number,omitempty"`
}

// MarshalJSON writes a value so that UnmarshalJSON gives it back exactly.
func (v Value) MarshalJSON() ([]byte, error) {
	boxed := boxedValue{List: v.List}
	switch v.Kind {
	case NilValue:
		return []byte("null"), nil
	case BoolValue:
		return json.Marshal(v.Bool)
	case NumberValue:
		if !math.IsInf(v.Number, 0) && !math.IsNaN(v.Number) {
			return json.Marshal(v.Number)
		}
		boxed.Number = strconv.FormatFloat(v.Number, 'g', -1, 64)
	case TextValue:
		if utf8.ValidString(v.Text) {
			return json.Marshal(v.Text)
		}
		boxed.Bytes = []byte(v.Text)
	}
	for _, f := range v.Fields {
		boxed.Fields = append(boxed.Fields, [2]Value{f.Key, f.Value})
	}
	return json.Marshal(boxed)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	switch data[0] {
	case 'n':
		return nil
	case 't', 'f':
		v.Kind = BoolValue
		return json.Unmarshal(data, &v.Bool)
	case '"':
		v.Kind = TextValue
		return json.Unmarshal(data, &v.Text)
	case '{':
		return v.unbox(data)
	}
	v.Kind = NumberValue
	return json.Unmarshal(data, &v.Number)
}

func (v *Value) unbox(data []byte) (err error) {
	var boxed boxedValue
	err = json.Unmarshal(data, &boxed)
	switch {
	case err != nil:
	case boxed.Bytes != nil:
		v.Kind, v.Text = TextValue, string(boxed.Bytes)
	case boxed.Number != "":
		v.Kind = NumberValue
		v.Number, err = strconv.ParseFloat(boxed.Number, 64)
	default:
		v.Kind, v.List = TableValue, boxed.List
		for _, pair := range boxed.Fields {
			if key := pair[0]; key.Kind == NilValue || key.Kind == TableValue || math.IsNaN(key.Number) {
				return errors.New("a table has a key that cannot be one")
			}
			v.Fields = append(v.Fields, Field{Key: pair[0], Value: pair[1]})
		}
	}
	return err
}
