package web

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// address is where a cell of a table leads.
func address(t *report.Target) string {
	run := "/web/runs/" + url.PathEscape(t.Run)
	switch {
	case t.Address != "":
		return t.Address
	case t.Beside != nil:
		return withQuery("/web/compare/case", url.Values{
			"a": {t.Run}, "a_episode": {fmt.Sprint(t.Episode)}, "b": {t.Beside.Run}, "b_episode": {fmt.Sprint(t.Beside.Episode)},
		})
	case t.Episode != 0:
		return withQuery(fmt.Sprint(run, "/episodes/", t.Episode), filterQuery(t.Filter))
	case t.Filter != store.Filter{}:
		return withQuery(run+"/episodes", filterQuery(t.Filter))
	}
	return run
}

func filterQuery(f store.Filter) url.Values {
	return url.Values{
		"environment": {f.Environment}, "task": {f.Task}, "scenario": {f.Scenario}, "skill": {f.Skill}, "outcome": {string(f.Status)}, "failure": {f.Failure},
	}
}

func filterIn(r *http.Request) store.Filter {
	return store.Filter{
		Environment: r.FormValue("environment"), Task: r.FormValue("task"), Scenario: r.FormValue("scenario"), Skill: r.FormValue("skill"),
		Status: store.Status(r.FormValue("outcome")), Failure: r.FormValue("failure"),
	}
}

// placeInAddress puts first what matters most, and last the steps, which show if they have been cut. So a link that
// is cut short never opens another task.
var placeInAddress = map[string]int{"task": -4, "pack": -3, "split": -2, "seed": -1, "end": 1, "draft": 2, "steps": 3}

// withQuery leaves out empty values, and takes further names and values in pairs.
func withQuery(path string, query url.Values, more ...string) string {
	values := map[string]string{}
	for name := range query {
		values[name] = query.Get(name)
	}
	for i := 0; i < len(more); i += 2 {
		values[more[i]] = more[i+1]
	}
	separator := "?"
	inOrder := func(a, b string) int { return cmp.Or(placeInAddress[a]-placeInAddress[b], cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(values), inOrder) {
		if values[name] != "" {
			path, separator = path+separator+url.QueryEscape(name)+"="+url.QueryEscape(values[name]), "&"
		}
	}
	return path
}

// stepsVersion starts packed actions, so that old links can outlive a change of format.
const stepsVersion = "1."

// packSteps fits actions into an address: JSON, deflated, in base 64.
func packSteps(actions []action.Action) (string, error) {
	if len(actions) == 0 {
		return "", nil
	}
	data, err := wire.Marshal(actions)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, flate.DefaultCompression)
	if err != nil {
		return "", err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return stepsVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

func unpackSteps(packed string) (actions []action.Action, err error) {
	if packed == "" {
		return nil, nil
	}
	packed, ok := strings.CutPrefix(packed, stepsVersion)
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed))), maxRequest+1))
	if len(data) > maxRequest {
		return nil, refuse(http.StatusRequestEntityTooLarge, "The episode's actions are larger than 1 MiB.")
	}
	if !ok || err != nil || wire.Unmarshal(data, &actions) != nil {
		return nil, refuse(http.StatusBadRequest, "The steps in this link cannot be read. It may have been cut short.")
	}
	return actions, nil
}

func parseForm(r *http.Request) error {
	err := r.ParseForm()
	if _, large := errors.AsType[*http.MaxBytesError](err); err != nil && !large {
		return refuse(http.StatusBadRequest, "The address or the form is not properly encoded.")
	}
	return err
}

const pageSize = 50

// A pager is the place in a long list.
type pager struct {
	First, Last, Total int
	Previous, Next     string
}

// offsetOf reads the page number, which starts at 1.
func offsetOf(r *http.Request) int {
	number, _ := strconv.ParseUint(r.FormValue("page"), 10, 24) // anything else is the first
	return (max(int(number), 1) - 1) * pageSize
}

func pagerOf(r *http.Request, total int) pager {
	offset := offsetOf(r)
	p := pager{First: offset + 1, Last: min(offset+pageSize, total), Total: total}
	to := func(offset int) string {
		return withQuery(r.URL.EscapedPath(), r.URL.Query(), "page", fmt.Sprint(offset/pageSize+1)) + "#list"
	}
	if offset > 0 && total > 0 {
		p.Previous = to(min(offset, total) - 1)
	}
	if p.Last < total {
		p.Next = to(p.Last)
	}
	return p
}
