package env

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// request is one line from the program. Each op uses only some of its fields.
type request struct {
	// ID is given back in the reply, so that a program can tell it from the late reply to a request that it gave up on.
	ID     *uint64 `json:"id"`
	Op     string  `json:"op"`
	Game   int     `json:"game"`
	Seed   *uint64 `json:"seed"`
	Answer *string `json:"answer"`
	Games  *int    `json:"games"`
	// Forecasts is whether the prompts of a new game or a copy have the chances of winning whole fights.
	Forecasts *bool `json:"forecasts"`
}

// IsRequest reports whether a line from a program in a tournament is meant as a request, and not as an answer.
func IsRequest(line string) bool {
	return strings.HasPrefix(strings.TrimSpace(line), "{") && strings.Contains(line, `"op"`)
}

func readRequest(line string) (r request, err error) {
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&r)
	wrongType, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil && strings.TrimSpace(line[decoder.InputOffset():]) == "":
		return r, nil
	case wrongType != nil && wrongType.Field != "":
		wanted := map[reflect.Kind]string{reflect.String: "a string, in quotes", reflect.Bool: "true or false"}[wrongType.Type.Kind()]
		return r, fmt.Errorf("%q must be %s", wrongType.Field, cmp.Or(wanted, "a whole number, 0 or more"))
	case err != nil && strings.HasPrefix(err.Error(), "json: unknown field"):
		return r, fmt.Errorf("%.80s; the fields are op, id, game, seed, answer, games and forecasts", strings.TrimPrefix(err.Error(), "json: "))
	}
	return r, fmt.Errorf(`%.40q is not a request; send one JSON object on each line, such as {"op":"reset","seed":7}`, line)
}
