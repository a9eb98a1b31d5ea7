package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	handler       http.Handler
	resets, steps prometheus.Counter
	failures      *prometheus.CounterVec
	scores        *prometheus.HistogramVec
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix(product+"_", registry))

	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sessions", Help: "Live sessions."},
		func() float64 { return float64(s.sessions.Stats().Live) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sockets", Help: "Open WebSockets."},
		func() float64 { return float64(s.sockets.open.Load()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "action_memory_bytes", Help: "The part of --action-memory that is in use."},
		func() float64 { return float64(s.sessions.Charged()) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "sessions_evicted_total", Help: "Sessions freed to make room."},
		func() float64 { return float64(s.sessions.Stats().Evicted) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "sessions_expired_total", Help: "Sessions freed for lying idle."},
		func() float64 { return float64(s.sessions.Stats().Expired) })
	if s.Unrecorded != nil {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: "record_held_episodes", Help: "Episodes that wait to be stored."},
			func() float64 { held, _ := s.Unrecorded(); return float64(held) })
		add.NewCounterFunc(prometheus.CounterOpts{Name: "record_lost_episodes_total", Help: "Episodes that could not be stored."},
			func() float64 { _, lost := s.Unrecorded(); return float64(lost) })
	}
	return &metrics{
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		resets:   add.NewCounter(prometheus.CounterOpts{Name: "resets_total", Help: "Episodes started."}),
		steps:    add.NewCounter(prometheus.CounterOpts{Name: "steps_total", Help: "Actions received."}),
		failures: add.NewCounterVec(prometheus.CounterOpts{Name: "errors_total", Help: "Requests that failed."}, []string{"kind"}),
		scores: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "episode_score", Help: "Scores of finished episodes.", Buckets: []float64{0, 0.2, 0.4, 0.6, 0.8, 1},
		}, []string{"task"}),
	}
}
