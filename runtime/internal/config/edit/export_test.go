package edit

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
)

const canary = "canary"

// secretsOfModel returns a value for each secret, found in the Go types and their
// tags rather than through the generated lists that the code under test reads.
func secretsOfModel(typ reflect.Type, p path, into tree) (values []string) {
	plant := func(at path, variable string) {
		value := canary + variable + strings.Join(at[:len(at)-1], "")
		if !strings.Contains(variable, "{") {
			value = canary + variable
		}
		put(into, at, value)
		values = append(values, value)
	}
	switch typ.Kind() {
	case reflect.Map:
		return slices.Concat(secretsOfModel(typ.Elem(), child(p, "one"), into), secretsOfModel(typ.Elem(), child(p, "two"), into))
	case reflect.Pointer:
		return secretsOfModel(typ.Elem(), p, into)
	case reflect.Struct:
		for field := range typ.Fields() {
			at := p
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				at = child(p, name)
			}
			if held, variable, ok := strings.Cut(field.Tag.Get("holds"), "="); ok {
				plant(child(at, strings.Split(held, ".")...), variable)
			} else if field.Type == reflect.TypeFor[model.Secret]() {
				plant(at, field.Tag.Get("env"))
			} else {
				values = append(values, secretsOfModel(field.Type, at, into)...)
			}
		}
	}
	return values
}

func TestNoSecretOfTheModelEscapes(t *testing.T) {
	full := tree{"Gui": tree{"Enabled": true}}
	values := secretsOfModel(reflect.TypeFor[model.Config](), nil, full)
	if len(values) < 12 {
		t.Fatalf("found only %q", values)
	}
	posted := must(json.Marshal(full))
	outputs := map[string][]byte{
		"file":     must(json.Marshal(must(ParseFile("", posted, nil)).Document())),
		"yaml":     must(ExportYAML(posted, "")),
		"manifest": must(ExportManifest(posted, "", "rack", "")),
	}
	inline, empty := resource(string(posted), nil, nil), resource("", nil, nil)
	for name, c := range map[string]struct {
		stored *Stored
		posted []byte
	}{"typed": {empty, posted}, "moved": {inline, inline.Document().JSON}} {
		plan, _, err := c.stored.Plan(c.posted)
		if err != nil {
			t.Fatal(name, err)
		}
		keys := map[string]model.Secret{}
		var kept []string
		for key, value := range plan.SecretChanges() {
			keys[key], kept = model.Secret(value), append(kept, string(value))
		}
		for _, value := range values {
			hashOf := func(hash string) bool { return bcrypt.CompareHashAndPassword([]byte(hash), []byte(value)) == nil }
			if !slices.Contains(kept, value) && (name != "typed" || !slices.ContainsFunc(kept, hashOf)) {
				t.Errorf("%s: %s is not in the Secret", name, value)
			}
		}
		saved := resource(string(plan.Spec()), nil, keys)
		outputs[name+" spec"], outputs[name+" read"] = plan.Spec(), must(json.Marshal(saved.Document()))
		if got, want := saved.Document().JSON, inline.Document().JSON; string(got) != string(want) {
			t.Errorf("%s: reads back as\n%s, not\n%s", name, got, want)
		}
		if again, _, err := saved.Plan(saved.Document().JSON); err != nil || len(again.SecretChanges()) > 0 {
			t.Errorf("%s: saving no change touches the Secret, or fails: %v", name, err)
		}
	}
	for name, output := range outputs {
		if strings.Contains(string(output), canary) {
			t.Errorf("%s holds a secret:\n%s", name, output)
		}
	}
}

func TestUndeclaredSecretsAreHidden(t *testing.T) {
	for _, file := range []string{
		"Plugins: {a: [{apiKey: canary}]}",
		"Cache: {Connection: 'redis:6379,password=canary', password: canary}",
		"PlanStorage: {ObjectStore: {Key: canary}}",
		"Extra: {Token: canary, Url: 'amqp://me:canary@host'}",
		"MQTT: {Connection: {Host: 'me:canary@broker'}}",
		"MQTT: {Credentials: 'Password:canary'}",
		"MQTT: {Credentials: {Password:canary}}",
		"MQTT: {Credentials: {Pasword: canary, Password: [canary]}}",
		"shared: &s canary\nGui: {Password: *s}",
		"Pdus: {a: {}}\nPDU: {Credentials: {Username: canary}}",
	} {
		if got := must(ParseFile("", []byte(file), nil)).Document().JSON; strings.Contains(string(got), canary) {
			t.Errorf("%s reads as %s", file, got)
		}
	}
}

const exported = `{"MQTT":{"Connection":{"Host":"broker"},"Credentials":{"Password":"********"}},"Colour":"blue",
"Pdus":{"a":{"Connection":{"Host":"a"}},"z":{"Connection":{"Host":"z"},"Credentials":{"Password":"typed"},"RemapManufacturer":true}},
"Overrides":{"Devices":{"A1":{"Outlets":{"10":{"Name":"no"},"2":{"Name":"two\nlines"}}}}},
"Modbus":[{"Token":"********","y":[1,null]},{"Host":"b"}]}`

func TestExportYAML(t *testing.T) {
	const want = `# Secrets are left out. Fill them in, or set the variables that stand in their place.
MQTT:
  Connection:
    Host: broker
  # Credentials:
  #   Password: <RPDU2MQTT_MQTT_PASSWORD>
Pdus:
  z:
    Connection:
      Host: z
    # Credentials:
    #   Password: <RPDU2MQTT_PDU_Z_PASSWORD>
    RemapMake: true
  a:
    Connection:
      Host: a
Overrides:
  Devices:
    A1:
      Outlets:
        "2":
          Name: "two\nlines"
        "10":
          Name: "no"
Modbus:
  -
    # Token: '********'
    "y":
      - 1
      - null
  - Host: b
Colour: blue
`
	if got := must(ExportYAML([]byte(exported), "z")); string(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func TestExportManifest(t *testing.T) {
	manifest := must(ExportManifest([]byte(exported), "z", "rack", "power"))
	for _, want := range []string{"  name: rack\n  namespace: power\n", "RemapManufacturer: true", "# Colour: blue", `makes "a" the primary`} {
		if !strings.Contains(string(manifest), want) {
			t.Errorf("no %q in\n%s", want, manifest)
		}
	}
	cfg, warnings, err := config.Load("", manifest, nil)
	if err != nil || len(warnings) != 1 || cfg.MQTT.Credentials.Password != "" {
		t.Errorf("want only the warning of carried settings and no password, got %v, %v", warnings, err)
	}
}

func TestASaveMovesOnlyTheSecretOfTheObjectStore(t *testing.T) {
	stored := resource(`{"MQTT":{"Connection":{"Host":"broker.invalid"}},"Pdus":{"default":{"Connection":{"Host":"pdu.invalid"}}},
		"PlanStorage":{"ObjectStore":{"Bucket":"plans","AccessKeyId":"reader","SecretAccessKey":"canary"}}}`, nil, nil)
	plan, _, err := stored.Plan(stored.Document().JSON)
	if err != nil {
		t.Fatal(err)
	}
	if want := `{"ObjectStore":{"AccessKeyId":"reader","Bucket":"plans"}}`; !strings.Contains(string(plan.Spec()), want) {
		t.Errorf("the spec is %s, want it to hold %s", plan.Spec(), want)
	}
	if got := string(plan.SecretChanges()["RPDU2MQTT_PLANS_SECRET_KEY"]); got != "canary" {
		t.Errorf("the Secret gets %q", got)
	}
}
