package bots

import (
	"strconv"

	"dungeonescape/core"
)

const (
	keptTreasures = 3 // to hurl at the boss
	foodPerHead   = 8 // kg
)

// carefulShop makes the next purchase, most needed first.
func carefulShop(v core.View) string {
	c, members := v.Content(), len(v.Party())
	armor, food := c.Kind(core.Armor), c.Kind(core.Ingredients)
	if spare := v.Count(core.GroupTreasures) - keptTreasures; spare > 0 {
		dearest := bestOf(v, core.GroupTreasures, func(k *core.Kind) float64 { return float64(min(1, v.Count(k.ID)) * (1 + k.Price)) })
		if dearest != nil {
			return core.Sell + " " + dearest.ID + " " + strconv.Itoa(min(spare, v.Count(dearest.ID)))
		}
	}
	if missing := min(members, c.Rules().Party.WeaponLimit) - v.Count(core.GroupWeapons); missing > 0 {
		weapon := bestOf(v, core.GroupWeapons, func(k *core.Kind) float64 { return kitWorth(v, k, missing) })
		if n := affordable(v, weapon, missing); n > 0 {
			return buy(weapon, n)
		}
	}
	if n := affordable(v, armor, members-v.Count(core.Armor)); n > 0 {
		return buy(armor, n)
	}
	vessel := bestWithin(v, core.GroupCookware, v.Count(core.Gold)/5, func(k *core.Kind) float64 { return float64(101 - k.BreakChance) })
	if affordable(v, vessel, 1-v.Count(core.GroupCookware)) > 0 {
		return buy(vessel, 1)
	}
	if upgrade := bestUpgrade(v, members); upgrade != nil {
		return buy(upgrade, 1)
	}
	if n := affordable(v, armor, members+2-v.Count(core.Armor)); n > 0 {
		return buy(armor, n)
	}
	if kg := portions(v, affordable(v, food, foodPerHead*members-v.Count(core.Ingredients))); kg > 0 && v.Count(core.GroupCookware) > 0 {
		return buy(food, kg)
	}
	if affordable(v, vessel, 2-v.Count(core.GroupCookware)) > 0 {
		return buy(vessel, 1)
	}
	return core.Leave
}

// kitWorth rates filling the empty hands with one kind of weapon, and then
// buying what armor the gold allows. In the combat formula the two multiply.
func kitWorth(v core.View, weapon *core.Kind, missing int) float64 {
	const forProvisions = 5 // one part in this many of the gold
	budget := v.Count(core.Gold) - v.Count(core.Gold)/forProvisions
	bought, worn := min(missing, budget/max(1, v.Price(weapon))), v.Count(core.Armor)
	if armor := v.Content().Kind(core.Armor); armor.Enabled {
		worn += (budget - bought*v.Price(weapon)) / max(1, v.Price(armor))
	}
	w := bought*(1+weapon.Bonus) + v.Count(core.GroupWeapons)
	thrift := 1 / float64(100+v.Price(weapon))
	return float64(w)*max(0.5, float64(min(worn, len(v.Party())))) + thrift
}

// bestWithin is the best kind of a group at or under a price, or else the cheapest.
func bestWithin(v core.View, group string, budget int, worth func(*core.Kind) float64) *core.Kind {
	return bestOf(v, group, func(k *core.Kind) float64 {
		thrift := 1 / float64(2+v.Price(k))
		if v.Price(k) > budget {
			return thrift
		}
		return worth(k) + thrift
	})
}

// bestUpgrade is the weapon that adds most to the weakest one for its price,
// and still leaves gold for a meal.
func bestUpgrade(v core.View, members int) *core.Kind {
	weakest := bestOf(v, core.GroupWeapons, func(k *core.Kind) float64 { return float64(min(1, v.Count(k.ID))) / float64(1+k.Bonus) })
	if weakest == nil || v.Count(core.GroupWeapons) > members {
		return nil
	}
	hungry := max(0, foodPerHead*members/2-v.Count(core.Ingredients))
	budget := v.Count(core.Gold) - hungry*v.Price(v.Content().Kind(core.Ingredients))
	return bestOf(v, core.GroupWeapons, func(k *core.Kind) float64 {
		if v.Price(k) > budget {
			return 0
		}
		return float64(k.Bonus-weakest.Bonus) / float64(1+v.Price(k))
	})
}
