package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func sampleOf(clusters ...[]float64) *Sample {
	var s Sample
	for i, values := range clusters {
		for _, v := range values {
			s.Add(strconv.Itoa(i), v)
		}
	}
	return &s
}

func singles(values ...float64) *Sample {
	return sampleOf(slices.Collect(slices.Chunk(values, 1))...)
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-8) {
		t.Errorf("%s = %.10f, want %.10f", what, got, want)
	}
}

// The expected values in this test come from SciPy 1.17.1.
func TestAgreesWithSciPy(t *testing.T) {
	// ttest_rel(b, a).confidence_interval()
	d := singles(.7-.9, .45-.4, .5-.75, .8-1, .25-.2, .4-.65, 0, .3-.55).Difference()
	near(t, "paired low", d.Low, -0.24721629224394823)
	near(t, "paired high", d.High, -0.01528370775605184)

	// binomtest(k, n).proportion_ci(method="wilson")
	z := distuv.UnitNormal.Quantile(0.975)
	low, high := wilson(81.0/263, 263, z)
	near(t, "Wilson low", low, 0.2552885198782742)
	near(t, "Wilson high", high, 0.36620957698280004)
	_, high = wilson(0, 20, z)
	near(t, "Wilson high at zero", high, 0.16112515805281935)

	// The jackknife by brute force, t.ppf, and brentq on the score equation.
	p := sampleOf([]float64{1, 1, 0}, []float64{0}, []float64{1, 1, 1, 1, 0, 1}, []float64{.5, .25}, []float64{0, 0, 1, 0}).Proportion()
	near(t, "clustered mean", p.Mean, 0.546875)
	near(t, "clustered low", p.Low, 0.15338337775204622)
	near(t, "clustered high", p.High, 0.8893788405116265)

	// special.comb(c, k) / special.comb(n, k)
	near(t, "pass^4", PassK(8, 6, 4), 0.21428571428571427)
	near(t, "pass^100", PassK(200, 190, 100), 0.0007710260627177907)
	near(t, "pass^3 of two passes", PassK(8, 2, 3), 0)
}

func TestAddAdjacentAgreesWithAdd(t *testing.T) {
	var plain, quick Sample
	for i, name := range []string{"a", "x", "x", "b", "a", "y", "z", "z"} {
		plain.Add(name, float64(i)/8)
		if name < "x" {
			quick.Add(name, float64(i)/8)
		} else {
			quick.AddAdjacent(name, float64(i)/8)
		}
	}
	if plain.Proportion() != quick.Proportion() {
		t.Errorf("got %+v, want %+v", quick.Proportion(), plain.Proportion())
	}
}

func TestUnanimousRunsKeepAnHonestWidth(t *testing.T) {
	const scenarios = 20
	// The exact (Clopper-Pearson) bound when each scenario is one coin.
	exact := 1 - math.Pow(0.025, 1.0/scenarios)
	for _, each := range []int{1, 500} {
		passes := sampleOf(slices.Repeat([][]float64{slices.Repeat([]float64{1}, each)}, scenarios)...)
		zeros := sampleOf(slices.Repeat([][]float64{make([]float64, each)}, scenarios)...)
		for name, width := range map[string]float64{
			"all pass": 1 - passes.Proportion().Low, "all fail": zeros.Proportion().High, "no change": zeros.Difference().High,
		} {
			if width < exact || width > 1.2*exact {
				t.Errorf("%s, %d a scenario: width %.3f, exact %.3f", name, each, width, exact)
			}
		}
	}
}

func TestUniformDropExcludesZero(t *testing.T) {
	d := singles(slices.Repeat([]float64{-0.05}, 10)...).Difference()
	if d.High >= 0 || d.Low >= d.High {
		t.Errorf("got %+v", d)
	}
}

func TestOneClusterSaysNothing(t *testing.T) {
	s := sampleOf([]float64{1, 0, 1, 1})
	if p, d := s.Proportion(), s.Difference(); p != (Estimate{0.75, 0, 1, 4}) || d != (Estimate{0.75, -1, 1, 4}) {
		t.Errorf("got %+v and %+v", p, d)
	}
	if p := new(Sample).Proportion(); p != (Estimate{0, 0, 1, 0}) {
		t.Errorf("empty: got %+v", p)
	}
}

// designs are the episodes in each scenario of a simulated run.
var designs = [][]int{
	{2, 3, 5, 8, 12, 20},
	{1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 8},
	slices.Repeat([]int{1, 1, 1, 2, 2, 3}, 5),
	slices.Repeat([]int{5, 15}, 24),
}

const simulations = 3000

// outcome is the share of parts that succeed: a pass for one part, a score for several.
func outcome(r *rand.Rand, chance float64, parts int) float64 {
	var sum float64
	for range parts {
		if r.Float64() < chance {
			sum++
		}
	}
	return sum / float64(parts)
}

// simulate returns the share of simulated runs that hit. scenario draws a scenario and returns its episodes' source.
func simulate(sizes []int, scenario func() func() float64, hit func(*Sample) bool) float64 {
	hits := 0
	for range simulations {
		var s Sample
		for i, size := range sizes {
			episode := scenario()
			for range size {
				s.Add(strconv.Itoa(i), episode())
			}
		}
		if hit(&s) {
			hits++
		}
	}
	return float64(hits) / simulations
}

func within(t *testing.T, name string, got, low, high float64) {
	t.Helper()
	t.Logf("%s: %.1f%%", name, 100*got)
	if got < low || got > high {
		t.Errorf("%s: %.3f is outside [%.2f, %.2f]", name, got, low, high)
	}
}

// scenarioMeans spreads the scenarios' means so that a scenario's passes have the given correlation.
func scenarioMeans(r *rand.Rand, mean, correlation float64) distuv.Beta {
	weight := 1/correlation - 1
	return distuv.Beta{Alpha: mean * weight, Beta: (1 - mean) * weight, Src: r}
}

func TestProportionCoverage(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, sizes := range designs {
		for _, mean := range []float64{0.15, 0.5, 0.75, 0.95} {
			for _, correlation := range []float64{0.02, 0.3, 0.7} {
				for _, parts := range []int{1, 4} {
					means := scenarioMeans(r, mean, correlation)
					covered := simulate(sizes, func() func() float64 {
						chance := means.Rand()
						return func() float64 { return outcome(r, chance, parts) }
					}, func(s *Sample) bool { e := s.Proportion(); return e.Low <= mean && mean <= e.High })
					// When fewer than two scenarios' worth of passes or failures is expected, many runs
					// see none, and an interval that is honest about those has to cover too often.
					ceiling := 0.98
					if float64(len(sizes))*min(mean, 1-mean) < 2 {
						ceiling = 1
					}
					name := fmt.Sprintf("%d scenarios, mean %v, correlation %v, %d parts", len(sizes), mean, correlation, parts)
					within(t, name, covered, 0.92, ceiling)
				}
			}
		}
	}
}

func TestDifferenceCoverageAndFalseAlarms(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, sizes := range designs {
		for _, parts := range []int{1, 4} {
			// The agents differ by shift on average, and each is the better one at some scenarios.
			pairs := func(shift float64) func() func() float64 {
				return func() func() float64 {
					a := 0.3 + 0.4*r.Float64()
					b := a + shift + 0.2*(r.Float64()-0.5)
					return func() float64 { return outcome(r, b, parts) - outcome(r, a, parts) }
				}
			}
			name := fmt.Sprintf("%d scenarios, %d parts", len(sizes), parts)
			covered := simulate(sizes, pairs(-0.1), func(s *Sample) bool { e := s.Difference(); return e.Low <= -0.1 && -0.1 <= e.High })
			within(t, name+", coverage", covered, 0.92, 0.98)
			alarms := simulate(sizes, pairs(0), func(s *Sample) bool { return s.Difference().High < 0 })
			within(t, name+", false alarms", alarms, 0, 0.05)
		}
	}
}
