package prose

import (
	"cmp"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Ending says why a game ended.
func (w Writer) Ending(e *core.Ending) string {
	if e.Text != "" {
		return textfile.Clean(lang.Shown(e.Text))
	}
	key := "ending_" + e.Cause
	if w.rules().Messages[key] == nil {
		return textfile.Line(e.Cause)
	}
	return w.Text(core.Message{Key: key, Name: e.Stats.Leader})
}

// Statistics lists a finished game's figures, leaving out those of mechanics that the game lacks.
func (w Writer) Statistics(e *core.Ending, seed uint64) []Line {
	s, inForce := e.Stats, w.rules()
	var lines []Line
	add := func(applies bool, key, text string) {
		if applies {
			lines = append(lines, lineOf(w.Word("stat_"+key), text))
		}
	}
	_, rooms := w.view.Rooms()
	// The first edition's results keep the lines that release 1.0 printed, and no more.
	built := inForce.Adventure.Edition > 1 || inForce.Adventure.Tutorial
	outcome := w.Word("outcome_" + string(e.Outcome))
	// The original game gives the id of its cause. A script's cause has no words but the ending's own.
	original := !built && rooms > 0 && w.because(e) != ""
	add(original, "outcome", outcome+" ("+lang.Shown(e.Cause)+")")
	add(!original, "outcome", w.Text(core.Message{Key: "outcome_sentence", Name: outcome, Text: w.because(e), Count: s.RoomsCleared, Total: rooms}))
	add(built && e.By+e.Blow.Key != "", "undone", w.undoing(e))
	add(true, "leader", s.Leader)
	add(inForce.Party.Size > 1, "survivors", w.listed(problem.Names(w.view.Party(), w.survivor)))
	add(rooms > 0, "rooms", strconv.Itoa(s.RoomsCleared))
	add(inForce.Merchant != nil || s.Gold > 0, "gold", strconv.Itoa(s.Gold))
	add(len(inForce.Treasures) > 0, "treasures", cmp.Or(strings.Join(w.holdings(rules.GroupTreasures), ", "), "0"))
	add(built && w.holdings(rules.GroupWeapons) != nil, "weapons", w.listed(w.holdings(rules.GroupWeapons)))
	add(built && w.holdings(rules.GroupRelics) != nil, "relics", w.listed(w.holdings(rules.GroupRelics)))
	add(inForce.Investigate != nil, "explored", strconv.Itoa(s.SpacesExplored))
	add(inForce.Combat != nil, "monsters", strconv.Itoa(s.MonstersDefeated))
	for _, record := range s.Records {
		lines = append(lines, ScriptLine(record))
	}
	add(true, "turns", strconv.Itoa(s.Turns))
	add(true, "score", strconv.Itoa(s.Score))
	add(built, "points", w.ScoreSum())
	add(true, "seed", strconv.FormatUint(seed, 10))
	return lines
}

// because gives one of the engine's own causes of an ending in words, and "" for a script's.
func (w Writer) because(e *core.Ending) string {
	if w.rules().Messages["because_"+e.Cause] == nil {
		return ""
	}
	return w.Word("because_" + e.Cause)
}

// ScoreSum says how the score adds up.
func (w Writer) ScoreSum() string {
	var parts []string
	for _, part := range w.view.ScoreParts() {
		if part.Points != 0 {
			parts = append(parts, signed(float64(part.Points))+" "+w.Text(core.Message{Key: "points_" + part.For, Count: part.Count}))
		}
	}
	return strings.TrimPrefix(w.listed(parts), "+")
}

// undoing names the monster that ended the game, or else says how the last member to die was lost.
func (w Writer) undoing(e *core.Ending) string {
	if e.By != "" {
		return lang.Shown(e.By)
	}
	how, _, _ := strings.Cut(strings.TrimPrefix(w.Text(e.Blow), e.Blow.Name), ". ")
	if strings.HasPrefix(how, " ") {
		return e.Blow.Name + how
	}
	return how
}

// survivor is a member's name, with any calling.
func (w Writer) survivor(m core.Member) string {
	if m.Calling == "" {
		return m.Name
	}
	return m.Name + " (" + w.NameOf("callings", m.Calling) + ")"
}
