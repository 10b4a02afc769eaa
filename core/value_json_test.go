package core_test

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"dungeonescape/core/rules"
)

func TestAValueSurvivesJSONExactly(t *testing.T) {
	text := func(s string) rules.Value { return rules.Value{Kind: rules.TextValue, Text: s} }
	number := func(n float64) rules.Value { return rules.Value{Kind: rules.NumberValue, Number: n} }
	want := rules.Value{
		Kind:   rules.TableValue,
		List:   []rules.Value{{}, {Kind: rules.BoolValue, Bool: true}, text(""), text("\xff<é"), number(0.1), number(math.Inf(-1)), {Kind: rules.TableValue}},
		Fields: []rules.Field{{Key: text("z"), Value: number(1)}, {Key: number(2.5), Value: text("a")}},
	}
	written, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got rules.Value
	if err := json.Unmarshal(written, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s came back as %+v, with the error %v", written, got, err)
	}
	if json.Unmarshal([]byte(`{"fields":[[null,1]]}`), &got) == nil {
		t.Error("a table with nil for a key was taken")
	}
}
