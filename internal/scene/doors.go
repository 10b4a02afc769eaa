package scene

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Door is a room whose monster is known. For a person, the boss is the last door even before he has a room.
type Door struct {
	// Position is nil for a boss who has no room yet.
	Position *[2]int  `json:"position,omitempty"`
	Floor    int      `json:"floor"`
	Rating   int      `json:"rating"`
	Traits   []string `json:"traits"`
	// Puzzle is the id of the one that the door sets. It is omitted if the door draws one at each try.
	Puzzle string `json:"puzzle,omitempty"`
	Odds
	// Terms, Hits and Blows are how the fight would start. They are omitted for the boss.
	Terms *core.Terms `json:"terms,omitempty"`
	Hits  int         `json:"hits,omitempty"`
	Blows int         `json:"blows,omitempty"`

	// Short is the least of its name that tells it from the other doors.
	Short   string `json:"short,omitempty"`
	Picture string `json:"picture,omitempty"`
	// Notes are its traits in brief, or for the boss the chance in each phase.
	Notes  []string `json:"notes,omitempty"`
	WeakTo []string `json:"weakTo,omitempty"`
	// Go is the line that walks there, if it is on this floor, and Why is the line that explains its chance.
	Go  string `json:"go,omitempty"`
	Why string `json:"why,omitempty"`

	forecast *core.DoorForecast
}

// Odds is how the fight behind a door would go, now or after some choice.
type Odds struct {
	Name string `json:"name"`
	// Hit is the chance that the first attack hits. It is omitted for the boss, whose odds vary by phase.
	Hit *rules.Chance `json:"odds,omitempty"`
	// Win is the chance of winning by attacks alone. It is omitted if the rules do not describe the fight.
	Win *rules.Chance `json:"win,omitempty"`
	// Partial is true if those leave out a script.
	Partial bool `json:"partial,omitempty"`

	// Chance is the one figure that a person is shown. After a choice, its tone is Good if it rises, Bad if it falls, and otherwise "".
	Chance Figure `json:"chance,omitzero"`
}

// fightsAhead has a forecast for each door, after some changes to the party's things. One that is not known has no fights.
func (b *builder) fightsAhead(changes []core.Charge) []core.DoorForecast {
	doors := b.view.Doors()
	ahead, known := make([]core.DoorForecast, len(doors)), b.view.Content().Rules().Combat != nil
	for i, door := range doors {
		ahead[i].Door = door
		if known && b.forecasts {
			ahead[i] = b.view.DoorForecast(door, changes...)
		}
	}
	if b.forPerson && known && len(doors) > 0 && doors[0].Rating < rules.BossRating {
		if boss := b.view.BossProspects(changes...); len(boss.Fights) > 0 {
			ahead = append(ahead, boss)
		}
	}
	return ahead
}

// bossChance is a program's chance of beating the boss. It is nil in a game that shows no doors, or no odds for its boss.
func (b *builder) bossChance(changes []core.Charge) *rules.Chance {
	if b.forPerson || !b.forecasts || len(b.doors) == 0 || b.view.Content().Rules().Combat == nil {
		return nil
	}
	return b.oddsOf(new(b.view.BossProspects(changes...))).Win
}

func (b *builder) oddsOf(d *core.DoorForecast) Odds {
	odds := Odds{Name: textfile.Line(lang.Shown(d.Name)), Partial: prose.IsPartial(d.Fights)}
	if len(d.Fights) == 0 {
		return odds
	}
	odds.Win = new(d.Win())
	if d.Rating < rules.BossRating {
		odds.Hit = &d.Fights[0].Odds
	}
	if b.forPerson {
		odds.Chance = figureOf(d.MeanWin(), prose.Winning(*d))
	}
	return odds
}

// oddsAfter is how some changes to the party's things would leave each door. It is nil if there are none, or no odds are known.
func (b *builder) oddsAfter(changes []core.Charge) (after []Odds) {
	if changes == nil || !b.forecasts || b.view.Content().Rules().Combat == nil || b.forPerson && !b.knowsAChance() {
		return nil
	}
	for i, d := range b.fightsAhead(changes) {
		odds := b.oddsOf(&d)
		switch now := &b.doors[i]; {
		case odds.Chance.Text == now.Chance.Text:
			odds.Chance.Tone = ""
		case d.MeanWin() > now.forecast.MeanWin():
			odds.Chance.Tone = Good
		default:
			odds.Chance.Tone = Bad
		}
		after = append(after, odds)
	}
	return after
}

func (b *builder) knowsAChance() bool {
	return slices.ContainsFunc(b.doors, func(d Door) bool { return d.Win != nil })
}

func (b *builder) doorsOf(ahead []core.DoorForecast) []Door {
	v, doors := b.view, slices.Grow([]Door(nil), len(ahead))
	for i := range ahead {
		d := &ahead[i]
		door := Door{Rating: d.Rating, Puzzle: d.Puzzle, Traits: []string{}, Odds: b.oddsOf(d), forecast: d}
		if d.Cell != rules.NoCell {
			at := v.Shape().Position(d.Cell)
			door.Position, door.Floor = &[2]int{at.Row, at.Column}, at.Floor
		}
		switch {
		case b.forPerson:
			b.wordDoor(&door, ahead)
		case d.Rating == rules.BossRating || v.Content().Rules().Combat == nil:
		case b.forecasts:
			door.startsAs(&d.Fights[0].Forecast)
			if v.Foe() != nil {
				door.Hit = new(v.Forecast(d.Monster).Odds) // the protocol counts the effects of a fight that is going on
			}
		default:
			door.startsAs(new(v.Forecast(d.Monster)))
		}
		doors = append(doors, door)
	}
	return doors
}

func (d *Door) startsAs(f *core.Forecast) {
	d.Traits, d.Hit, d.Terms, d.Hits, d.Blows = append(d.Traits, f.Traits...), &f.Odds, &f.Terms, f.Hits, f.Blows
}

func (b *builder) wordDoor(door *Door, ahead []core.DoorForecast) {
	door.Picture, door.WeakTo = b.monsterPicture(door.forecast.Monster), problem.Names(b.weaknesses(door), lang.Text)
	door.Short, door.Why = prose.ShortName(door.forecast.Monster, ahead), "/why "+textfile.Line(door.forecast.Name)
	if at := door.Position; at != nil && door.Floor == b.view.Shape().Position(b.view.At()).Floor {
		door.Go = goTo(at[0], at[1])
	}
	if fights := door.forecast.Fights; len(fights) == 1 {
		door.Notes = problem.Names(fights[0].Traits, b.words.BriefTrait)
		if door.Puzzle != "" {
			door.Notes = append(door.Notes, b.words.Text(core.Message{Key: "door_puzzle", Name: b.words.NameOf("puzzles", door.Puzzle)}))
		}
	} else if fights != nil {
		phases := problem.Names(fights, func(p core.Prospect) string {
			return b.words.NameOf("boss_phases", p.Phase) + " " + prose.WholePercent(p.Win)
		})
		door.Notes = []string{b.words.Text(core.Message{Key: "door_average", Text: strings.Join(phases, ", ")})}
	}
}

func goTo(row, column int) string { return fmt.Sprintf("go %d %d", row, column) }

// chanceOf is a door's chance, and says so if it is the average of several phases.
func (b *builder) chanceOf(d Door) string {
	if len(d.forecast.Fights) > 1 {
		return b.words.Text(core.Message{Key: "door_phases", Text: d.Chance.Text})
	}
	return d.Chance.Text
}

// Prospects is one line with the chance at every door. It is nil if no chance is known.
func (s *Sight) Prospects() []prose.Line {
	b := s.builder
	var chances []string
	for _, d := range b.doors {
		if d.Win != nil {
			chances = append(chances, prose.DoorName(d.forecast.Door)+" "+b.chanceOf(d))
		}
	}
	if chances == nil {
		return nil
	}
	return []prose.Line{b.words.ListLine("doors", chances)}
}

// Describe is a door on one line: what is behind it, where it is, how plain attacks would fare, and what it is weak to.
func (s *Sight) Describe(d Door) string {
	b, name := s.builder, prose.DoorName(d.forecast.Door)
	chance := b.words.Text(core.Message{Key: "door_chance", Text: b.chanceOf(d)})
	if len(d.forecast.Fights) > 1 {
		chance += "; " + d.Notes[0]
	}
	if d.Position == nil {
		return b.words.Text(core.Message{Key: "door_last", Name: name, Text: chance})
	}
	line := b.words.Text(core.Message{Key: "door_place", Name: name, Count: d.Position[0], Total: d.Position[1]})
	if b.view.Shape().Floors > 1 {
		line = b.words.Text(core.Message{Key: "door_floor", Text: line, Count: d.Floor + 1})
	}
	var notes []string
	if d.Win != nil && b.view.Count(rules.GroupWeapons) > 0 {
		notes = append(notes, chance)
	}
	if len(d.forecast.Fights) == 1 {
		notes = append(notes, d.Notes...)
	}
	// A party that has yet to arm is shown the monsters alone, which keeps the first shop on one screen.
	if len(d.forecast.Fights) == 1 && d.Puzzle != "" && b.view.Count(rules.GroupWeapons) == 0 {
		notes = notes[:len(notes)-1]
	}
	return strings.TrimSuffix(line+": "+strings.Join(notes, "; "), ": ")
}

// weaknesses lists the tags of the weapons that tell against a door's monster.
func (b *builder) weaknesses(d *Door) (tags []string) {
	if d.Win != nil {
		tags = slices.DeleteFunc(problem.Names(d.forecast.Fights[0].Traits, b.words.TellingTag), func(tag string) bool { return tag == "" })
	}
	// An effect in force may add power for a tag, against a rating as high as the boss's alone.
	for _, e := range b.view.Effects() {
		a := b.view.Content().Rules().Behaviours["effects."+e.ID].Modify["w"]
		if tag, byTag := strings.CutPrefix(a.Per, "tags."); byTag && d.Rating == rules.BossRating && a.When == "rating" && a.AtLeast != nil && *a.AtLeast == rules.BossRating {
			tags = append(tags, tag)
		}
	}
	return tags
}

// oddsNote says why weapons seem to do little, or else how the boss's chance is reckoned. It may be "".
func (b *builder) oddsNote() string {
	boss, armor := b.doors[len(b.doors)-1], b.view.Content().Kind(rules.Armor)
	switch {
	case armor.Enabled && b.view.Held(armor) == 0 && b.view.ForSale(armor):
		return b.words.Word("odds_unarmored")
	case len(boss.forecast.Fights) > 1:
		return b.words.Text(core.Message{Key: "odds_phases_averaged", Name: boss.Short, Count: len(boss.forecast.Fights)})
	}
	return ""
}

// consequence says how the chances at the doors would move. It is "" if after is nil.
func (b *builder) consequence(after []Odds) string {
	var moves []string
	for i, odds := range after {
		if odds.Chance.Tone != "" {
			moves = append(moves, b.words.FromTo(b.doors[i].Short, b.doors[i].Chance.Text, odds.Chance.Text))
		}
	}
	switch {
	case after == nil:
		return ""
	case moves == nil:
		return b.words.Word("odds_unmoved")
	}
	return b.words.Text(core.Message{Key: "odds_would_move", Text: strings.Join(moves, ", ")})
}
