// Package stats estimates means, with 95% intervals, from episodes that come in clusters.
//
// Episodes of one scenario tend to pass or fail together, so a run says less than its number of
// episodes suggests. The intervals here treat the clusters, not the episodes, as the independent draws.
package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a mean of N values with its 95% interval.
type Estimate struct {
	Mean, Low, High float64
	N               int
}

// Sample accumulates values by cluster. The zero Sample is empty.
type Sample struct {
	index    map[string]int
	clusters []cluster // in order of arrival, so that sums are repeatable

	latest string  // the name of open
	open   cluster // that AddAdjacent is filling
	closed []group // the clusters before it, by size
}

type cluster struct{ n, sum float64 }

// A group stands for clusters of one size, by the mean of their sums and the squared deviations from it.
type group struct{ size, count, mean, squares float64 }

// Add records a value in the named cluster, in memory that grows with the clusters.
func (s *Sample) Add(name string, value float64) {
	i, ok := s.index[name]
	if !ok {
		if s.index == nil {
			s.index = map[string]int{}
		}
		i = len(s.clusters)
		s.index[name] = i
		s.clusters = append(s.clusters, cluster{})
	}
	s.clusters[i].n++
	s.clusters[i].sum += value
}

// AddAdjacent is Add for a cluster whose values come one after another. Its memory does not grow with the clusters.
func (s *Sample) AddAdjacent(name string, value float64) {
	if name != s.latest && s.open.n > 0 {
		s.closeCluster()
	}
	s.latest = name
	s.open.n++
	s.open.sum += value
}

// AddAlone records a value that is a cluster by itself.
func (s *Sample) AddAlone(value float64) {
	if s.open.n > 0 {
		s.closeCluster()
	}
	s.open = cluster{1, value}
}

// closeCluster is one step of Welford's method.
func (s *Sample) closeCluster() {
	i := slices.IndexFunc(s.closed, func(g group) bool { return g.size == s.open.n })
	if i < 0 {
		i, s.closed = len(s.closed), append(s.closed, group{size: s.open.n})
	}
	g := &s.closed[i]
	g.count++
	deviation := s.open.sum - g.mean
	g.mean += deviation / g.count
	g.squares += deviation * (s.open.sum - g.mean)
	s.open = cluster{}
}

func (s *Sample) groups() []group {
	groups := slices.Clone(s.closed)
	for _, c := range append(slices.Clip(s.clusters), s.open) {
		if c.n > 0 {
			groups = append(groups, group{size: c.n, count: 1, mean: c.sum})
		}
	}
	return groups
}

// Clusters is the number of clusters seen.
func (s *Sample) Clusters() int {
	count := len(s.clusters) + int(min(s.open.n, 1))
	for _, g := range s.closed {
		count += int(g.count)
	}
	return count
}

// Proportion estimates the mean of values in [0, 1], such as scores or passes.
//
// It is Wilson's interval at the effective sample size p(1-p)/variance, so it stays inside [0, 1]
// and leans away from the nearer bound. Fewer than two clusters give the whole range.
func (s *Sample) Proportion() Estimate {
	m := s.moments()
	if s.Clusters() < 2 {
		return Estimate{m.mean, 0, 1, int(m.n)}
	}
	// At a bound the data cannot say how alike a cluster's episodes are. The worst case, one
	// independent value a cluster, is blended in there with the weight of one episode. It fades
	// fast: the exponent was chosen by the coverage simulation in the tests.
	p := m.mean
	prior := math.Pow(2*p-1, 16) / m.n
	size := (p*(1-p) + prior) / (m.variance + prior/m.effective)
	if m.flat() {
		size = m.effective
	}
	low, high := wilson(p, size, m.critical)
	return Estimate{p, low, high, int(m.n)}
}

// Difference estimates the mean of paired differences in [-1, 1] with Student's interval.
// Fewer than two clusters give the whole range.
func (s *Sample) Difference() Estimate {
	m := s.moments()
	if s.Clusters() < 2 {
		return Estimate{m.mean, -1, 1, int(m.n)}
	}
	half := m.critical * math.Sqrt(m.variance)
	if m.flat() {
		// Every cluster moved alike, yet a share of unseen ones may not: by the size of that
		// move or, where nothing moved, by the whole range.
		_, half = wilson(0, m.effective, m.critical)
		if math.Abs(m.mean) > rounding {
			half *= math.Abs(m.mean)
		}
	}
	return Estimate{m.mean, max(m.mean-half, -1), min(m.mean+half, 1), int(m.n)}
}

// rounding is the size below which a spread or a mean is floating-point noise.
const rounding = 1e-9

type moments struct {
	n, mean   float64
	variance  float64 // of the mean, by the leave-one-cluster-out jackknife
	effective float64 // Kish's effective number of clusters: fewer when sizes are unequal
	critical  float64 // Student's two-sided 95% point
}

func (m moments) flat() bool { return m.variance < rounding*rounding }

func (s *Sample) moments() moments {
	var m moments
	groups := s.groups()
	for _, g := range groups {
		m.n += g.count * g.size
		m.mean += g.count * g.mean
	}
	m.mean /= max(m.n, 1)
	count := float64(s.Clusters())
	if count < 2 {
		return m
	}
	var squares float64
	for _, g := range groups {
		offset, rest := g.mean-g.size*m.mean, m.n-g.size
		m.variance += (g.squares + g.count*offset*offset) / (rest * rest) * (count - 1) / count
		squares += g.count * g.size * g.size
	}
	m.effective = m.n * m.n / squares
	// With unequal clusters the plain count gives too narrow an interval and the effective count
	// too wide a one. Halfway holds the coverage.
	freedom := max((count+m.effective)/2-1, 1)
	m.critical = distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(0.975)
	return m
}

func wilson(p, n, critical float64) (low, high float64) {
	a := critical * critical / n
	middle := (p + a/2) / (1 + a)
	half := math.Sqrt(a*p*(1-p)+a*a/4) / (1 + a)
	return min(max(middle-half, 0), p), max(min(middle+half, 1), p)
}

// PassK is the chance that k trials, drawn without replacement from the given ones, all pass:
// C(passes, k) / C(trials, k). It needs k <= trials.
func PassK(trials, passes, k int) float64 {
	if passes < k {
		return 0
	}
	chance := 1.0
	for i := range k {
		chance *= float64(passes-i) / float64(trials-i)
	}
	return chance
}
