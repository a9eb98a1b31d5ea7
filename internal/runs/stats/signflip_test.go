package stats

import (
	"math"
	"slices"
	"testing"
)

func TestChanceOfFallCountsThePatternsOfSigns(t *testing.T) {
	for _, c := range []struct {
		differences []float64
		want        float64
	}{
		{nil, 1},
		{[]float64{1, 1, -1}, 1},
		{[]float64{-1, -0.2, -0.5, -1, -1}, 1.0 / 32},
		{[]float64{-1, -1, -1, -1, -1, -1, -1, 1}, 9.0 / 256},
		{[]float64{-1, -1, -1, -1, 0.1}, 2.0 / 32},
		{slices.Concat(slices.Repeat([]float64{-1}, 115), slices.Repeat([]float64{1}, 85)), 0.02}, // the binomial tail is 0.0200
	} {
		if got := ChanceOfFall(c.differences); math.Abs(got-c.want) > 3e-4 {
			t.Errorf("%.40v: got %v, want %v", c.differences, got, c.want)
		}
	}
}

func TestGroupsTooSmallToFallUseNoneOfTheChance(t *testing.T) {
	six := slices.Repeat([]float64{-1}, 6)
	if got := Falls([][]float64{{-1}, six, {1, -1}}, 0.025); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("beside small groups: %v", got)
	}
	if got := Falls([][]float64{six, six}, 0.025); slices.Contains(got, true) {
		t.Errorf("beside an equal group: %v", got)
	}
}
