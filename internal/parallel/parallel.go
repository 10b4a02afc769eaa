// Package parallel runs numbered pieces of work on several goroutines.
package parallel

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// Each calls work(0) to work(count-1), using up to jobs goroutines, and waits for them. If work panics, Each panics on
// the caller's goroutine, where the program's handler can recover.
func Each(count, jobs int, work func(i int)) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		failure atomic.Pointer[string]
	)
	for range min(jobs, count) {
		workers.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					failure.Store(new(fmt.Sprint(fault)))
				}
			}()
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
	if fault := failure.Load(); fault != nil {
		panic(*fault)
	}
}
