package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// ChanceOfFall is the one-sided p-value of the sign-flip test: the chance that paired differences would sum to
// so little if each were as likely to be a gain as a loss. Leave out the differences that are zero.
// A chance that is plainly too large to matter is given as 1.
func ChanceOfFall(differences []float64) float64 {
	const mostExact, levels = 100, 20
	var sum, squares, largest float64
	for _, d := range differences {
		sum, squares, largest = sum+d, squares+d*d, max(largest, math.Abs(d))
	}
	switch z := sum / math.Sqrt(squares); {
	case !(z < -1):
		return 1
	case len(differences) > mostExact:
		return distuv.UnitNormal.CDF(z + largest/math.Sqrt(squares)) // with a correction for continuity
	}
	// The sizes are rounded up to a few levels, so that every pattern of signs can be counted.
	sizes, gained := make([]int, len(differences)), 0
	for i, d := range differences {
		sizes[i] = int(math.Ceil(math.Abs(d) / largest * levels))
		if d > 0 {
			gained += sizes[i]
		}
	}
	chances := make([]float64, gained+1) // of gaining exactly so much
	chances[0] = 1
	for _, size := range sizes {
		for total := gained; total >= 0; total-- {
			chances[total] /= 2
			if total >= size {
				chances[total] += chances[total-size] / 2
			}
		}
	}
	chance := 0.0
	for _, c := range chances {
		chance += c
	}
	return chance
}

// Falls says which of several groups of paired differences fell, with at most the given chance of naming any that did not.
//
// It is Bonferroni's correction as Tarone refined it: a group with too few differences ever to be named uses none of the chance.
func Falls(groups [][]float64, falseAlarms float64) []bool {
	able := func(threshold float64) (count int) {
		for _, g := range groups {
			if math.Ldexp(1, -len(g)) <= threshold {
				count++
			}
		}
		return count
	}
	shares := 1
	for able(falseAlarms/float64(shares)) > shares {
		shares++
	}
	fell := make([]bool, len(groups))
	for i, g := range groups {
		fell[i] = ChanceOfFall(g) <= falseAlarms/float64(shares)
	}
	return fell
}
