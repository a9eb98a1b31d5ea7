package dice

import (
	"fmt"
	"math"
	"testing"
)

// Every published case comes from these streams, so the values may never change.
func TestPinnedDraws(t *testing.T) {
	d, order := New("saas", "desk/easy"), []int{0, 1, 2, 3, 4}
	fork, at := d.Fork("words"), d.At(3)
	Shuffle(&d, order)
	const want = "[1 2 4 3 0] 622 842096070329 0.37681713526442606 5547375202592091364 6328292570800671383"
	if got := fmt.Sprint(order, d.Below(1000), d.Between(-5, 1<<40), d.Fraction(), fork.next(), at.next()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheGeneratorIsSplitMix64(t *testing.T) {
	var d Dice
	if first, second := d.next(), d.next(); first != 0xe220a8397b1dcdaf || second != 0x6e789e6aa1b965f4 {
		t.Errorf("from the seed 0, got %x and %x", first, second)
	}
}

func TestAForkDoesNotDependOnWhatWasDrawn(t *testing.T) {
	d := New("a")
	fork, at := d.Fork("x"), d.At(1)
	d.Below(9)
	if d.Fork("x") != fork || d.At(1) != at || d.Fork("y") == fork || New("ab", "c") == New("a", "bc") {
		t.Error("streams must follow from their names alone, and differ with them")
	}
}

func TestBetweenIncludesBothEnds(t *testing.T) {
	d, seen := New("ends"), map[int64]int{}
	for range 300 {
		seen[d.Between(-1, 1)]++
	}
	if len(seen) != 3 || seen[-1] < 70 || seen[1] < 70 || d.Between(math.MinInt64, math.MaxInt64) != math.MinInt64 {
		t.Errorf("drew %v", seen)
	}
}
