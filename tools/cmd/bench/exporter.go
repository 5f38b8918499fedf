package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// exporterPrefix and an OID below rPDU2, with underscores for its dots, name one of snmp_exporter's metrics.
const exporterPrefix = "apc"

func (r *rig) startExporter() (*process, error) {
	exporter, err := find(toolbox.SnmpExporter)
	if err != nil {
		return nil, err
	}
	if err := r.saveConfig(exporterConfig()); err != nil {
		return nil, err
	}
	return r.start(nil, exporter, "--config.file", r.configFile(), "--web.listen-address", r.metrics.String())
}

// exporterConfig has the plain loop's objects, in the format of version 0.21, which Debian 12 ships.
func exporterConfig() []byte {
	list := func(oids []string) string { return strings.ReplaceAll(" "+strings.Join(oids, ", "), " .", " ") }
	text := fmt.Appendf(nil, "apc:\n  version: 2\n  auth: {community: public}\n  walk: [%s]\n  get: [%s]\n  metrics:\n", list(apcColumns), list(apcObjects))
	columns := slices.Clone(apcColumns)
	for _, object := range apcObjects {
		columns = append(columns, object[:strings.LastIndex(object, ".")])
	}
	slices.Sort(columns)
	for _, column := range slices.Compact(columns) {
		name := exporterPrefix + strings.ReplaceAll(strings.TrimPrefix(column, rPDU2), ".", "_")
		text = fmt.Appendf(text, "  - {name: %s, oid: %s, type: gauge, indexes: [{labelname: row, type: gauge}]}\n", name, column[1:])
	}
	return text
}

// scrapeExporter has snmp_exporter read a PDU, and returns the values by OID.
func (r *rig) scrapeExporter(ctx context.Context, pduURL string) (map[string]string, error) {
	values := map[string]string{}
	url := fmt.Sprintf("http://%s/snmp?module=apc&target=%s", r.metrics, strings.TrimPrefix(pduURL, "snmp://"))
	err := scrape(ctx, url, func(line []byte) {
		if series, ours := bytes.CutPrefix(line, []byte(exporterPrefix)); ours {
			name, value, _ := strings.Cut(string(series), `"} `)
			values[rPDU2+strings.ReplaceAll(strings.Replace(name, `{row="`, ".", 1), "_", ".")] = value
		}
	})
	if want := len(apcObjects) + r.outlets*len(apcColumns); err == nil && len(values) != want {
		err = fmt.Errorf("snmp_exporter gave %d of %d values", len(values), want)
	}
	return values, err
}
