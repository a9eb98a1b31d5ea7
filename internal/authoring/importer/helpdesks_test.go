package importer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAMapIsSuggestedByWhatAColumnHolds(t *testing.T) {
	const noText, noLabel = "None of them fits as the text", "None of them fits as the label"
	for content, want := range map[string]string{
		fixture("jira-es.csv"):     "Try --map text=Descripción --map 'category=Tipo de Incidencia'",
		fixture("yes-no-hint.csv"): "Try --map 'text=Customer story' --map category=Product",
		fixture("no-text.csv"):     noText,
		"when,category\n\"Monday, April 2, 2031 9:15 AM\",a\n\"Tuesday, April 3, 2031 9:20 AM\",b\n":           noText,
		"Agent reply,category\nWe have sent a new one.,a\nPlease try it again now.,b\n":                        noText,
		"x,category\n02/Mar/31 9:10 AM;u1;We sent a new one,a\n03/Mar/31 9:10 AM;u1;Please try it again,b\n":   noText,
		"text,stage,late,day\na,Open,Ja,2031-04-02\nb,Closed,Nein,2031-04-02\nc,In Progress,Ja,2031-04-03\n":   noLabel,
		"text,Assignee,level,ref\na,Ana Ruiz,High,A1\nb,Bo Li,Low,A2\nc,Ana Ruiz,High,A3\nd,Bo Li,Urgent,A4\n": noLabel,
		"内容,種別\n荷物がまだ届いていません,配送\n請求書の金額が違います,請求\n商品が壊れて届きました,配送\n":                                             "Try --map text=内容 --map category=種別",
	} {
		_, err := Read("export.csv", []byte(content), Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.HasPrefix(want, "None") && strings.Contains(err.Error(), "--map") {
			t.Errorf("%.50q: got %v, want %s", content, err, want)
		}
	}
}

func TestJirasWikiMarkupBecomesPlainText(t *testing.T) {
	want := []string{
		"OPS-1|The export is blank. [attachment: image-20310402-091530.png]|Bug|Bug||", "OPS-2|@someone please add one seat for Odile.|Task|Task||",
	}
	if im := read(t, "export.csv", fixture("jira-markup.csv"), Options{}); !slices.Equal(lines(im.tickets), want) || im.Masked["card"] > 0 {
		t.Errorf("got %q", lines(im.tickets))
	}
	for markup, want := range map[string]string{
		"h2. Steps\n# Open *Billing* _now_\n## Press {{save_all}}\n----\nbq. It *is* *slow*.":               "Steps\n- Open Billing now\n- Press save_all\n\nIt is slow.",
		"See [the guide|https://example.com/a_b_c] or [https://example.com|https://example.com|smart-link]": "See the guide (https://example.com/a_b_c) or https://example.com",
		"{code:java}a = *p* [0];{code} {noformat}_x_{noformat} {quote}So?{quote} [^log.txt] [~ana]":         "a = *p* [0]; _x_ So? [attachment: log.txt] @ana",
		"||Plan||Seats||\n|Team|4|\n{panel:title=Note|bgColor=#fff}{*}Soon{*}{panel}":                       "|Plan|Seats|\n|Team|4|\nNote\nSoon",
		"Help! my_file_name is 2*3*4 - or C++ - in [brackets]!":                                             "Help! my_file_name is 2*3*4 - or C++ - in [brackets]!",
	} {
		if got := stripWiki(markup, true); got != want {
			t.Errorf("%q became %q", markup, got)
		}
	}
	if plain := "This is *very* late!\n# 4 of {{count}}!"; stripWiki(plain, false) != plain {
		t.Errorf("text from elsewhere became %q", stripWiki(plain, false))
	}
}

func TestJirasRichTextKeepsLinksMentionsAndDates(t *testing.T) {
	im := read(t, "export.json", `{"issues": [{"key": "A-1", "fields": {"issuetype": {"name": "Bug"}, "description": {"type": "doc", "version": 1, "content": [
		{"type": "heading", "attrs": {"level": 2}, "content": [{"type": "text", "text": "Still "}, {"type": "status", "attrs": {"text": "BLOCKED"}}]},
		{"type": "paragraph", "content": [
			{"type": "mention", "attrs": {"id": "5ab1", "text": "@Odile"}}, {"type": "text", "text": " saw *it* on "}, {"type": "date", "attrs": {"timestamp": "1932854400000"}},
			{"type": "text", "text": " at "}, {"type": "inlineCard", "attrs": {"url": "https://example.com/r"}}, {"type": "hardBreak"},
			{"type": "text", "text": "this page", "marks": [{"type": "link", "attrs": {"href": "https://example.com/p"}}]}, {"type": "emoji", "attrs": {"shortName": ":cry:"}}]},
		{"type": "mediaSingle", "content": [{"type": "media", "attrs": {"id": "1", "alt": "shot.png"}}]}]}}}]}`, Options{})
	const want = "Still BLOCKED\n@Odile saw *it* on 2031-04-02 at https://example.com/r\nthis page (https://example.com/p):cry:\n[attachment: shot.png]"
	if got := im.tickets[0].Text; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAGroupsIDIsNotADepartment(t *testing.T) {
	const tickets = `"tickets": [{"description": "one", "type": "problem", "group_id": 360000}, {"description": "two", "type": "question", "group_id": 360001}]`
	for _, c := range []struct {
		content string
		Options
		want  string
		warns bool
	}{
		{"{" + tickets + "}", Options{}, "problem, question", true},
		{"{" + tickets + `, "groups": [{"id": 360000, "name": "Billing"}, {"id": 360001, "name": "Returns"}]}`, Options{}, "Billing, Returns", false},
		{"{" + tickets + "}", Options{Labels: map[string]string{"360000": "Billing", "360001": "Returns"}}, "Billing, Returns", false},
		{"{" + tickets + "}", Options{Labels: map[string]string{"360000": "Billing"}}, "Billing, Group 360001", true},
		{"{" + tickets + "}", Options{Columns: map[string]string{"queue": "group_id"}}, "Group 360000, Group 360001", true},
		{"Description,Group\none,360000.0\ntwo,360001.0\n", Options{}, "Group 360000, Group 360001", true},
	} {
		im := read(t, "export", c.content, c.Options)
		if got := strings.Join(slices.Sorted(maps.Keys(im.Labels)), ", "); got != c.want || warns(im, "holds ids, not names") != c.warns {
			t.Errorf("%s: got %s, with the warnings %q", c.content, got, im.Warnings)
		}
	}
}

func TestPartOfAPagedExportRaisesAWarning(t *testing.T) {
	page := func(text, envelope string) string {
		return fmt.Sprintf("{\"tickets\": [{\"description\": %q, \"type\": \"problem\"}],\n%s}", text, envelope)
	}
	freshdesk := `[` + strings.Repeat(`{"description": "a", "type": "b", "fr_due_by": null},`, 29) + `{"description": "a", "type": "b"}]`
	for content, want := range map[string]bool{
		page("a", `"next_page": "https://example.com/2"`):                        true,
		page("a", `"next_page": null, "previous_page": "https://example.com/1"`): true,
		page("a", `"meta": {"has_more": true}`):                                  true,
		page("a", `"startAt": 0, "total": 120`):                                  true,
		page("a", `"nextPageToken": "x", "isLast": false`):                       true,
		page("a", `"paging": {"next": {"after": "1"}}`):                          true,
		freshdesk: true,
		page("a", `"next_page": null, "count": 1`):                                 false,
		page("a", `"next_page": "https://example.com/2", "end_of_stream": true`):   false,
		page("a", `"meta": {"has_more": false}, "links": {"next": "x"}`):           false,
		page("a", `"next_page": "x", "count": 2`) + page("b", `"next_page": null`): false,
	} {
		if im := read(t, "export.json", content, Options{}); warns(im, "paged export") != want {
			t.Errorf("%.200s: the warnings are %q", content, im.Warnings)
		}
	}
}

func TestEveryListOfTicketsIsReadAndNoOther(t *testing.T) {
	const a, b = `[{"text": "a", "label": "x"}]`, `[{"text": "b", "label": "y"}]`
	for _, content := range []string{
		`{"train": ` + a + `, "test": ` + b + `}`, a + "\n" + b, `{"tickets": ` + a + `}{"tickets": ` + b + `}`,
		`{"users": [{"name": "` + strings.Repeat("long ", 50) + `"}], "data": ` + a[:len(a)-1] + "," + b[1:] + `}`,
	} {
		if im := read(t, "export.json", content, Options{}); im.Imported != 2 || im.Skipped != 0 {
			t.Errorf("%s gives %q", content, lines(im.tickets))
		}
	}
}

func TestJSONWithoutFieldNamesIsRefusedForThat(t *testing.T) {
	for content, want := range map[string]string{
		fixture("pairs.json"):                                           `in "train", each record is a list of values with no field names`,
		`[["a", "x"], ["b", "y"]]`:                                      "no field names",
		"[\"a\", \"x\"]\n[\"b\", \"y\"]":                                "no field names",
		`{"columns": ["text", "label"], "data": [["a", "x"]]}`:          "no field names",
		`{"text": ["a", "b"], "label": ["x", "y"]}`:                     "a list for each column",
		`{"text": {"0": "a", "1": "b"}, "label": {"0": "x", "1": "y"}}`: "a list for each column",
	} {
		if _, err := Read("export.json", []byte(content), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}
