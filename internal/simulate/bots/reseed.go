package bots

// Reseed gives a built-in bot new dice in the middle of a game, and leaves the rest of what it remembers.
// It does nothing to any other bot.
func Reseed(bot Bot, seed uint64) {
	if b, ok := bot.(interface{ reseed(uint64) }); ok {
		b.reseed(seed)
	}
}

func (m *mind) reseed(seed uint64) { m.Start(seed) }
