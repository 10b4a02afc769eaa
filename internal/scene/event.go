package scene

import (
	"math"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Event is something that happened, as programs see it.
type Event struct {
	Type string `json:"type"`
	Kind string `json:"kind"`
	ID   string `json:"id,omitempty"`
	Text string `json:"text"`
	Data Data   `json:"data,omitempty"`
}

// EventOf describes an event for a program.
func EventOf(v core.View, e core.Event) Event {
	out := Event{Type: "event", Kind: e.Kind, ID: e.ID, Data: dataOf(e.Data)}
	if e.Kind != core.EventPause {
		out.Text = prose.For(v).Text(e.Message)
	}
	return out
}

// Data is what a script gives to programs beside its words. The script chooses its shape, so it can be any JSON value.
type Data any

// dataOf converts a script's value. A table with keys becomes an object, and any other table a list.
// A number that is not finite becomes null.
func dataOf(v *rules.Value) Data {
	switch {
	case v == nil || math.IsInf(v.Number, 0) || math.IsNaN(v.Number):
		return nil
	case v.Kind == rules.BoolValue:
		return v.Bool
	case v.Kind == rules.NumberValue:
		return v.Number
	case v.Kind == rules.TextValue:
		return textfile.Clean(v.Text)
	}
	list := make([]Data, len(v.List))
	for i := range list {
		list[i] = dataOf(&v.List[i])
	}
	if len(v.Fields) == 0 {
		return list
	}
	fields := map[string]Data{}
	for i, item := range list {
		fields[strconv.Itoa(i+1)] = item
	}
	for _, field := range v.Fields {
		fields[textfile.Line(field.Key.String())] = dataOf(&field.Value)
	}
	return fields
}
