package content_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

var (
	balanceGames  = flag.Int("balance", 0, "measure every target of the default game over this many games, and hold it to the exact bounds")
	balanceSeed   = flag.Uint64("balance-seed", 0, "the seed of the first game that the balance tests play")
	balanceKits   = flag.String("balance-kits", "club spear rapier rapier axe,club spear rapier axe axe,spear rapier rapier rapier axe,rapier rapier rapier axe axe,rapier rapier rapier rapier rapier,club spear rapier axe sword", "fixed sets of weapons to open with, with commas between")
	balanceExtras = flag.String("balance-extras", "net salve oil,net bomb", "lists of what to buy after each set of weapons, with commas between")
	balancePairs  = flag.String("balance-pairs", "garden_rake mattress,complaints_book wax_sorcerer,lean_look saints_rib,red_rag kettle_of_wrath,tightrope rat", "pairs of relics to measure, with commas between")
	balanceSets   = flag.String("balance-set", "", "settings to try, with spaces between")
)

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func median(values []int) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	return float64(slices.Sorted(slices.Values(values))[len(values)/2])
}

// leastGap is less than one game in any sample, so a difference that reaches it is more than none.
const leastGap = 0.0001

// usualGames are careful's games under the default rules. Several tests compare others with them, so they are played once.
var usualGames = &series{}

func TestBalanceOfCarefulPlay(t *testing.T) {
	skipIfShort(t)
	s := trial{games: sampleSize()}.run(t)
	usualGames.won = s.won
	lost := s.games - s.wins
	target{"careful wins, %", 55, 80, 7}.check(t, percent(s.wins, s.games))
	target{"fight prompts with attack at 95% or more, %", 0, 24.9, 0}.check(t, percent(s.sureAttacks, s.fightPrompts))
	if len(s.offeredFree) == 0 {
		t.Error("no fight option was ever offered free")
	}
	for _, id := range slices.Sorted(maps.Keys(s.offeredFree)) {
		target{id + " taken when free, %", 0, 60, 15}.check(t, percent(s.takenFree[id], s.offeredFree[id]))
	}
	rules := gametest.Load(t, load.Request{}).Content.Rules()
	for _, id := range slices.Sorted(maps.Keys(rules.Weapons)) {
		target{id + " bought, % of games", 10, 100, 6}.check(t, percent(s.bought[id], s.games))
	}
	target{"losses before four rooms, %", 35, 100, 15}.check(t, percent(s.lostEarly, lost))
	for _, cause := range []string{core.CauseAlone, core.CauseLeaderDied, core.CauseAnger} {
		target{"losses by " + cause + ", %", 10, 100, 7}.check(t, percent(s.losses[cause], lost))
	}
	target{"winners' median gold", 0, 79, 15}.check(t, median(s.gold))
	target{"winners' median anger", 51, 100, 3}.check(t, median(s.anger))
	// A key must save at least one member in 100 doors, so that chance alone does not pass for safety.
	keyless, keyed := percent(s.keyless.lost, s.keyless.tried), percent(s.keyed.lost, s.keyed.tried)
	t.Logf("members lost at 100 doors: %.1f with a key, and %.1f without", keyed, keyless)
	target{"members saved by keys at 100 doors", 1, 100, 0}.check(t, keyless-keyed)
	target{"median rounds of a fight", 2, 4, 0}.check(t, median(s.rounds))
	target{"median answers of a won game", 0, 219, 0}.check(t, median(s.answers))
	builds := slices.SortedFunc(maps.Keys(s.builds), func(a, b string) int { return cmp.Or(s.builds[b]-s.builds[a], strings.Compare(a, b)) })
	target{"wins with the commonest weapons, " + builds[0] + "%", 0, 25, 6}.check(t, percent(s.builds[builds[0]], s.wins))

	lostToHim := 0
	for _, n := range s.lostIn {
		lostToHim += n
	}
	gametest.Equal(t, "phases", len(rules.Boss.Phases), 6)
	for _, id := range rules.Boss.Phases {
		target{id + " dealt, % of games", 33.4, 100, 0}.check(t, percent(s.dealt[id], s.games))
		target{id + ", % of the losses to the Sorcerer", 10, 100, 8}.check(t, percent(s.lostIn[id], lostToHim))
	}

	attacking := trial{instead: func() func(*core.Prompt) string {
		return func(p *core.Prompt) string { return map[string]string{core.PromptFight: "attack"}[p.ID] }
	}}
	target{"points lost by only attacking", 15, 100, 6}.checkLead(t, usualGames, &series{trial: attacking})
	if exact() {
		wantEverythingUsed(t, s)
	}
}

// The bot here attacks first behind every door, since it would otherwise never try the worst odds. A tenth of the
// scale with few attacks in it is allowed three standard errors, if that is more than 3 points.
func TestBalanceOfDoorOdds(t *testing.T) {
	skipIfShort(t)
	s := trial{games: sampleSize(), watchesDoors: true, instead: func() func(*core.Prompt) string {
		return func(p *core.Prompt) string {
			if p.ID == core.PromptFight && p.View().Foe().Round == 1 {
				return "attack"
			}
			return ""
		}
	}}.run(t)
	for tenth, a := range s.firstAttacks {
		if a.made == 0 {
			t.Logf("no door showed odds from %d%%", 10*tenth)
			continue
		}
		shown := a.shown / float64(a.made)
		bound := max(3, 3*math.Sqrt(shown*(100-shown)/float64(a.made)))
		target{fmt.Sprintf("points off, of %d first attacks at doors from %d%%", a.made, 10*tenth), -bound, bound, 3}.check(t, percent(a.hit, a.made)-shown)
	}
}

func wantEverythingUsed(t *testing.T, s *study) {
	content := gametest.Load(t, load.Request{}).Content
	uses := map[string]int{}
	for id := range content.Rules().Callings {
		uses["calling "+id] = s.called[id]
	}
	for id := range content.Rules().Encounters {
		uses["encounter "+id] = s.met[id]
	}
	for _, k := range content.Kinds() {
		if k.Group == rules.GroupItems || k.Group == rules.GroupRelics {
			uses[k.Group+" "+k.ID] = s.held[k.ID]
		}
	}
	for _, a := range slices.Concat(content.Parts().FightOptions, content.Parts().Actions, []rules.ScriptAction{{ID: "surrender"}}) {
		uses["option "+a.ID] = s.taken[a.ID]
	}
	rarest := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[a]-uses[b], strings.Compare(a, b)) })
	target{"uses of the rarest, " + rarest[0], 1, math.Inf(1), 0}.check(t, float64(uses[rarest[0]]))
	t.Log(strings.Join(problem.Names(rarest, func(id string) string { return fmt.Sprint(id, " ", uses[id]) }), ", "))
}

func TestBalanceOfBotsAndPresets(t *testing.T) {
	skipUnlessExact(t)
	target{"rush wins, %", 0, 24.9, 0}.checkWins(t, trial{bot: "rush"})
	target{"random wins, %", 0, 1.9, 0}.checkWins(t, trial{bot: "random"})
	target{"careful wins on easy, %", 88.1, 100, 0}.checkWins(t, trial{request: load.Request{Rules: []string{"easy"}}})
	target{"careful wins on hard, %", 15, 40, 0}.checkWins(t, trial{request: load.Request{Rules: []string{"hard"}}})
	target{"careful wins at level 10, %", 2, 15, 0}.checkWins(t, trial{request: load.Request{Level: 10}})
}

func TestBalanceOfLevels(t *testing.T) {
	skipUnlessExact(t)
	easier := usualGames
	for level := 1; level <= 10; level++ {
		harder := &series{trial: trial{request: load.Request{Level: level}}}
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			target{"points lost since the level before", leastGap, 100, 0}.checkLead(t, easier, harder)
		})
		easier = harder
	}
}

func TestBalanceWithoutEachPiece(t *testing.T) {
	skipUnlessExact(t)
	rules := gametest.Load(t, load.Request{}).Content.Rules()
	for section, ids := range map[string][]string{
		"callings": slices.Sorted(maps.Keys(rules.Callings)), "items": slices.Sorted(maps.Keys(rules.Items)), "relics": slices.Sorted(maps.Keys(rules.Relics)),
	} {
		for _, id := range ids {
			t.Run(section+"."+id, func(t *testing.T) {
				without := trial{request: load.Request{Sets: []string{section + "." + id + ".enabled=false"}}}
				target{"points moved without it", -11.9, 11.9, 0}.checkLead(t, &series{trial: without}, usualGames)
			})
		}
	}
}

// openingWith answers the first merchant in the bot's place. It buys the weapons, five suits of armor,
// a pan and the extras, passing over any that it cannot afford, and spends the rest on food.
func openingWith(weapons, extras string) func() func(*core.Prompt) string {
	return func() func(*core.Prompt) string {
		wanted, left := strings.Fields(weapons+" armor armor armor armor armor pan "+extras), false
		return func(p *core.Prompt) string {
			if p.ID != core.PromptShop || left {
				return ""
			}
			v := p.View()
			for len(wanted) > 0 {
				kind := v.Content().Kind(wanted[0])
				wanted = wanted[1:]
				if v.Price(kind) <= v.Count(rules.Gold) {
					return "buy " + kind.ID + " 1"
				}
			}
			if kg := v.Count(rules.Gold) / 5 * 5; kg > 0 {
				return fmt.Sprint("buy ingredients ", kg)
			}
			left = true
			return core.Leave
		}
	}
}

func TestBalanceOfOneKindOfWeapon(t *testing.T) {
	skipIfShort(t)
	target{"points lost by holding one kind of weapon", 10, 100, 6}.checkLead(t, usualGames, &series{trial: trial{oneKind: true}})
}

func TestBalanceOfTheFirstShop(t *testing.T) {
	skipIfShort(t)
	emptyHanded := trial{instead: func() func(*core.Prompt) string {
		return func(p *core.Prompt) string {
			if p.ID == core.PromptShop && p.View().Turn() == 0 {
				return core.Leave
			}
			return ""
		}
	}}
	target{"points lost by leaving the first shop empty-handed", 15, 100, 6}.checkLead(t, usualGames, &series{trial: emptyHanded})
}

// A pair is worth more together than apart if the second adds more to a party that has the first than to one that has
// neither. A relic that a party does not start with is switched off, so that it cannot be found later.
func TestBalanceOfRelicPairs(t *testing.T) {
	skipUnlessExact(t)
	for pair := range strings.SplitSeq(*balancePairs, ",") {
		t.Run(pair, func(t *testing.T) {
			a, b, _ := strings.Cut(pair, " ")
			holding := func(hasA, hasB bool) *series {
				has := map[bool]string{true: ".start=1", false: ".enabled=false"}
				return &series{trial: trial{request: load.Request{Sets: []string{"relics." + a + has[hasA], "relics." + b + has[hasB]}}}}
			}
			both, onlyA, onlyB, neither := holding(true, true), holding(true, false), holding(false, true), holding(false, false)
			over := func(games int) estimate {
				with, without := lead(both.first(t, games), onlyA.first(t, games)), lead(onlyB.first(t, games), neither.first(t, games))
				return estimate{with.points - without.points, math.Hypot(with.standardError, without.standardError)}
			}
			want := target{"points more together than apart", 5, 100, 0}
			games := want.gamesNeeded(-100, over)
			want.check(t, over(games).points)
			t.Logf("    both %.1f%%, %s %.1f%%, %s %.1f%%, neither %.1f%%, of %d games",
				winRate(both.won).points, a, winRate(onlyA.won).points, b, winRate(onlyB.won).points, winRate(neither.won).points, games)
		})
	}
}

func TestBalanceOfFixedKits(t *testing.T) {
	skipUnlessExact(t)
	for _, weapons := range strings.Split(*balanceKits, ",") {
		for _, extras := range strings.Split(*balanceExtras, ",") {
			t.Run(weapons+"; "+extras, func(t *testing.T) {
				target{"points lost with this kit", 5, 100, 0}.checkLead(t, usualGames, &series{trial: trial{instead: openingWith(weapons, extras)}})
			})
		}
	}
}
