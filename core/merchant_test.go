package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func atMerchant(t *testing.T) *gametest.Table {
	t.Helper()
	return classic(t, "party.ask_names=false")
}

func TestPricesRiseByAQuarterARoomRoundedDown(t *testing.T) {
	g := atMerchant(t)
	for id, want := range map[string][]int{
		"ingredients": {1, 1, 1, 1, 2, 2},
		"club":        {2, 2, 3, 3, 4, 4},
		"spear":       {2, 2, 3, 3, 4, 4},
		"pot":         {5, 6, 7, 8, 10, 11},
		"rapier":      {5, 6, 7, 8, 10, 11},
		"armor":       {5, 6, 7, 8, 10, 11},
		"pan":         {10, 12, 15, 17, 20, 22},
		"axe":         {15, 18, 22, 26, 30, 33},
		"cauldron":    {20, 25, 30, 35, 40, 45},
		"sword":       {50, 62, 75, 87, 100, 112},
	} {
		for rooms, price := range want {
			g.RoomsCleared = rooms
			g.Hold(rules.Gold, 1000)
			g.Do("buy "+id+" 5", "y")
			gametest.Equal(t, "paid for five of "+id, 1000-g.Count(rules.Gold), 5*price)
			gametest.Equal(t, "bought of "+id, g.Take(id, 99), 5)
		}
	}
}

func TestAPurchaseIsItemQuantityAndConfirmation(t *testing.T) {
	g := atMerchant(t)
	gametest.List(t, "menu", g.Menu(), "ingredients", "cookware", "weapons", "armor", "sell", "leave")
	g.Do("3", "sword")
	g.Refused("3", "too_dear")
	g.Do("2")
	gametest.Equal(t, "total", g.Prompt.Text.Total, 100)
	g.Do("n", "3", "sword", "0", "leave", "n")
	gametest.Equal(t, "gold after thinking better of it", g.Count(rules.Gold), 100)
	g.Refused("buy ingredients 7", "not_a_multiple")
	g.Do("armor", "20", "y")
	gametest.Equal(t, "spare suits", g.Count(rules.Armor), 20)
	g.Refused("buy club 1", "too_dear")
}

func TestAtTheWeaponLimitTheWeakestGoUnpaid(t *testing.T) {
	g := atMerchant(t)
	g.Refused("buy club 6", "cannot_carry")
	g.Do("buy club 2", "y", "buy spear 1", "y", "buy rapier 2", "y")
	gametest.Equal(t, "offers below the limit", len(g.Told("trade_in")), 0)
	g.Do("buy axe 1", "n")
	gametest.Equal(t, "offered away", g.Told("trade_in")[0].Message.Item, "club")
	gametest.Equal(t, "clubs after declining", g.Count("club"), 2)
	g.Do("buy axe 1", "y")
	gametest.List(t, "weapons", []int{g.Count("club"), g.Count("spear"), g.Count("rapier"), g.Count("axe")}, 1, 1, 2, 1)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 100-6-10-15)
	gametest.Equal(t, "room for a gift", g.Give("sword", 1), 0)
}

func TestTreasureSellsAtAFixedPriceForGood(t *testing.T) {
	g := atMerchant(t)
	g.Refused("sell", "nothing_to_sell")
	g.Hold("necklace", 3)
	g.Hold("club", 1)
	g.RoomsCleared = 4
	g.Refused("sell necklace 4", "not_that_many")
	g.Refused("sell club 1", "unknown_choice")
	g.Do("sell necklace 2", "y")
	gametest.List(t, "gold and necklaces", []int{g.Count(rules.Gold), g.Count("necklace")}, 140, 1)
	g.Refused("buy necklace 1", "unknown_choice")
}

func TestAPartyThatCanCarryNoWeaponGainsNoneFromAPurchase(t *testing.T) {
	g := classic(t, "party.ask_names=false", "party.weapon_limit=0")
	clubs := 0
	for _, change := range g.View().Purchase(g.Content().Kind("club"), 1) {
		if change.ID == "club" {
			clubs += change.Count
		}
	}
	gametest.Equal(t, "clubs gained", clubs, 0)
}
