package source

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output"
)

const (
	entityPollInterval = 10 * time.Second
	maxReply           = 4 << 20
	// lastFeedTime is in the year 5138. A time in milliseconds lies beyond it, and would never go stale.
	lastFeedTime = 1e11
)

var entityID = regexp.MustCompile(`^\w+\.\w+$`)

func checkEntity(entity string) error {
	if !entityID.MatchString(entity) {
		return errors.New("its Settings.Entity must be the ID of an entity, such as sensor.solar_power")
	}
	return nil
}

// open returns the server of a login, given the names of its two settings.
func (l login) open(urlSetting, tokenSetting string) (*output.Server, error) {
	server, err := output.NewServer(urlSetting, l.url, l.token.Reveal())
	if err != nil {
		return nil, err
	}
	if l.token == "" {
		return nil, errors.New(tokenSetting + " is missing")
	}
	server.MaxReply = maxReply + 1
	return server, nil
}

func fetchJSON(server *output.Server, request *http.Request, into any) error {
	response, err := server.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case len(body) > maxReply:
		return server.Failure(fmt.Sprintf("its answer is larger than %d MiB", maxReply>>20))
	case json.Unmarshal(body, into) != nil:
		return server.Failure("gave an unexpected answer; check the address and the key. It answered: " + string(body))
	}
	return nil
}

// pollEntities reads the states of entities in Home Assistant.
func pollEntities(ctx context.Context, hass login, cells []*cell) {
	server, err := hass.open("HomeAssistant.Url", "HomeAssistant.Token")
	if err != nil {
		fail(ctx, err, cells...)
		return
	}
	defer server.Close()
	for _, c := range cells {
		if err := readEntity(ctx, server, hass, c); err != nil {
			fail(ctx, fmt.Errorf("%s: %w", c.name, err), c)
		}
	}
}

func readEntity(ctx context.Context, server *output.Server, hass login, c *cell) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.URL.JoinPath("api/states", c.name).String(), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+hass.token.Reveal())
	var entity struct {
		State      string `json:"state"`
		Attributes struct {
			Unit string `json:"unit_of_measurement"`
		} `json:"attributes"`
	}
	if err := fetchJSON(server, request, &entity); err != nil {
		return err
	}
	if value, ok := number(entity.State); ok {
		c.store(sample{known: true, value: value, unit: entity.Attributes.Unit, at: time.Now()})
	} else if entity.State == "unavailable" || entity.State == "unknown" {
		c.store(sample{err: fmt.Errorf("%s is %s in Home Assistant", c.name, entity.State)})
	} else {
		c.store(sample{err: fmt.Errorf("the state of %s is not a number", c.name)})
	}
	return nil
}

// feed is an entry of EmonCMS's list. Its releases differ in which fields are strings.
type feed struct{ ID, Name, Tag, Time, Value any }

// pollFeeds reads the last values of feeds in EmonCMS.
func pollFeeds(ctx context.Context, emon login, cells []*cell) {
	feeds, err := listFeeds(ctx, emon)
	if err != nil {
		fail(ctx, err, cells...)
		return
	}
	for _, c := range cells {
		c.store(sampleOf(feeds, c.name))
	}
}

func listFeeds(ctx context.Context, emon login) (feeds []feed, err error) {
	server, err := emon.open("EmonCMS.Url", "EmonCMS.ApiKey")
	if err != nil {
		return nil, err
	}
	defer server.Close()
	// In the body, the key stays out of access logs and leaves the header to a proxy's login.
	form := url.Values{"apikey": {emon.token.Reveal()}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL.JoinPath("feed/list.json").String(), strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	err = fetchJSON(server, request, &feeds)
	return feeds, err
}

// sampleOf finds a feed by its ID, or else by its name or tag/name.
func sampleOf(feeds []feed, name string) sample {
	wanted, isID := number(name)
	var found []feed
	if i := slices.IndexFunc(feeds, func(f feed) bool { id, ok := number(f.ID); return isID && ok && id == wanted }); i >= 0 {
		feeds, found = nil, feeds[i:i+1]
	}
	for _, f := range feeds {
		if strings.EqualFold(fmt.Sprint(f.Name), name) || strings.EqualFold(fmt.Sprintf("%v/%v", f.Tag, f.Name), name) {
			found = append(found, f)
		}
	}
	switch {
	case len(found) == 0:
		return sample{err: fmt.Errorf("EmonCMS has no feed %q", name)}
	case len(found) > 1:
		return sample{err: fmt.Errorf("EmonCMS has %d feeds named %q; use tag/name or the ID", len(found), name)}
	}
	value, hasValue := number(found[0].Value)
	seconds, hasTime := number(found[0].Time)
	if !hasValue || !hasTime || seconds <= 0 {
		return sample{err: fmt.Errorf("the feed %q has no value yet", name)}
	}
	if seconds > lastFeedTime {
		return sample{err: fmt.Errorf("the time of the feed %q is not in seconds since 1970", name)}
	}
	return sample{known: true, value: value, at: time.Unix(int64(seconds), 0)}
}
