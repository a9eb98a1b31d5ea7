//go:build unix

package importer

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"syscall"
	"testing"
	"time"

	"ticketgym/internal/world/pack"
)

func cpuSeconds() float64 {
	var u syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &u))
	return time.Duration(u.Utime.Nano() + u.Stime.Nano()).Seconds()
}

// watch gives a function that reports the most memory held until then, and processor time, which a busy machine does not inflate.
func watch(b *testing.B) (report func()) {
	runtime.GC() // a pool's buffers go only at the second collection
	debug.FreeOSMemory()
	start, stop, most := cpuSeconds(), make(chan struct{}), make(chan uint64)
	go func() {
		samples, peak := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}, uint64(0)
		for {
			metrics.Read(samples)
			peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-stop:
				most <- peak
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	return func() {
		close(stop)
		b.ReportMetric(float64(<-most)/1e6, "peak-MB")
		b.ReportMetric((cpuSeconds()-start)/float64(b.N), "cpu-s/op")
	}
}

func BenchmarkImport(b *testing.B) {
	for _, format := range []struct {
		name  string
		write func([][]string) string
	}{
		{"csv", func(all [][]string) string { return delimit(all, ',') }},
		{"jsonl", jsonLines},
		{"xlsx", func(all [][]string) string { return workbook(all) }},
	} {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(format.name, "/", n), func(b *testing.B) {
				path := filepath.Join(b.TempDir(), "export."+format.name)
				must(0, os.WriteFile(path, []byte(format.write(synthetic(n, false))), 0o600))
				defer watch(b)()
				for b.Loop() {
					must(0, must(ReadFile(path, Options{})).Write(b.TempDir(), "imported", "the company"))
				}
			})
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			dir := b.TempDir()
			must(0, read(b, "export.csv", delimit(synthetic(n, false), ','), Options{}).Write(dir, "imported", "the company"))
			defer watch(b)()
			for b.Loop() {
				must(pack.Load(os.DirFS(dir), dir))
			}
		})
	}
}
