package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"
)

// prometheusAccept is what Prometheus 3 accepts by default. Go's client asks for gzip, as Prometheus does.
const prometheusAccept = "application/openmetrics-text;version=1.0.0;escaping=allow-utf-8;q=0.6,application/openmetrics-text;version=0.0.1;q=0.5," +
	"text/plain;version=1.0.0;escaping=allow-utf-8;q=0.4,text/plain;version=0.0.4;q=0.3,*/*;q=0.2"

// scrape asks for metrics as Prometheus does, and hands over each line.
func scrape(ctx context.Context, url string, take func(line []byte)) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", prometheusAccept)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || !response.Uncompressed {
		return fmt.Errorf("GET %s: %s, gzip: %t", url, response.Status, response.Uncompressed)
	}
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		take(lines.Bytes())
	}
	return lines.Err()
}

// scrapeBridge returns the number of series, and fails unless every reading of every PDU is among them.
func (r *rig) scrapeBridge(ctx context.Context) (series int, err error) {
	labelled := map[string]int{}
	err = scrape(ctx, fmt.Sprintf("http://%s/metrics", r.metrics), func(line []byte) {
		if bytes.HasPrefix(line, []byte("#")) {
			return
		}
		name, _, _ := bytes.Cut(line, []byte("{"))
		labelled[string(name)]++
		series++
	})
	for name, want := range r.readings {
		if err == nil && labelled[name] != want {
			err = fmt.Errorf("the scrape has %d series of %s, and the PDUs have %d", labelled[name], name, want)
		}
	}
	return series, err
}

// scrapeThroughout fetches the metrics of every PDU once in each interval of the window. That takes
// one request to the bridge, or one for each PDU to snmp_exporter. It returns the number of requests.
func (r *rig) scrapeThroughout(ctx context.Context) (scrapes int, err error) {
	if !r.scraped {
		return 0, nil
	}
	gap := r.interval
	if r.program == snmpExporter {
		gap /= time.Duration(r.pdus)
	}
	for from := time.Now(); scrapes < int(r.window/gap); scrapes++ {
		time.Sleep(time.Until(from.Add(time.Duration(scrapes) * gap)))
		if r.program == snmpExporter {
			_, err = r.scrapeExporter(ctx, r.urls[scrapes%r.pdus])
		} else {
			_, err = r.scrapeBridge(ctx)
		}
		if err != nil {
			return scrapes, err
		}
		// What comes after the window is not paid for.
		if time.Since(from) > r.window+r.interval/10 {
			return scrapes, fmt.Errorf("only %d of %d scrapes fitted into the window", scrapes, r.window/gap)
		}
	}
	return scrapes, nil
}
