package prose

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

// Question words a prompt. In a fight of rounds it says how the fight stands, and at a door it says which monster is behind it.
func (w Writer) Question(p *core.Prompt) string {
	if foe := w.view.Foe(); p.ID == core.PromptFight && foe != nil && foe.Rounds {
		outlook := w.Text(core.Message{Key: "fight_outlook", Text: WholePercent(w.view.FightProspect().Win)})
		return strings.Join(slices.Concat([]string{w.Standing(foe) + " " + outlook}, w.Traits(foe), ScriptLines(foe), w.Threat(foe)), "\n")
	} else if p.ID == core.PromptFight && foe != nil {
		return strings.Join(append(ScriptLines(foe), w.Text(p.Text)), "\n")
	}
	if i := w.DoorAt(w.view.At()); p.ID == core.PromptAction && i >= 0 {
		return w.Text(core.Message{Key: "door_here", Name: DoorName(w.view.Doors()[i])}) + " " + w.Text(p.Text)
	}
	return w.Text(p.Text)
}

// ScriptLines are the lines that scripts have added to a fight's panel.
func ScriptLines(foe *core.Foe) (lines []string) {
	for _, line := range foe.Lines {
		shown := ScriptLine(line)
		lines = append(lines, shown.Label+": "+shown.Text)
	}
	return lines
}

// Standing is a foe's name, and the hits and blows that are left.
func (w Writer) Standing(foe *core.Foe) string {
	return w.Text(core.Message{Key: "fight_standing", Name: w.FoeName(*foe), Text: strconv.Itoa(foe.Rating), Count: foe.Hits, Total: foe.Blows})
}

// FoeName is a foe's name, with its phase if it is in one.
func (w Writer) FoeName(foe core.Foe) string {
	if foe.Phase != "" {
		return w.PhaseName(foe)
	}
	return lang.Shown(foe.Name)
}

// Traits has a line for each of a foe's traits.
func (w Writer) Traits(foe *core.Foe) (lines []string) {
	w.rating = foe.Rating
	for _, id := range foe.Traits {
		lines = append(lines, w.Entry("traits", id))
	}
	return lines
}

// Threat is the announced move, and a warning if it would kill.
func (w Writer) Threat(foe *core.Foe) []string {
	if foe.Intent.ID == "" {
		return nil
	}
	victim := w.Word("target_everyone")
	for _, m := range w.view.Party() {
		if m.ID == foe.Intent.Target {
			victim = m.Name
		}
	}
	lines := []string{w.Text(core.Message{Key: "fight_intent", Name: foe.Name, Text: w.move(foe.Intent, victim)})}
	if warning := w.Deadly(foe.Intent, 100); warning != "" {
		lines = append(lines, warning)
	}
	return lines
}

// Deadly names those who would die of that percentage of a move. It is "" if nobody would.
func (w Writer) Deadly(move core.Intent, percent int) string {
	move.Fullness = move.Fullness * percent / 100
	var doomed []string
	for _, m := range w.view.Party() {
		if move.Kills(m) {
			doomed = append(doomed, m.Name)
		}
	}
	if doomed == nil {
		return ""
	}
	return w.Text(core.Message{Key: "fight_deadly", Text: strings.Join(doomed, ", ")})
}

// move is what a monster does, and what comes of it.
func (w Writer) move(i core.Intent, victim string) string {
	var results []string
	add := func(applies bool, m core.Message) {
		if applies {
			results = append(results, w.Text(m))
		}
	}
	add(i.Fullness > 0, core.Message{Key: "intent_harm", Name: victim, Count: i.Fullness})
	add(i.Takes != "" && i.Amount > 0, core.Message{Key: "intent_takes", Text: w.amountOf(i.Takes, i.Amount)})
	add(i.Anger > 0 && w.rules().Sorcerer != nil, core.Message{Key: "intent_anger", Count: i.Anger})
	add(i.Heals > 0, core.Message{Key: "intent_heals", Count: i.Heals})
	add(i.Effect != "", core.Message{Key: "intent_effect", Name: w.NameOf("effects", i.Effect)})
	add(i.Blows > 1, core.Message{Key: "intent_blows", Count: i.Blows})
	add(i.Flees, core.Message{Key: "intent_flees"})
	if results == nil {
		return lang.Shown(i.Text)
	}
	return lang.Shown(i.Text) + ": " + strings.Join(results, ", ")
}

// amountOf words a count of a thing, of a group, or of another kind of cost, such as anger.
func (w Writer) amountOf(id string, n int) string {
	switch kind := w.view.Content().Kind(id); {
	case id == rules.Gold || id == rules.Ingredients && w.rules().Ingredients != nil:
		return w.Text(core.Message{Key: "amount_plain", Item: id, Count: n})
	case kind != nil && n == 1:
		return w.Text(core.Message{Key: "amount_one", Item: id})
	case kind != nil:
		return w.Text(core.Message{Key: "label_several", Item: id, Count: n})
	case slices.Contains(rules.Groups(), id):
		return w.Text(core.Message{Key: "amount_of_group", Count: n, Text: strings.ToLower(w.Word("label_" + id))})
	}
	return w.Text(core.Message{Key: "cost_" + id, Count: n})
}
