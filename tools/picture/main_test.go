package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheReadmesPictureIsOfTodaysGame(t *testing.T) {
	kept, _ := os.ReadFile("../../docs/play.svg")
	drawn, err := picture()
	if err != nil || drawn != strings.ReplaceAll(string(kept), "\r\n", "\n") {
		t.Errorf("%v; run go run ./tools/picture docs/play.svg", err)
	}
	if !strings.Contains(drawn, ">Brace:<") {
		t.Error("the picture shows no fight")
	}
}
