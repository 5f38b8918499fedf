package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/harness"
)

// proxied is a bridge behind nginx with the example's configuration, and someone who visits it.
type proxied struct {
	*visitor
	pdu *harness.PDU
	// origin has no path. gui and api end in a slash.
	origin, gui, api string
}

func startProxied(t *testing.T, settings tree) *proxied {
	t.Helper()
	t.Parallel()
	ca, port, apiPort := harness.NewCA(t), harness.FreePort(t), harness.FreePort(t)
	certificate := ca.Issue(t, harness.Loopback)
	settings["Api.Enabled"], settings["Api.Port"] = true, apiPort
	r := startGUI(t, settings)

	harness.StartExampleNginx(t, certificate, port, r.port, apiPort)
	origin := fmt.Sprint("https://", harness.Loopback, ":", port)
	return &proxied{newVisitor(t, ca), r.pdu, origin, origin + "/rack/", origin + "/rack-api/"}
}

func (p *proxied) visit(address string) reply {
	p.t.Helper()
	return p.get(address, "Accept", "text/html")
}

func (p *proxied) wantAt(prefix string) {
	p.t.Helper()
	if !strings.HasPrefix(p.at, prefix) {
		p.t.Fatalf("the visitor is at %s, want %s", p.at, prefix)
	}
}

// linked returns the addresses in some attributes of the page that was just loaded, as a browser resolves them.
func (p *proxied) linked(page reply, attributes string) (addresses []string) {
	p.t.Helper()
	base, err := url.Parse(p.at)
	harness.Must(p.t, err)
	for _, match := range regexp.MustCompile(` (?:`+attributes+`)="([^"#]+)"`).FindAllStringSubmatch(page.body, -1) {
		address, err := base.Parse(match[1])
		harness.Must(p.t, err)
		if address.Scheme != "data" {
			addresses = append(addresses, address.String())
		}
	}
	return addresses
}

// wantLinksToLoad fetches all that the page refers to, which must lie under prefix, and returns how many that is.
func (p *proxied) wantLinksToLoad(page reply, prefix string) int {
	p.t.Helper()
	addresses := p.linked(page, "src|href")
	for _, address := range addresses {
		if !strings.HasPrefix(address, prefix) {
			p.t.Fatalf("the page refers to %s, outside %s", address, prefix)
		}
		p.get(address).want(http.StatusOK)
	}
	return len(addresses)
}

// wantWorkingApp uses the app whose page was just loaded.
func (p *proxied) wantWorkingApp(page reply, user string) {
	p.t.Helper()
	if page.want(http.StatusOK, `id="root"`); p.at != p.gui {
		p.t.Fatalf("the app is at %s, want %s", p.at, p.gui)
	}
	if p.wantLinksToLoad(page, p.gui) == 0 {
		p.t.Error("the app has no files")
	}
	p.get(p.gui+"api/status").want(http.StatusOK, `"user":"`+user+`"`)

	stream := p.open(http.MethodGet, p.gui+"api/events/compact", "")
	defer stream.Body.Close()
	lines := bufio.NewScanner(stream.Body)
	awaitEvent := func(text string) {
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return
			}
		}
		p.t.Fatalf("the stream ended without %q: %v", text, lines.Err())
	}
	awaitEvent("Web server")
	p.pdu.Set(powerPathA, "4321")
	awaitEvent("4321")

	// Without Sec-Fetch-Site, the bridge must compare the origin with the host that the proxy sends.
	off, err := json.Marshal(command(1, "off"))
	harness.Must(p.t, err)
	p.do(http.MethodPost, p.gui+"api/control", string(off), "Origin", "https://other.example").want(http.StatusForbidden)
	p.do(http.MethodPost, p.gui+"api/control", string(off), "Origin", p.origin).want(http.StatusOK)
	p.pdu.WantWrites("A1/outlet/0 off")
}

func (p *proxied) wantSecureCookies() {
	p.t.Helper()
	if len(p.jar.received) == 0 {
		p.t.Error("no cookie was set")
	}
	for _, cookie := range p.jar.received {
		if cookie.Value != "" && (!cookie.Secure || !cookie.HttpOnly) {
			p.t.Errorf("the cookie %s is not both Secure and HttpOnly", cookie.Name)
		}
	}
}

func TestAUserSignsInAndOutBehindNginx(t *testing.T) {
	p := startProxied(t, tree{"Gui.Password": "", "Gui.Users.ada": tree{"Password": guiPassword, "Role": "admin"}})
	page := p.visit(p.origin+"/rack").want(http.StatusOK, `name="password"`)
	p.wantAt(p.gui + "login")
	form := append(p.linked(page, "action"), p.at)[0]
	p.wantLinksToLoad(page, p.gui)
	signIn := func(password string) reply {
		return p.do(http.MethodPost, form, url.Values{"username": {"ada"}, "password": {password}}.Encode(),
			"Content-Type", "application/x-www-form-urlencoded", "Origin", p.origin, "Accept", "text/html")
	}
	signIn("wrong")
	p.wantAt(p.gui + "login")
	p.get(p.gui + "api/status").want(http.StatusUnauthorized)

	p.wantWorkingApp(signIn(guiPassword), "ada")
	p.wantSecureCookies()
	// nginx by itself refuses a body over 1 MiB.
	large, err := json.Marshal(as[tree](p.get(p.gui + "api/config")))
	harness.Must(t, err)
	p.do(http.MethodPost, p.gui+"api/config/review", string(large)+strings.Repeat(" ", 2<<20)).want(http.StatusOK)

	p.visit(p.gui + "logout").want(http.StatusOK)
	p.wantAt(p.gui)
	p.get(p.gui + "api/status").want(http.StatusUnauthorized)
}

func TestOIDCBehindNginx(t *testing.T) {
	provider, err := mockoidc.Run()
	harness.Must(t, err)
	t.Cleanup(func() { harness.Must(t, provider.Shutdown()) })
	p := startProxied(t, tree{"Gui.AuthType": "Oidc", "Gui.Oidc": tree{
		"Authority": provider.Issuer(), "ClientId": provider.ClientID, "ClientSecret": provider.ClientSecret, "AllowedUsers": []string{"jane.doe"},
	}})
	p.wantWorkingApp(p.visit(p.gui), "jane.doe")
	p.wantSecureCookies()

	page := p.visit(p.gui + "logout").want(http.StatusOK)
	p.wantAt(p.gui)
	back := p.linked(page, "href")
	p.get(p.gui + "api/status").want(http.StatusUnauthorized)
	for _, address := range back {
		if !strings.HasPrefix(address, p.gui) {
			t.Errorf("the page after signing out refers to %s", address)
		}
	}
}

func TestTheAPIBehindNginx(t *testing.T) {
	const token = "a-token-that-is-long-enough-for-the-api"
	p := startProxied(t, tree{"Api.RequireKey": true, "Api.Tokens.script": tree{"Key": token, "Role": "operator"}})
	p.get(p.api + "api/v1/outlets").want(http.StatusUnauthorized)
	p.get(p.api+"api/v1/outlets", "Authorization", "Bearer "+token).want(http.StatusOK, "Web server")
	p.do(http.MethodPost, p.api+"api/v1/instances/default/outlets/A1/0/control", `{"action":"off"}`,
		"Authorization", "Bearer "+token, "Content-Type", "application/json").want(http.StatusOK)
	p.pdu.WantWrites("A1/outlet/0 off")

	page := p.visit(p.api).want(http.StatusOK, "/api/v1/outlets")
	p.wantAt(p.api + "scalar/v1")
	if p.wantLinksToLoad(page, p.api) == 0 {
		t.Error("the reference does not link to the OpenAPI document")
	}
}
