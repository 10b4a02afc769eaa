package rules

// Lottery draws ids by weight.
type Lottery struct {
	ids     []string
	weights []int
	Total   int
}

func (l *Lottery) Add(id string, entry Weighted) {
	if entry.Enabled && entry.Weight > 0 {
		l.ids, l.weights, l.Total = append(l.ids, id), append(l.weights, entry.Weight), l.Total+entry.Weight
	}
}

// Holder returns the id that holds a ticket, which is from 0 to total-1.
func (l *Lottery) Holder(ticket int) string {
	i := 0
	for ; ticket >= l.weights[i]; i++ {
		ticket -= l.weights[i]
	}
	return l.ids[i]
}
