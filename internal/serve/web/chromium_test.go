package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	tab "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"ticketgym/internal/wire"
)

var stopChromium = func() {}

func TestMain(m *testing.M) {
	code := m.Run()
	stopChromium()
	os.Exit(code)
}

// chromium is shared by the tests. It can reach loopback and nothing else.
var chromium = sync.OnceValues(func() (context.Context, error) {
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.NoSandbox, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	ctx, _ = chromedp.NewContext(ctx)
	stopChromium = stop
	return ctx, chromedp.Do(ctx)
})

// A visitor is a browser tab with cookies of its own.
type visitor struct {
	*testing.T
	ctx      context.Context
	site     string
	expected string // in a fault that the test means to cause
}

// visit fails the test on any script error, dialog, breach of the page's policy or request to another site.
func visit(t *testing.T, site string) *visitor {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	browser, err := chromium()
	if err != nil {
		t.Fatal("cannot start chromium: ", err)
	}
	var mu sync.Mutex
	var faults []string
	opened, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithListener(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		if fault := faultIn(event, site); fault != "" {
			faults = append(faults, fault)
		}
	}))
	ctx, cancel := context.WithTimeout(opened, 5*time.Minute)
	v := &visitor{T: t, ctx: ctx, site: site}
	t.Cleanup(func() {
		closeTab()
		cancel()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			if v.expected == "" || !strings.Contains(fault, v.expected) {
				t.Error(fault)
			}
		}
	})
	v.do(chromedp.EmulateViewport(1280, 800))
	return v
}

func faultIn(event any, site string) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *tab.EventJavascriptDialogOpening:
		return "a script opened a dialog: " + e.Message
	case *log.EventEntryAdded:
		if e.Entry.Source == "security" {
			return e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, site) {
			return "a request went to " + e.Request.URL
		}
	}
	return ""
}

func (v *visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.Fatal(err)
	}
}

// load does something that leads to another page, and waits for that.
func (v *visitor) load(step chromedp.Action[chromedp.Void]) {
	v.Helper()
	if _, err := chromedp.RunResponse(v.ctx, step); err != nil {
		v.Fatal(err)
	}
}

func (v *visitor) open(path string) { v.Helper(); v.load(chromedp.Navigate(v.site + path)) }

// script evaluates JavaScript, with the arguments as literals, and gives the result as text.
func (v *visitor) script(format string, args ...any) string {
	v.Helper()
	for i, arg := range args {
		args[i] = must(wire.Marshal(arg))
	}
	result, err := chromedp.Run(v.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	if err != nil {
		v.Fatalf("%s: %v", fmt.Sprintf(format, args...), err)
	}
	return result
}

// text is what a reader sees in the elements.
func (v *visitor) text(selector string) string {
	v.Helper()
	return v.script(`[...document.querySelectorAll(%s)].map(e => e.innerText).join("\n")`, selector)
}

func (v *visitor) sees(selector, want string) {
	v.Helper()
	if got := v.text(selector); !strings.Contains(got, want) || got == "" {
		v.Fatalf("%s shows %q, want %q", selector, got, want)
	}
}

func (v *visitor) click(selector string) chromedp.Action[chromedp.Void] {
	v.Helper()
	if v.script("document.querySelector(%s)?.checkVisibility()", selector) != "true" {
		v.Fatalf("there is no %s to click in:\n%s", selector, v.text("main"))
	}
	return chromedp.Click(chromedp.CSS(selector))
}

func (v *visitor) press(selector string) { v.Helper(); v.load(v.click(selector)) }

// follow clicks the first link that has the text.
func (v *visitor) follow(text string) {
	v.Helper()
	v.script(`[...document.links].find(a => a.innerText.includes(%s)).id = "followed"`, text)
	v.press("#followed")
}

// set gives a control a value, which must be among its choices if it has any.
func (v *visitor) set(selector, value string) {
	v.Helper()
	if got := v.script("(e => (e.value = %s, e.value))(document.querySelector(%s))", value, selector); got != value {
		v.Fatalf("%s cannot be %q", selector, value)
	}
}

// act takes an action, as an agent would send it, through its form.
func (v *visitor) act(a map[string]any) {
	v.Helper()
	tool := a["action_type"].(string)
	if tool == "close" {
		tool = "close_ticket"
	}
	form := fmt.Sprintf(".composer form[data-tool=%q] ", tool)
	if menu := fmt.Sprintf(".tools details:not([open]):has([value=%q]) summary", tool); v.text(menu) != "" {
		v.do(v.click(menu))
	}
	v.do(v.click(fmt.Sprintf(".tools [value=%q] + span", tool)))
	for _, nest := range []string{"arguments", "payload"} {
		if fields, ok := a[nest].(map[string]any); ok {
			a = fields
			break
		}
	}
	for name, value := range a {
		control := form + fmt.Sprintf(`[name="arg.%s"]`, name)
		if items, ok := value.([]any); ok && v.script(`document.querySelector(%s).type`, control) != "checkbox" {
			v.set(control, v.script(`%s.join(", ")`, items))
		} else if object, isObject := value.(map[string]any); isObject {
			v.set(control, string(must(wire.Marshal(object))))
		} else if ok {
			for _, item := range items {
				v.script(`document.querySelector(%s).click()`, fmt.Sprintf("%s[value=%q]", control, item))
			}
		} else if name != "action_type" && (name != "ticket_id" || tool != "submit") {
			v.set(control, fmt.Sprint(value))
		}
	}
	v.press(form + "button")
}
